//! Why a function is unsupported. Reasons are compared often, and worded only when printed.

use std::fmt;

use crate::model::{Name, Point, Type};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Reason {
    /// In the words of a rule.
    Ruled(String),
    NoTwin {
        library: Name,
        twin: Option<Name>,
    },
    /// An adapter calls this function.
    NeedsFunction(Name),
    NeedsVersion {
        library: Name,
        since: Point,
    },
    NoSnapshot {
        library: Name,
    },
    NoBackend,
    Misfit {
        twin: Name,
        how: Misfit,
    },
}

/// How a twin's signature stands in the way.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Misfit {
    ArgumentCount { wanted: usize, given: usize },
    Parameter { name: Name, cuda: Type, hip: Type, remedy: Option<Remedy> },
    Payload { key: Name, ty: Name },
    Result { cuda: Type, hip: Type },
    NoStatus,
    SilentFailure { name: Name },
}

/// The key with which a rule could vouch for a parameter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Remedy {
    MissingConst,
    Out,
    SingleStructs,
}

impl Reason {
    /// What is wrong, without the way out.
    pub fn cause(&self) -> String {
        match self {
            Self::Ruled(reason) => reason.clone(),
            Self::NoTwin { library, twin } => {
                format!("{library} has no {}", twin.as_deref().unwrap_or("twin of it"))
            }
            Self::NeedsFunction(function) => format!("it needs {function}, which is not there"),
            Self::NeedsVersion { library, since } => format!("needs {library} {since}"),
            Self::NoSnapshot { library } => format!("this {library} has no snapshot"),
            Self::NoBackend => "this build has no GPU back end".into(),
            Self::Misfit { twin, how } => format!("{twin} {how}"),
        }
    }

    pub fn help(&self) -> Option<&'static str> {
        Some(match self {
            Self::NoSnapshot { .. } => "add it with `hipshim generate --rocm PREFIX`",
            Self::Misfit { how: Misfit::ArgumentCount { .. }, .. } => "a rule can give `args`",
            Self::Misfit { how: Misfit::Parameter { remedy, .. }, .. } => match (*remedy)? {
                Remedy::MissingConst => "if it only reads there, a rule can say `missing_const`",
                Remedy::Out => "if that is one integer on the host, a rule can list it in `out`",
                Remedy::SingleStructs => {
                    "if that is one struct and no array, a rule can say `single_structs`"
                }
            },
            _ => return None,
        })
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause())?;
        self.help().map_or(Ok(()), |help| write!(f, "; {help}"))
    }
}

impl fmt::Display for Misfit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ArgumentCount { wanted, given } => {
                write!(f, "takes {wanted} arguments, not {given}")
            }
            Self::Parameter { name, cuda, hip, .. } => {
                write!(
                    f,
                    "takes `{}` where CUDA has `{}`",
                    hip.ty().declare(""),
                    cuda.ty().declare(name)
                )
            }
            Self::Payload { key, ty } => write!(f, "has no twin of `{ty}` for {key}"),
            Self::Result { cuda, hip } => write!(f, "returns `{hip}` where CUDA returns `{cuda}`"),
            Self::SilentFailure { name } => {
                write!(f, "cannot take every value of `{name}`, and no status could say so")
            }
            Self::NoStatus => {
                f.write_str("returns no status that says whether its results can be read")
            }
        }
    }
}
