//! Sizes of types on the one target that headers are parsed for, x86-64 Linux.

use super::{Declarations, Field, Record, Shape, Ty, TypeDef, is_nameless};

/// Where a field lies, in bytes from the start of the outermost record that has a name.
#[derive(Debug, PartialEq, Eq)]
pub struct Member {
    /// As C reaches it: `res.linear.devPtr`.
    pub path: String,
    pub offset: u64,
    pub size: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Signed(u8),
    Unsigned(u8),
    Float(u8),
    Bool,
}

impl Scalar {
    /// Knows C's own arithmetic types and the standard headers' names for them.
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "char" | "signed char" | "int8_t" => Self::Signed(1),
            "short" | "int16_t" => Self::Signed(2),
            "int" | "int32_t" => Self::Signed(4),
            "long" | "long long" | "int64_t" | "ptrdiff_t" | "intptr_t" => Self::Signed(8),
            "unsigned char" | "uint8_t" => Self::Unsigned(1),
            "unsigned short" | "uint16_t" => Self::Unsigned(2),
            "unsigned int" | "uint32_t" => Self::Unsigned(4),
            "unsigned long" | "unsigned long long" | "uint64_t" | "size_t" | "uintptr_t" => {
                Self::Unsigned(8)
            }
            "float" => Self::Float(4),
            "double" => Self::Float(8),
            "bool" => Self::Bool,
            _ => return None,
        })
    }

    pub fn size(self) -> u8 {
        match self {
            Self::Signed(size) | Self::Unsigned(size) | Self::Float(size) => size,
            Self::Bool => 1,
        }
    }

    pub fn is_integer(self) -> bool {
        matches!(self, Self::Signed(_) | Self::Unsigned(_))
    }

    /// Whether `other` holds every value of `self`.
    pub fn fits_in(self, other: Self) -> bool {
        match (self, other) {
            (Self::Signed(from), Self::Signed(to))
            | (Self::Unsigned(from), Self::Unsigned(to))
            | (Self::Float(from), Self::Float(to)) => from <= to,
            (Self::Unsigned(from), Self::Signed(to)) => from < to,
            (from, to) => from == to,
        }
    }
}

impl Declarations {
    pub fn scalar(&self, ty: Ty<'_>) -> Option<Scalar> {
        Scalar::named(self.resolve(ty).name()?)
    }

    fn align_of(&self, ty: Ty<'_>) -> Option<u64> {
        match (self.resolve(ty).shape(), self.definition(ty)) {
            (Shape::Array { of, .. }, _) => self.align_of(of),
            (_, Some(TypeDef::Record(record))) => Some(record.align),
            _ => self.size_of(ty),
        }
    }

    /// `record` with its fields placed as a compiler would place them. Not for bit fields.
    pub fn laid_out(&self, record: &Record) -> Option<Record> {
        let mut placed = Record { size: 0, ..record.clone() };
        for field in &mut placed.fields {
            let align = self.align_of(field.ty.ty()).filter(|_| field.bit_width.is_none())?;
            let offset = if placed.union { 0 } else { placed.size.next_multiple_of(align) };
            field.bit_offset = offset * 8;
            placed.size = placed.size.max(offset + self.size_of(field.ty.ty())?);
            placed.align = placed.align.max(align);
        }
        placed.size = placed.size.next_multiple_of(placed.align);
        Some(placed)
    }

    /// `record` with one more field, if there is room for it: in a union, or at the end of an array
    /// that the vendor reserves. No other field moves, and the size and alignment stay.
    pub fn with_field(&self, record: &Record, field: &Field) -> Option<Record> {
        let mut wider = record.clone();
        let mut position = wider.fields.len();
        if !record.union {
            let reserve = wider.fields.iter().rposition(Field::is_padding)?;
            let Shape::Array { of, length } = record.fields[reserve].ty.ty().shape() else {
                return None;
            };
            let taken = self.size_of(field.ty.ty())?.checked_div(self.size_of(of)?)?.max(1);
            let left = length.parse::<u64>().ok()?.checked_sub(taken).filter(|left| *left > 0)?;
            wider.fields[reserve].ty = of.to_type().array(Some(left));
            position = reserve + 1;
        }
        wider.fields.insert(position, field.clone());
        let wider = self.laid_out(&wider)?;
        let others = wider.fields.iter().filter(|other| other.name != field.name);
        let nothing_moved = (wider.size, wider.align) == (record.size, record.align)
            && std::iter::zip(others, &record.fields).all(|(a, b)| a.bit_offset == b.bit_offset);
        nothing_moved.then_some(wider)
    }

    /// The fields of `record` and of the nameless records in it, apart from padding and bit fields.
    pub fn members(&self, record: &Record) -> Vec<Member> {
        let mut members = Vec::new();
        let fields = record.fields.iter();
        for field in fields.filter(|field| !field.is_padding() && field.bit_width.is_none()) {
            let (ty, offset) = (field.ty.ty(), field.bit_offset / 8);
            let dot = if field.name.is_empty() { "" } else { "." };
            match self.record(ty).filter(|_| ty.name().is_some_and(is_nameless)) {
                Some(inner) => members.extend(self.members(inner).into_iter().map(|member| {
                    let path = format!("{}{dot}{}", field.name, member.path);
                    Member { path, offset: offset + member.offset, size: member.size }
                })),
                None => members.extend(self.size_of(ty).map(|size| Member {
                    path: field.name.to_string(),
                    offset,
                    size,
                })),
            }
        }
        members
    }

    pub fn size_of(&self, ty: Ty<'_>) -> Option<u64> {
        match self.resolve(ty).shape() {
            Shape::Pointer(_) => Some(8),
            Shape::Array { of, length } => self.size_of(of)?.checked_mul(length.parse().ok()?),
            Shape::Named(name) => match self.type_def(name) {
                Some(TypeDef::Enum(_)) => Some(4),
                Some(TypeDef::Record(record)) => Some(record.size),
                _ => Scalar::named(name).map(|scalar| scalar.size().into()),
            },
            Shape::Reference(_) | Shape::Function { .. } => None,
        }
    }
}
