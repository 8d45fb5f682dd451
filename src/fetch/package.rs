//! One archive of a release, as the lock file records it.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use url::Url;

use super::cache::sha256_of;
use super::credentials::without_credentials;
use crate::diag::{Error, Result, bail};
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

    /// As the lock holds it: with no secret, and no directory, which means nothing on another machine.
    pub fn recorded(&self) -> Self {
        let path = match (&self.source, Url::parse(&self.path)) {
            (Origin::Directory, _) => String::new(),
            (Origin::Url, Ok(url)) => without_credentials(&url).into(),
            _ => self.path.clone(),
        };
        Self { path, ..self.clone() }
    }

    /// The checksum of `file`, if it is this package's.
    pub(super) fn check(&self, file: &Path) -> Result<String> {
        let actual = sha256_of(file).map_err(Error::io("read", file))?;
        match &self.sha256 {
            Some(expected) if !expected.eq_ignore_ascii_case(&actual) => bail!(
                "{self} has the wrong checksum: expected SHA-256 {expected}, got {actual}. \
                 Try another mirror; if it was replaced on purpose, sync the release with `--from`."
            ),
            _ => Ok(actual),
        }
    }

    pub(super) fn checked_file(&self, base: &Path) -> Result<Option<(PathBuf, String)>> {
        // `base` may not exist yet, and then the system cannot follow a `..` out of it.
        let path = Path::new(&self.path);
        let ups = path.iter().take_while(|part| *part == "..").count();
        let start = base.ancestors().nth(ups).unwrap_or(base);
        let file: PathBuf = start.iter().chain(path.iter().skip(ups)).collect();
        file.exists().then(|| self.check(&file).map(|sha256| (file, sha256))).transpose()
    }
}

impl fmt::Display for Package {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(format!("{} {}", self.name, self.version).trim_end())
    }
}
