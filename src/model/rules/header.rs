//! A library's headers.

use serde::Deserialize;

use crate::model::{Map, Name};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Header {
    /// The standard headers and the other shims that it includes.
    pub include: Vec<Name>,
    /// A file beside the rules, with C text to put after the declarations.
    pub text: Option<Name>,
    /// Libraries whose HIP headers misread a macro of this header, and so come before it.
    pub hip_first: Vec<Name>,
}

/// The headers for code with kernels. They hold nothing from the snapshots.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct DeviceHeaders {
    /// A directory beside the rules, whose files are written under the paths that they have in it.
    pub directory: Option<Name>,
    /// For a header, CUDA's other files that only include it.
    pub other_names: Map<Name, Vec<Name>>,
}
