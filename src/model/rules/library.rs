//! Where a library's headers are in each vendor's tree, and which headers to write for it.

use serde::Deserialize;

use super::{DeviceHeaders, Globs, Headers, Rules};
use crate::model::{Map, Name, Vendor};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Library {
    /// The name of the rules file.
    #[serde(skip)]
    pub name: Name,
    /// The libraries whose types this one uses. The runtime needs none.
    #[serde(default)]
    pub needs: Vec<Name>,
    pub cuda: Side,
    pub hip: Side,
    pub headers: Headers,
    #[serde(default)]
    pub device: DeviceHeaders,
    pub status: Status,
    #[serde(default)]
    pub rules: Rules,
    /// Files beside the rules, with function rules that follow those in `rules`.
    #[serde(default)]
    pub(super) more_functions: Vec<Name>,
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
    pub fn side(&self, vendor: Vendor) -> &Side {
        match vendor {
            Vendor::Cuda => &self.cuda,
            Vendor::Rocm => &self.hip,
        }
    }

    pub fn is_runtime(&self) -> bool {
        self.needs.is_empty()
    }

    /// Whether the symbols of CUDA's `file` belong in a generated header.
    pub fn writes(&self, file: &str) -> bool {
        self.headers.contains_key(file) && self.cuda.files.matches(file)
    }

    /// The generated macro that holds the HIP library's version: `HIPSHIM_HIPSPARSE`.
    pub fn version_macro(&self) -> String {
        format!("HIPSHIM_{}", self.hip.title.to_uppercase())
    }
}
