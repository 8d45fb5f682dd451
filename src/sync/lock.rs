//! The lock file: the packages that each release's snapshots came from.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::name::ReleaseName;
use crate::diag::{Error, Result};
use crate::fetch::{Origin, Package};
use crate::{output, snapshot};

const FILE_NAME: &str = "hipshim.lock";
const FORMAT: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lock {
    format: u32,
    pub releases: BTreeMap<ReleaseName, Vec<Package>>,
}

impl Lock {
    pub fn path(dir: &Path) -> PathBuf {
        dir.join(FILE_NAME)
    }

    /// Empty if `dir` has no lock file.
    pub fn read(dir: &Path) -> Result<Self> {
        let path = Self::path(dir);
        match snapshot::read_json(&path)? {
            Some(text) => Self::parse(&text).map_err(Error::within(path.display())),
            None => Ok(Self { format: FORMAT, releases: BTreeMap::new() }),
        }
    }

    /// That of the built-in releases.
    pub fn built_in() -> Result<Self> {
        Self::parse(include_str!("../../headers/hipshim.lock"))
    }

    fn parse(text: &str) -> Result<Self> {
        snapshot::parse_versioned(text, FORMAT, |lock: &Self| lock.format)
    }

    /// The releases with a URL that has more to it than a lock file is written with.
    pub fn holding_secrets(&self) -> impl Iterator<Item = &ReleaseName> {
        let has_secret =
            |package: &Package| package.source == Origin::Url && package.recorded() != *package;
        let releases = self.releases.iter();
        releases.filter(move |(_, packages)| packages.iter().any(has_secret)).map(|(name, _)| name)
    }

    pub fn into_file(mut self, dir: &Path) -> output::File {
        self.releases.values_mut().flatten().for_each(|package| *package = package.recorded());
        let text = format!("{:#}\n", serde_json::json!(self));
        output::File { path: Self::path(dir), text, mark: None }
    }
}
