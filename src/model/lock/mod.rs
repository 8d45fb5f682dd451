//! The lock file: the packages that each release's snapshots came from.

mod package;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

pub use package::{Origin, Package};

use crate::base::diag::{Code, Result};
use crate::base::files;
use crate::model::release::ReleaseName;
use crate::model::snapshot;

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
            Some(text) => Self::parse(&text).map_err(Code::DamagedFile.within(path.display())),
            None => Ok(Self { format: FORMAT, releases: BTreeMap::new() }),
        }
    }

    /// That of the built-in releases.
    pub fn built_in() -> Result<Self> {
        Self::parse(include_str!("../../../headers/hipshim.lock"))
    }

    fn parse(text: &str) -> Result<Self> {
        snapshot::parse_versioned(text, FORMAT, |lock: &Self| lock.format)
    }

    pub fn into_file(self, dir: &Path) -> files::File {
        let text = format!("{:#}\n", serde_json::json!(self));
        files::File { path: Self::path(dir), text, mark: None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_lost_of_a_lock_file_that_the_first_release_wrote() {
        let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/first/stored");
        let text = std::fs::read_to_string(Lock::path(&stored)).unwrap();
        assert_eq!(Lock::read(&stored).unwrap().into_file(&stored).text, text);
    }
}
