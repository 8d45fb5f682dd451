//! One header that is fitted to a host project. `docs/bindings.md` is the reference.

use std::path::PathBuf;

use serde::Deserialize;

use crate::base::diag::{Result, error};
use crate::base::lexer::c_identifiers;
use crate::model::rules::{Globs, list};
use crate::model::{Map, Name};

/// A header that is fitted to a host project.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Output {
    /// The library that the header is for.
    pub library: String,
    /// The file to write.
    pub header: PathBuf,
    /// Holds the definitions where the linkage is `library`.
    pub source: Option<PathBuf>,

    /// Names or patterns of functions, types, enumerators and macros.
    #[serde(default, deserialize_with = "super::given")]
    pub select: Option<Globs>,
    /// Files, or patterns for them, whose CUDA names are selected.
    #[serde(default, deserialize_with = "super::given_list")]
    pub select_from: Option<Vec<String>>,
    /// Names or patterns to leave out.
    #[serde(default)]
    pub exclude: Globs,
    /// Functions that take their HIP twin's parameters in place of CUDA's.
    #[serde(default, deserialize_with = "list::one_or_many")]
    pub hip_signatures: Vec<Name>,
    /// More functions, by name.
    #[serde(default)]
    pub functions: Map<Name, ExtraFunction>,
    /// Defines `cublasSgemm` itself, not `cublasSgemm_v2` and a macro.
    #[serde(default)]
    pub plain_names: bool,

    #[serde(default)]
    pub linkage: Linkage,
    #[serde(default)]
    pub backend: Backend,
    #[serde(default)]
    pub statuses: Statuses,

    /// Headers to include after HIP's: `file.h` or `<file.h>`.
    #[serde(default, deserialize_with = "list::one_or_many")]
    pub include: Vec<String>,
    /// C text to put after the includes.
    #[serde(default)]
    pub prologue: String,
    /// Macros to define. They win over CUDA's.
    #[serde(default)]
    pub macros: Map<Name, String>,
    /// CUDA types that the host declares. Its enums hold CUDA's numbers, but need no enumerators.
    #[serde(default, deserialize_with = "list::one_or_many")]
    pub defined_types: Vec<Name>,

    /// For `verify`: the host's headers are not C.
    #[serde(default)]
    pub cxx_only: bool,
    /// For `verify`: compiler arguments that the host's headers need.
    #[serde(default, deserialize_with = "list::one_or_many")]
    pub compile_flags: Vec<String>,

    /// What `select_from` and `compile_flags` are relative to.
    #[serde(skip)]
    pub base: PathBuf,
}

/// Either another name for a CUDA function, or the host's own C.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct ExtraFunction {
    /// The CUDA function that it stands for.
    pub like: Option<Name>,
    /// Stands for the C++ overload of `like`.
    #[serde(default)]
    pub overload: bool,
    /// Its declaration in C, without a semicolon.
    pub declaration: Option<String>,
    /// Its statements in C.
    pub body: Option<String>,
}

/// Whether functions are `static inline`, exported from the header, or defined in `source`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Linkage {
    #[default]
    Inline,
    Export,
    Library,
}

/// What the functions call: HIP, or nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Backend {
    #[default]
    Hip,
    Stub,
}

/// Whose numbers the functions return.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Statuses {
    #[default]
    Cuda,
    Hip,
}

impl Output {
    pub(crate) fn files(&self) -> impl Iterator<Item = &PathBuf> {
        std::iter::once(&self.header).chain(&self.source)
    }

    pub(super) fn validate(&self) -> Result<()> {
        let refuse = |word: &str, fault: &str| Err(error!(InvalidConfig, "{fault}").about(word));
        if self.source.is_some() != (self.linkage == Linkage::Library) {
            let key = if self.source.is_some() { "source" } else { "linkage" };
            return refuse(key, "`source` and `linkage: library` go together");
        }
        if self.backend == Backend::Stub && self.statuses == Statuses::Hip {
            return refuse(
                "statuses",
                "`backend: stub` has no HIP, so it cannot have `statuses: hip`",
            );
        }
        let is_identifier = |name: &str| c_identifiers(name).next() == Some(0..name.len());
        if let Some(name) =
            self.functions.keys().chain(self.macros.keys()).find(|it| !is_identifier(it))
        {
            return refuse(name, &format!("`{name}` is not a C identifier"));
        }
        let names = self
            .files()
            .filter_map(|file| file.to_str())
            .chain(self.include.iter().map(String::as_str));
        if let Some(name) = names.into_iter().find(|name| !can_be_included(name)) {
            return refuse(name, &format!("{name:?} cannot stand in an #include"));
        }
        for (name, function) in &self.functions {
            let is_hand_written = function.declaration.is_some();
            if function.like.is_some() == is_hand_written
                || function.body.is_some() != is_hand_written
            {
                return refuse(
                    name,
                    &format!(
                        "the function `{name}` needs either `like`, or `declaration` and `body`"
                    ),
                );
            }
            if function.overload && is_hand_written {
                return refuse(
                    name,
                    &format!("the function `{name}` has `overload`, which goes with `like`"),
                );
            }
            if let Some(code) = &function.declaration
                && !c_identifiers(code).any(|span| name.as_str() == &code[span])
            {
                return refuse(
                    name,
                    &format!("the declaration of the function `{name}` does not name it"),
                );
            }
        }
        Ok(())
    }
}

/// C has no escapes for a header's name.
fn can_be_included(name: &str) -> bool {
    let has_trigraph =
        name.split("??").skip(1).any(|it| it.starts_with(|c| "?=/'()!<>-".contains(c)));
    let is_unclosed = name.starts_with('<') && !name.contains('>');
    !(name.contains(['"', '\n', '\r', '\0']) || name.ends_with('\\') || has_trigraph || is_unclosed)
}
