//! The ways in which an argument reaches HIP.

use crate::model::rules::NumberedRule;
use crate::model::{Name, Type};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pass {
    Same,
    /// A pointer, to the same layout under another name.
    Cast(Type),
    /// An integer, to a type that does not hold every value.
    Narrow(Type),
    /// A struct by value, copied bit for bit.
    Bits(Type),
    /// A handle that is a number in CUDA, or a pointer to one.
    Numbered(Box<Numbered>),
    Enum(EnumPair),
    /// A pointer to one enumerator, which HIP writes.
    EnumOut(EnumPair),
    /// A pointer to one integer, which HIP writes at another width.
    IntegerOut {
        cuda: Type,
        hip: Type,
    },
    /// A pointer to one enumerator, which HIP reads and then writes.
    EnumInOut(EnumPair),
    Payload(Box<Payload>),
    Struct(Box<Struct>),
}

/// A `void *` that holds an enumerator for some values of another parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Payload {
    pub key: Name,
    pub size: Name,
    pub is_out: bool,
    /// By the key's enumerator.
    pub types: Vec<(Name, EnumPair)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EnumPair {
    pub cuda: Name,
    pub hip: Name,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbered {
    pub rule: NumberedRule,
    pub role: Role,
}

/// What a call does with the handle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Creates,
    Uses,
    Destroys,
}

/// A struct that is copied field by field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Struct {
    pub cuda: Type,
    pub hip: Type,
    pub is_pointer: bool,
    /// Whether HIP reads it, and whether HIP writes it.
    pub is_in: bool,
    pub is_out: bool,
    pub fields: Vec<FieldCopy>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FieldCopy {
    /// From the struct: `res.linear.desc.f`, `addressMode[1]`.
    pub cuda: Name,
    pub hip: Name,
    pub how: How,
    /// For a member of a union: it is there only when the tag holds this enumerator.
    pub when: Option<(Tag, Name)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tag {
    Field(Name),
    Parameter(Name),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum How {
    /// Two integers, of which one may not hold the other's value.
    Integer,
    Bytes,
    Enum(EnumPair),
    /// HIP lacks the field. It must be zero going in, and comes back as zero.
    Zero,
}

impl Struct {
    /// Whether `newer` has every field that this copies, so that this suits it as well.
    pub fn is_part_of(&self, newer: &Self) -> bool {
        (&self.hip, self.is_in, self.is_out) == (&newer.hip, newer.is_in, newer.is_out)
            && self
                .fields
                .iter()
                .all(|field| field.how == How::Zero || newer.fields.contains(field))
    }
}

impl Pass {
    /// Whether some value cannot be passed, which shows only at run time.
    pub fn can_fail(&self) -> bool {
        !matches!(self, Self::Same | Self::Cast(_) | Self::Bits(_))
    }

    /// Whether the shim writes to the caller's memory after the call.
    pub fn is_out(&self) -> bool {
        match self {
            Self::EnumOut(_) | Self::EnumInOut(_) | Self::IntegerOut { .. } => true,
            Self::Struct(record) => record.is_out,
            Self::Payload(payload) => payload.is_out,
            Self::Numbered(handle) => handle.role == Role::Creates,
            _ => false,
        }
    }
}
