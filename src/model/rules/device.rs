//! Code with kernels. No snapshot holds its names, so a list says what the shim does with each.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::{Concern, Glob, Role, built_in_yaml};
use crate::base::diag::Result;
use crate::model::{Name, Version};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct DeviceHeaders {
    /// A directory of `include/`, whose files are written under the paths that they have in it.
    pub directory: Option<Name>,
    /// The first ROCm on which they compile.
    pub since: Option<Version>,
    /// A file beside the rules, with the list of names. Only what needs the list reads it.
    names: Option<Name>,
}

impl DeviceHeaders {
    pub fn rules(&self) -> Result<Vec<DeviceRule>> {
        self.names.as_deref().map_or(Ok(Vec::new()), built_in_yaml)
    }
}

/// What the shim does with a name of device code, or with a header.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Treatment {
    /// HIP has nothing of this name.
    Adds,
    /// HIP's namesake computes something else, or lacks some of CUDA's forms.
    Corrects,
    /// HIP's is right. The shim only makes it fit the shim's other types.
    Wraps,
    /// A use is an error that gives the reason.
    Refuses,
    /// The name is HIP's, or the compiler's.
    #[default]
    Leaves,
    /// A use does not compile.
    Lacks,
}

/// One entry of a list of device names.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DeviceRule {
    /// Parted by spaces. `a{b,c}` stands for `ab ac`.
    #[serde(default)]
    pub names: String,
    pub shim: Treatment,
    /// The first ROCm on which the entry no longer holds.
    pub before: Option<Version>,
    /// They also serve host code, on any ROCm.
    #[serde(default)]
    pub host: bool,
    /// A use shows that a source has kernels.
    #[serde(default)]
    pub marks_kernels: bool,
    /// The twin, if it has another name.
    pub hip: Option<String>,
    /// The pattern that `$1` in `hip` recalls.
    pub from: Option<Glob>,
    /// The first ROCm that has the twin.
    pub since: Option<Version>,
    #[serde(default)]
    pub role: Role,
    /// The kind of `port`'s diagnostic, if not the one that follows from `shim`.
    pub kind: Option<Concern>,
    pub reason: String,
    /// What to do after a port.
    pub advice: Option<String>,
    /// The GPUs on which the shim refuses them after all, and why.
    pub refused_on: Option<String>,
}

impl DeviceRule {
    pub fn each_name(&self) -> impl Iterator<Item = String> {
        self.names.split_whitespace().flat_map(expand)
    }

    pub fn twin_of(&self, name: &str) -> Option<Name> {
        let hip = self.hip.as_ref()?;
        match &self.from {
            Some(pattern) => pattern.rewrite(name, hip).map(Name::from),
            None => Some(hip.into()),
        }
    }
}

fn expand(word: &str) -> Vec<String> {
    // Every second piece stood between braces; the others have no comma, and so one choice.
    let choices = word.split(['{', '}']).map(|piece| piece.split(','));
    choices.multi_cartesian_product().map(|pieces| pieces.concat()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn braces_stand_for_each_choice() {
        let rule = DeviceRule { names: "plain\n__v{add,sub}{,4}".into(), ..DeviceRule::default() };
        assert_eq!(rule.each_name().join(" "), "plain __vadd __vadd4 __vsub __vsub4");
    }
}
