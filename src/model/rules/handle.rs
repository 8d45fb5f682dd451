//! Handles that need more than a cast.

use serde::Deserialize;

use super::{Globs, list};
use crate::model::{Name, Ty};

/// A handle that is an `int` in CUDA and a pointer in HIP. A table holds the pointer for each number.
#[derive(Clone, Debug, Deserialize, PartialEq, Eq)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct NumberedRule {
    /// CUDA's type.
    pub cuda: Name,
    /// HIP's type.
    pub hip: Name,
    /// The HIP function that ends a handle's life.
    pub destroy: Name,
    /// The status for a number that is not in the table.
    pub unknown: Name,
    /// The status where the table cannot grow.
    pub no_memory: Name,
    /// Files of C with the table: `cudart/numbered_handles.h`.
    #[serde(deserialize_with = "list::one_or_many")]
    pub support: Vec<Name>,
    /// Why the rule is right.
    pub reason: String,
}

/// Structs that CUDA defines, yet only the library makes and reads: a pointer to one is a handle.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct OpaqueRule {
    /// Names or patterns of the CUDA symbols that the rule is for.
    #[serde(rename = "match")]
    pub types: Globs,
    /// Why the rule is right.
    #[expect(dead_code, reason = "for those who read the rules")]
    pub reason: String,
}

/// A type with values that mean something else to HIP. Each argument of it goes through a function.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ArgumentRule {
    /// CUDA's type.
    #[serde(rename = "type")]
    pub ty: Name,
    /// Names or patterns of the CUDA functions that the rule is for. The default is all.
    #[serde(rename = "match")]
    pub functions: Option<Globs>,
    /// The C function, which takes and returns HIP's type.
    pub through: Name,
    /// Your own files of C, with that function.
    #[serde(default, deserialize_with = "list::one_or_many")]
    pub support: Vec<Name>,
    /// A preprocessor condition on which a macro of the HIP function's name is set aside.
    pub plain_callee_when: Option<Name>,
    /// Why the rule is right.
    #[expect(dead_code, reason = "for those who read the rules")]
    pub reason: String,
}

impl ArgumentRule {
    pub fn applies_to(&self, function: &str, ty: Ty<'_>) -> bool {
        ty.name() == Some(&self.ty)
            && self.functions.as_ref().is_none_or(|functions| functions.matches(function))
    }
}
