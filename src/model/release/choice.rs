//! What a user writes to mean a release.

use std::fmt;
use std::path::{Path, PathBuf};

use super::{Release, VENDORS};
use crate::model::{Vendor, Version};

#[derive(Clone, Debug, PartialEq)]
pub enum ReleaseChoice {
    /// One that is built in or synced.
    Named(ReleaseWord),
    /// An install prefix, an include directory or an archive.
    Path(PathBuf),
}

/// `7.2`, `rocm-7.2.0`, or with any label that `sync` was given: `rocm-nightly`.
#[derive(Clone, Debug, PartialEq)]
pub struct ReleaseWord {
    text: String,
    vendor: Option<Vendor>,
    version: Option<Version>,
}

impl ReleaseChoice {
    pub fn new(word: &Path) -> Self {
        Self::relative_to(Path::new(""), word)
    }

    /// A bare version is always a release. Of the longer names, what exists under `base` wins.
    pub fn relative_to(base: &Path, word: &Path) -> Self {
        let text = word.to_string_lossy().into_owned();
        let lower_case = text.to_lowercase();
        let vendor = VENDORS.into_iter().find(|vendor| lower_case.starts_with(vendor.prefix()));
        let version = lower_case[vendor.map_or(0, |vendor| vendor.prefix().len())..].parse().ok();
        let path = base.join(word);
        let is_name = match vendor {
            Some(_) => !text.contains('/') && !path.exists(),
            None => version.is_some(),
        };
        if is_name { Self::Named(ReleaseWord { text, vendor, version }) } else { Self::Path(path) }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::Named(_) => None,
            Self::Path(path) => Some(path),
        }
    }
}

impl ReleaseWord {
    /// `None` if it has another label, or is the other vendor's.
    pub fn version_of(&self, vendor: Vendor) -> Option<Version> {
        self.version.filter(|_| self.vendor.is_none_or(|own| own == vendor))
    }

    pub fn names(&self, vendor: Vendor, release: &Release) -> bool {
        let label = release.name.strip_prefix(vendor.prefix());
        let version = label.and_then(|label| label.parse().ok());
        release.name.eq_ignore_ascii_case(&self.text)
            || version.is_some() && version == self.version_of(vendor)
    }
}

impl fmt::Display for ReleaseWord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_longer_name_yields_to_a_directory() {
        let base = tempfile::tempdir().unwrap();
        for name in ["7.2", "rocm-7.2"] {
            std::fs::create_dir(base.path().join(name)).unwrap();
        }
        let is_path =
            |word| ReleaseChoice::relative_to(base.path(), Path::new(word)).path().is_some();
        assert_eq!(["7.2", "ROCm-6.4", "cuda-nightly"].map(is_path), [false; 3]);
        assert_eq!(["./7.2", "rocm-7.2", "rocm-6.4/usr", "missing"].map(is_path), [true; 4]);
    }
}
