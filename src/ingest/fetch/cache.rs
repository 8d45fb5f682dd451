//! Downloads, each kept under its checksum.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

use crate::base::diag::{Error, Result};
use crate::base::environment::cache_dir;
use crate::base::files::Temporary;

pub struct Cache(PathBuf);

impl Cache {
    pub fn find() -> Result<Self> {
        cache_dir().map(Self)
    }

    /// A damaged file counts as none, so that it is downloaded again.
    pub fn get(&self, sha256: &str) -> Option<PathBuf> {
        // The text comes from an index or a lock file, and is about to name a file.
        hex::decode(sha256).ok()?;
        let file = self.0.join(sha256);
        (sha256_of(&file).ok()? == sha256).then_some(file)
    }

    pub fn staging_file(&self) -> Result<Temporary<NamedTempFile>> {
        let file = fs::create_dir_all(&self.0)
            .and_then(|()| Temporary::new(|| NamedTempFile::new_in(&self.0)));
        file.map_err(Error::io("write in", &self.0))
    }

    pub fn put(&self, staged: Temporary<NamedTempFile>, sha256: &str) -> Result<PathBuf> {
        let file = self.0.join(sha256);
        let moved = staged.finish(|it| it.persist(&file).map_err(|failure| failure.error));
        moved.map_err(Error::io("write", &file))?;
        Ok(file)
    }
}

pub fn sha256_of(path: &Path) -> io::Result<String> {
    let (mut file, mut hasher, mut buffer) = (File::open(path)?, Sha256::new(), vec![0; 1 << 16]);
    loop {
        match file.read(&mut buffer)? {
            0 => return Ok(hex::encode(hasher.finalize())),
            count => hasher.update(&buffer[..count]),
        }
    }
}
