//! What `port` must know of host code, beyond the libraries' rules.

use serde::{Deserialize, Serialize};

use super::{Glob, Globs, built_in_yaml};
use crate::base::diag::Result;
use crate::model::{Name, Version};

/// One entry of `rules/port/names.yaml`. Of the rules that match a name, the first that applies decides.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PortRule {
    /// A pattern matches what the snapshots declare. A plain name may be one that they lack.
    #[serde(rename = "match")]
    pub names: Globs,
    /// The pattern that `$1` in `hip` recalls, if not the one that matched.
    pub from: Option<Glob>,
    pub hip: Option<String>,
    /// The adapter only serves the shim, so the name becomes that of the function it calls.
    #[serde(default)]
    pub callee: bool,
    /// The first HIP that has the new name.
    pub since: Option<Version>,
    /// The first HIP that no longer needs the rule.
    pub before: Option<Version>,
    #[serde(default)]
    pub role: Role,
    /// With a kind, `reason` is a diagnostic wherever the role says.
    pub kind: Option<Concern>,
    pub reason: String,
}

/// Where in source a name counts, and where its diagnostic does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    #[default]
    Name,
    /// Not where it names a variable or a member.
    Type,
    /// A type, with a diagnostic where a value is cast to it.
    Enum,
    /// A type, with a diagnostic where an operator is declared for it.
    Vector,
    /// A function whose forms are told apart by the number of arguments.
    Forms,
    /// A function that nvcc declares by itself. It counts only where device code calls it, and
    /// only if the project declares no function of that name.
    Intrinsic,
    /// Only where it qualifies a name.
    Namespace,
    /// A compiler's macro. It stays, with a diagnostic, in a file that already tests HIP's.
    Compiler,
    /// A diagnostic unless its first argument is a 64-bit literal.
    Mask,
    /// A diagnostic where it has a second argument.
    SecondArgument,
    /// A diagnostic where it holds instructions, in a file with device code.
    Assembly,
    /// It gives a value with an `x` and a `y`. A diagnostic unless nothing can use those.
    Pair,
}

/// What a diagnostic is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Concern {
    NoTwin,
    Signature,
    Adapter,
    Header,
    Arch,
    WarpMask,
    LaunchBounds,
    VectorOperator,
    InlinePtx,
    Intrinsic,
    PastedName,
    OwnName,
    Version,
    EnumCast,
    /// Nothing silences it, and the ported file does not compile where it would be wrong.
    RawHalf2,
    /// The rename is right, yet HIP behaves otherwise in some way. The only one that is no warning.
    Note,
}

impl PortRule {
    pub fn built_in() -> Result<Vec<Self>> {
        built_in_yaml("port/names.yaml")
    }

    pub fn applies_to(&self, hip: Version) -> bool {
        self.since.is_none_or(|since| since <= hip) && self.before.is_none_or(|end| hip < end)
    }

    /// The names that it spells out.
    pub fn plain_names(&self) -> impl Iterator<Item = &str> {
        self.names.0.iter().map(Glob::as_str).filter(|name| !name.contains(['*', '?']))
    }

    pub fn new_name(&self, name: &str) -> Option<Name> {
        let pattern = self.from.as_ref().or_else(|| self.names.find(name))?;
        pattern.rewrite(name, self.hip.as_ref()?).map(Name::from)
    }
}
