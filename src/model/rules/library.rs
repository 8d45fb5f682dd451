//! Where a library's headers are in each vendor's tree, and which headers to write for it.

use serde::Deserialize;

use super::{Author, DeviceHeaders, Globs, Headers, Link, Prefixes, Rules, built_in_yaml};
use crate::base::diag::{Error, Result, bail, error};
use crate::model::{Declarations, Map, Name, Ty, Vendor};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Library {
    /// The name of the rules file.
    #[serde(skip)]
    pub name: Name,
    /// The libraries whose types this one uses. The runtime needs none.
    #[serde(default)]
    pub needs: Vec<Name>,
    #[serde(default)]
    pub prefixes: Prefixes,
    pub link: Link,
    pub cuda: Side,
    pub hip: Side,
    /// HIP's header declares CUDA's own names, so no shim can declare them again.
    #[serde(default)]
    pub same_names: bool,
    pub headers: Headers,
    #[serde(default)]
    pub device: DeviceHeaders,
    /// `None` where no function returns one.
    pub status: Option<Status>,
    #[serde(default)]
    pub rules: Rules,
    /// Files beside the rules, with function rules that follow those in `rules`.
    #[serde(default)]
    more_functions: Vec<Name>,
}

/// One vendor's edition of a library.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Side {
    /// As the vendor writes it: `hipSPARSE`.
    pub title: Name,
    /// The main header, then its paths in older releases.
    pub include: Vec<Name>,
    /// The headers that belong to the library.
    pub files: Globs,
    /// C expressions for the major, minor and patch number.
    pub version: [String; 3],
    /// Compiler arguments under which the headers declare something else, by name.
    #[serde(default)]
    pub variants: Map<Name, Variant>,
    /// C text that must precede the main header.
    #[serde(default)]
    pub before: String,
    /// C text that follows it.
    #[serde(default)]
    pub after: String,
    /// Macros that the headers must not see, nor leave behind.
    #[serde(default)]
    pub hide_macros: Vec<Name>,
    /// Text to parse in place of a header that needs a C++ library or a GPU compiler.
    #[serde(default)]
    pub stubs: Map<Name, String>,
    /// Set where the main header is C++, though its functions have C linkage.
    pub cxx_only: Option<CxxOnly>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CxxOnly {
    /// The headers that C reads in its place, for the version and for the types that it borrows.
    pub c_includes: Vec<Name>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variant {
    pub args: Vec<String>,
    /// The preprocessor condition that holds in this variant.
    pub when: String,
}

/// How functions report failure.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Status {
    #[serde(rename = "type")]
    pub ty: Name,
    pub success: Name,
    pub unsupported: Name,
    pub invalid: Name,
    /// Stands for each HIP status that has no twin and is not in `from_hip`.
    pub unknown: Name,
    #[serde(default)]
    pub from_hip: Map<Name, Name>,
    pub kept: Option<KeptStatus>,
}

/// For a library that remembers its last failure.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KeptStatus {
    /// The C function that each status goes through on its way to the caller.
    pub by: Name,
    /// The file beside the rules with that function.
    pub support: Name,
    /// The functions that report what was kept.
    pub except: Globs,
}

impl Library {
    /// Reads the text of a library's file, less its `more_functions`.
    pub fn parse(name: &str, text: &str) -> Result<Self> {
        let file = format!("{name}.yaml");
        let mut library: Self = yaml_serde::from_str(text).map_err(Error::within(&file))?;
        if library.cuda.include.is_empty() || library.hip.include.is_empty() {
            bail!(
                InvalidRule,
                "{file}: `include` must name the main header, under `cuda` and under `hip`"
            );
        }
        if library.headers.is_empty() {
            bail!(InvalidRule, "{file}: `headers` must name a file to write");
        }
        let title = &library.hip.title;
        if !title.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_') {
            bail!(InvalidRule, "{file}: HIP's `title` goes into C names, which `{title}` cannot");
        }
        for more in &library.more_functions {
            library.rules.functions.append(&mut built_in_yaml(more)?);
        }
        let rules = library.rules.with_files(Author::BuiltIn, |_, _, error| error);
        Ok(Self { name: name.into(), rules: rules.map_err(Error::within(file))?, ..library })
    }

    pub fn side(&self, vendor: Vendor) -> &Side {
        match vendor {
            Vendor::Cuda => &self.cuda,
            Vendor::Rocm => &self.hip,
        }
    }

    pub fn is_runtime(&self) -> bool {
        self.needs.is_empty()
    }

    /// For what cannot be done without one.
    pub fn required_status(&self) -> Result<&Status> {
        let missing = || error!(InvalidRule, "{} has no `status`", self.cuda.title);
        self.status.as_ref().ok_or_else(missing)
    }

    /// Whether `ty` is the library's status, under any of its names in `cuda`.
    pub fn is_status(&self, cuda: &Declarations, ty: Ty<'_>) -> bool {
        let is_same = |status: &Status| cuda.resolve(ty) == cuda.resolve(Ty::new(&status.ty));
        self.status.as_ref().is_some_and(is_same)
    }

    /// Each HIP status that has no twin, and the CUDA status that stands for it.
    pub fn statuses_from_hip(&self) -> impl Iterator<Item = (&Name, &Name)> {
        self.status.iter().flat_map(|status| &status.from_hip)
    }

    /// Whether the symbols of CUDA's `file` belong in a generated header.
    pub fn writes(&self, file: &str) -> bool {
        !self.same_names && self.headers.contains_key(file) && self.cuda.files.matches(file)
    }

    /// The generated macro that holds the HIP library's version: `HIPSHIM_HIPSPARSE`.
    pub fn version_macro(&self) -> String {
        format!("HIPSHIM_{}", self.hip.title.to_uppercase())
    }
}
