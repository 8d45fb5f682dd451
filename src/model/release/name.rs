//! What the user calls a release. It is also the name of its snapshots' directory.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::base::diag::{Error, Result, bail};
use crate::model::{Vendor, Version};

pub const VENDORS: [Vendor; 2] = [Vendor::Cuda, Vendor::Rocm];

/// A vendor's prefix, then a label that is usually a version: `rocm-7.2`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct ReleaseName(String);

impl ReleaseName {
    pub fn new(vendor: Vendor, version: Version) -> Self {
        Self(format!("{}{}", vendor.prefix(), version.major_minor()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn vendor(&self) -> Vendor {
        if self.0.starts_with(Vendor::Cuda.prefix()) { Vendor::Cuda } else { Vendor::Rocm }
    }

    pub fn label(&self) -> &str {
        &self.0[self.vendor().prefix().len()..]
    }
}

impl TryFrom<String> for ReleaseName {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        let name = text.to_lowercase();
        let is_plain = |it: char| it.is_ascii_alphanumeric() || "._-+".contains(it);
        match VENDORS.iter().find_map(|vendor| name.strip_prefix(vendor.prefix())) {
            Some(label) if !label.is_empty() && label.chars().all(is_plain) => Ok(Self(name)),
            _ => bail!(
                Usage,
                "`{text}` is not a release name such as rocm-7.2 or cuda-12.9",
                help = "a path or URL goes after `--from`"
            ),
        }
    }
}

impl fmt::Display for ReleaseName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
