//! One header that is fitted to a host project. `docs/bindings.md` is the reference.

use std::path::PathBuf;

use serde::Deserialize;

use crate::diag::{Result, bail};
use crate::lexer::c_identifiers;
use crate::model::{Map, Name};
use crate::rules::Globs;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Output {
    pub library: String,
    pub header: PathBuf,
    /// Holds the definitions where the linkage is `library`.
    pub source: Option<PathBuf>,

    #[serde(default)]
    pub select: Globs,
    /// Files, or patterns for them, whose CUDA names are selected.
    #[serde(default)]
    pub select_from: Vec<String>,
    #[serde(default)]
    pub exclude: Globs,
    /// Functions that take their HIP twin's parameters in place of CUDA's.
    #[serde(default)]
    pub hip_signatures: Vec<Name>,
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

    #[serde(default)]
    pub include: Vec<String>,
    #[serde(default)]
    pub prologue: String,
    #[serde(default)]
    pub macros: Map<Name, String>,
    /// CUDA types that the host declares. Its enums hold CUDA's numbers, but need no enumerators.
    #[serde(default)]
    pub defined_types: Vec<Name>,

    /// For `verify`: the host's headers are not C.
    #[serde(default)]
    pub cxx_only: bool,
    /// For `verify`: compiler arguments that the host's headers need.
    #[serde(default)]
    pub compile_flags: Vec<String>,

    /// What `select_from` and `compile_flags` are relative to.
    #[serde(skip)]
    pub base: PathBuf,
}

/// Either another name for a CUDA function, or the host's own C.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExtraFunction {
    pub like: Option<Name>,
    /// Stands for the C++ overload of `like`.
    #[serde(default)]
    pub overload: bool,
    pub declaration: Option<String>,
    pub body: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Linkage {
    #[default]
    Inline,
    Export,
    Library,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Backend {
    #[default]
    Hip,
    Stub,
}

/// Whose numbers the functions return.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Statuses {
    #[default]
    Cuda,
    Hip,
}

impl Output {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        std::iter::once(&self.header).chain(&self.source)
    }

    pub(super) fn validate(&self) -> Result<()> {
        if self.source.is_some() != (self.linkage == Linkage::Library) {
            bail!("`source` and `linkage: library` go together");
        }
        if self.backend == Backend::Stub && self.statuses == Statuses::Hip {
            bail!("`backend: stub` has no HIP, so it cannot have `statuses: hip`");
        }
        let is_identifier = |name: &str| c_identifiers(name).next() == Some(0..name.len());
        if let Some(name) =
            self.functions.keys().chain(self.macros.keys()).find(|it| !is_identifier(it))
        {
            bail!("`{name}` is not a C identifier");
        }
        let names = self
            .files()
            .filter_map(|file| file.to_str())
            .chain(self.include.iter().map(String::as_str));
        if let Some(name) = names.into_iter().find(|name| name.contains(['"', '\n', '\r'])) {
            bail!("{name:?} cannot stand in an #include");
        }
        for (name, function) in &self.functions {
            let is_hand_written = function.declaration.is_some();
            if function.like.is_some() == is_hand_written
                || function.body.is_some() != is_hand_written
            {
                bail!("the function `{name}` needs either `like`, or `declaration` and `body`");
            }
            if function.overload && is_hand_written {
                bail!("the function `{name}` has `overload`, which goes with `like`");
            }
            if let Some(code) = &function.declaration
                && !c_identifiers(code).any(|span| name.as_str() == &code[span])
            {
                bail!("the declaration of the function `{name}` does not name it");
            }
        }
        Ok(())
    }
}
