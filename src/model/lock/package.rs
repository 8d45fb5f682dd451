//! One archive of a release, as the lock file records it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::model::Name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// An install prefix. It has no checksum, so it cannot be had again.
    Directory,
    File,
    Url,
    /// One of those in `sources.yaml`.
    #[serde(untagged)]
    Source(Name),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Package {
    pub name: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub version: String,
    pub source: Origin,
    /// Relative to the source's mirror, so that any mirror will do.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub path: String,
    /// Where the source publishes none, the first download settles it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sha256: Option<String>,
}

impl Package {
    pub fn new(source: Origin, name: &str, path: &str) -> Self {
        Self { name: name.into(), version: String::new(), source, path: path.into(), sha256: None }
    }
}

impl fmt::Display for Package {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(format!("{} {}", self.name, self.version).trim_end())
    }
}
