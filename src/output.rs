//! Writes files so that a failure leaves the earlier ones whole.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use tempfile::NamedTempFile;

use crate::diag::{Error, Result, bail};

/// A file to write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub path: PathBuf,
    pub text: String,
    /// Text by which to know a file that may be replaced; `None` if any may.
    pub mark: Option<&'static str>,
}

impl File {
    /// What is at `path` now.
    pub fn on_disk(&self) -> Result<Option<Vec<u8>>> {
        match fs::read(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            read => read.map(Some).map_err(Error::io("read", &self.path)),
        }
    }

    fn needs_writing(&self) -> Result<bool> {
        let Some(old) = self.on_disk()? else {
            return Ok(true);
        };
        if old == self.text.as_bytes() {
            return Ok(false);
        }
        let is_foreign = |mark| !old.is_empty() && !String::from_utf8_lossy(&old).contains(mark);
        if self.mark.is_some_and(is_foreign) {
            bail!(
                "{} was not written by hipshim; move it away, or choose another output directory",
                self.path.display()
            );
        }
        Ok(true)
    }

    /// Writes the text beside its destination, which for a symbolic link is the link's target.
    fn stage(&self) -> std::io::Result<(NamedTempFile, PathBuf)> {
        let path = self.path.canonicalize().or_else(|_| std::path::absolute(&self.path))?;
        let dir = path.parent().unwrap_or(Path::new("."));
        fs::create_dir_all(dir)?;
        // Opening the file here gives it the usual mode, where tempfile's own would be 0600.
        let mut staged = tempfile::Builder::new()
            .prefix(".hipshim-")
            .make_in(dir, |path| fs::File::create_new(path))?;
        if let Ok(old) = fs::metadata(&path) {
            staged.as_file().set_permissions(old.permissions())?;
        }
        staged.write_all(self.text.as_bytes())?;
        Ok((staged, path))
    }
}

/// Returns the files that changed. None is replaced before all are written out.
pub fn write_all(files: &[File]) -> Result<Vec<&File>> {
    let places = files.iter().map(|file| std::path::absolute(&file.path).unwrap_or_default());
    if let Some(path) = places.duplicates().next() {
        bail!("two outputs would be written to {}", path.display());
    }
    let mut changed = Vec::new();
    for file in files {
        if file.needs_writing()? {
            changed.push(file);
        }
    }
    let staged = changed.iter().map(|file| file.stage().map_err(Error::io("write", &file.path)));
    for (staged, path) in staged.collect::<Result<Vec<_>>>()? {
        staged.persist(&path).map_err(|failure| Error::io("write", &path)(failure.error))?;
    }
    Ok(changed)
}
