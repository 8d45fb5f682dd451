//! A package on disk, and as it may be shown to others.

use std::path::{Path, PathBuf};

use url::Url;

use super::cache::sha256_of;
use super::credentials::without_credentials;
use crate::base::diag::{Error, Result, bail};
use crate::model::lock::{Lock, Origin, Package};
use crate::model::release::ReleaseName;

impl Package {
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
                WrongChecksum,
                "{self} has the wrong checksum: expected SHA-256 {expected}, got {actual}",
                help = "try another mirror; if it was replaced on purpose, sync the release \
                 with `--from`"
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

impl Lock {
    /// The releases with a URL that has more to it than a lock file is written with.
    pub fn holding_secrets(&self) -> impl Iterator<Item = &ReleaseName> {
        let has_secret =
            |package: &Package| package.source == Origin::Url && package.recorded() != *package;
        let releases = self.releases.iter();
        releases.filter(move |(_, packages)| packages.iter().any(has_secret)).map(|(name, _)| name)
    }
}
