//! What a CUDA function becomes on a range of releases.

use std::fmt;

use serde::Serialize;

use super::reason::Reason;
use super::{EnumPair, How, Pass};
use crate::model::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Binding {
    Call(Call),
    /// Hand-written C.
    Body(String, Adapter),
    /// Returns a text for each enumerator of its parameter.
    Strings {
        of: Vec<(Name, String)>,
        otherwise: String,
        adapter: Adapter,
    },
    Unsupported(Unsupported),
}

/// Whether a CUDA name reaches HIP, and whether hand-written C takes part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "String")]
pub enum Outcome {
    Forward,
    Adapter,
    Unsupported,
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Forward => "forwarded",
            Self::Adapter => "adapted",
            Self::Unsupported => "unsupported",
        })
    }
}

impl From<Outcome> for String {
    fn from(outcome: Outcome) -> Self {
        outcome.to_string()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsupported {
    pub reason: Reason,
    /// The HIP function that was found, and does not fit.
    pub twin: Option<Name>,
    /// Nothing stands in the way but that these releases lack something.
    pub is_missing: bool,
}

/// One call of a HIP function, with each argument converted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Call {
    pub callee: Name,
    pub args: Vec<Arg>,
    pub returns: Return,
    /// `None` for a plain forward.
    pub adapter: Option<Adapter>,
}

/// The hand-written part of a binding.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Adapter {
    pub reason: String,
    pub require: Option<String>,
    pub first: Option<String>,
    pub then: Option<String>,
    /// The CUDA and HIP functions that the C text calls.
    pub uses: Vec<Name>,
    pub support: Vec<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Arg {
    /// A parameter's name, or a C expression.
    pub value: Name,
    /// What to call the local variable that holds the converted value.
    pub name: Name,
    pub pass: Pass,
    pub through: Option<Box<Through>>,
}

/// A C function that corrects an argument on its way to HIP.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Through {
    pub function: Name,
    pub support: Vec<Name>,
    /// The preprocessor condition on which a macro of the callee's name is set aside.
    pub plain_callee_when: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Return {
    Void,
    Same,
    Status(EnumPair),
    Enum(EnumPair),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    ToHip,
    FromHip,
    /// From HIP, with a fallback for each value that has no twin.
    Status,
}

impl Binding {
    pub fn missing(reason: Reason) -> Self {
        Self::Unsupported(Unsupported { reason, twin: None, is_missing: true })
    }

    pub fn refused(reason: Reason, twin: Option<Name>) -> Self {
        Self::Unsupported(Unsupported { reason, twin, is_missing: false })
    }

    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Unsupported(_) => Outcome::Unsupported,
            _ if self.adapter().is_some() => Outcome::Adapter,
            _ => Outcome::Forward,
        }
    }

    pub fn is_supported(&self) -> bool {
        self.unsupported().is_none()
    }

    pub fn unsupported(&self) -> Option<&Unsupported> {
        match self {
            Self::Unsupported(unsupported) => Some(unsupported),
            _ => None,
        }
    }

    pub fn adapter(&self) -> Option<&Adapter> {
        match self {
            Self::Call(call) => call.adapter.as_ref(),
            Self::Body(_, adapter) | Self::Strings { adapter, .. } => Some(adapter),
            Self::Unsupported(_) => None,
        }
    }

    pub fn throughs(&self) -> impl Iterator<Item = &Through> {
        let args = if let Self::Call(call) = self { &call.args[..] } else { &[] };
        args.iter().filter_map(|arg| arg.through.as_deref())
    }

    /// The files with the C that it calls.
    pub fn support(&self) -> impl Iterator<Item = &Name> {
        let for_arguments = self.throughs().flat_map(|through| &through.support);
        for_arguments.chain(self.adapter().into_iter().flat_map(|adapter| &adapter.support))
    }

    /// The HIP function that this binding is about, whether or not it calls it.
    pub fn twin(&self) -> Option<&Name> {
        match self {
            Self::Call(call) => Some(&call.callee),
            Self::Unsupported(unsupported) => unsupported.twin.as_ref(),
            _ => None,
        }
    }

    /// The enum converters that it calls.
    pub fn conversions(&self) -> Vec<(&EnumPair, Direction)> {
        let Self::Call(call) = self else {
            return Vec::new();
        };
        let mut found = match &call.returns {
            Return::Status(pair) => vec![(pair, Direction::Status)],
            Return::Enum(pair) => vec![(pair, Direction::FromHip)],
            Return::Void | Return::Same => Vec::new(),
        };
        for arg in &call.args {
            match &arg.pass {
                Pass::Enum(pair) => found.push((pair, Direction::ToHip)),
                Pass::EnumOut(pair) => found.push((pair, Direction::FromHip)),
                Pass::EnumInOut(pair) => {
                    found.extend([(pair, Direction::ToHip), (pair, Direction::FromHip)])
                }
                Pass::Struct(record) => {
                    for field in &record.fields {
                        if let How::Enum(pair) = &field.how {
                            found.extend(record.is_in.then_some((pair, Direction::ToHip)));
                            found.extend(record.is_out.then_some((pair, Direction::FromHip)));
                        }
                    }
                }
                Pass::Payload(payload) => {
                    let way = if payload.is_out { Direction::FromHip } else { Direction::ToHip };
                    found.extend(payload.types.iter().map(|(_, pair)| (pair, way)));
                }
                _ => {}
            }
        }
        found
    }
}
