//! A file that is written out beside its destination, and then takes its place.

use std::fs::{self, File, Metadata, Permissions};
use std::io::{self, ErrorKind, Write};
use std::os::unix::fs::{FileExt, MetadataExt, chown, fchown, lchown, symlink};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempPath};

use super::{Temporary, real_path};
use crate::base::diag::{Error, Result, trace};

/// Dropping it leaves the destination as it was. Other hard links to that always keep the old
/// text, as they may be someone's backup.
pub struct Staged {
    written: Temporary<TempPath>,
    destination: PathBuf,
    /// Only root can give a file away, so another user's file gets the bytes copied into it.
    is_copied: bool,
}

impl Staged {
    /// A symbolic link at `path` is written through. A file that is replaced keeps its owner, group
    /// and mode. A new one gets `mode`, else the usual one.
    pub fn new(path: &Path, bytes: &[u8], mode: Option<Permissions>) -> Result<Self> {
        let stage = || {
            let exists = fs::symlink_metadata(path).is_ok();
            let destination = if exists { real_path(path) } else { std::path::absolute(path) }?;
            let old = exists.then(|| fs::metadata(path).ok()).flatten();
            // Opening the file here gives it the usual mode, where tempfile's own would be 0600.
            let mut file = beside(&destination, None, |path| File::create_new(path))?;
            let mut is_copied = false;
            if let Some(old) = &old
                && let Err(refusal) = give(file.as_file(), old)
            {
                is_copied = old.nlink() == 1 && open_to_write(&destination).is_ok();
                is_copied.then_some(()).ok_or(refusal)?;
            }
            fill(file.as_file_mut(), bytes, old.map(|old| old.permissions()).or(mode))?;
            Ok(Self { written: file.map(NamedTempFile::into_temp_path), destination, is_copied })
        };
        stage().map_err(Error::io("write", path))
    }

    /// A file that moves to `path`, with the owner, group and mode of its `old` self.
    pub fn moved(path: &Path, bytes: &[u8], old: &Metadata) -> Result<Self> {
        let stage = || {
            let destination = std::path::absolute(path)?;
            let mut file = beside(&destination, Some(old), |path| File::create_new(path))?;
            give(file.as_file(), old)?;
            fill(file.as_file_mut(), bytes, Some(old.permissions()))?;
            let written = file.map(NamedTempFile::into_temp_path);
            Ok(Self { written, destination, is_copied: false })
        };
        stage().map_err(Error::io("write", path))
    }

    /// A symbolic link that takes the place of the `old` one.
    pub fn link(path: &Path, target: &Path, old: &Metadata) -> Result<Self> {
        let stage = || {
            let destination = std::path::absolute(path)?;
            let link = beside(&destination, Some(old), |path| symlink(target, path))?;
            // A link's owner grants nothing, so it is kept only where that is allowed.
            let _ = lchown(link.path(), Some(old.uid()), Some(old.gid()));
            let written = link.map(NamedTempFile::into_temp_path);
            Ok(Self { written, destination, is_copied: false })
        };
        stage().map_err(Error::io("write", path))
    }

    pub fn commit(self) -> Result<()> {
        let Self { written, destination, is_copied } = self;
        trace::info(format_args!("writing {}", destination.display()));
        let done = match is_copied {
            true => written.uninterrupted(|path| overwrite(&destination, &fs::read(path)?)),
            false => written.finish(|path| path.persist(&destination).map_err(io::Error::from)),
        };
        done.map_err(Error::io("write", &destination))
    }
}

/// Makes a temporary file in the directory of `destination`, and that too if it is missing.
fn beside<T>(
    destination: &Path,
    owner: Option<&Metadata>,
    make: impl Fn(&Path) -> io::Result<T>,
) -> io::Result<Temporary<NamedTempFile<T>>> {
    let directory = destination.parent().unwrap_or(Path::new("."));
    let make = |path: &Path| match make(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            make_directory(directory, owner).and_then(|()| make(path))
        }
        made => made,
    };
    Temporary::new(|| tempfile::Builder::new().prefix(".hipshim-").make_in(directory, make))
}

fn make_directory(directory: &Path, owner: Option<&Metadata>) -> io::Result<()> {
    let Some(owner) = owner else { return fs::create_dir_all(directory) };
    let missing: Vec<_> = directory.ancestors().take_while(|path| !path.exists()).collect();
    fs::create_dir_all(directory)?;
    for made in missing {
        // Where this is refused, so is the file's own change of owner, which is reported.
        let _ = chown(made, Some(owner.uid()), Some(owner.gid()));
    }
    Ok(())
}

fn give(file: &File, old: &Metadata) -> io::Result<()> {
    let new = file.metadata()?;
    if (new.uid(), new.gid()) == (old.uid(), old.gid()) {
        return Ok(());
    }
    fchown(file, Some(old.uid()), Some(old.gid())).map_err(|cause| {
        let owner = format!("{}:{}", old.uid(), old.gid());
        io::Error::other(format!("its owner, {owner}, cannot be kept: {cause}; run as that user"))
    })
}

fn fill(file: &mut File, bytes: &[u8], mode: Option<Permissions>) -> io::Result<()> {
    if let Some(mode) = mode {
        file.set_permissions(mode)?;
    }
    file.write_all(bytes)
}

fn open_to_write(path: &Path) -> io::Result<File> {
    File::options().write(true).open(path)
}

/// The file grows first, so that a full disk leaves it as it was.
fn overwrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let file = open_to_write(path)?;
    let old_length = file.metadata()?.len();
    let (start, growth) = bytes.split_at(bytes.len().min(old_length as usize));
    if let Err(error) = file.write_all_at(growth, old_length) {
        return file.set_len(old_length).and(Err(error));
    }
    file.write_all_at(start, 0)?;
    file.set_len(bytes.len() as u64)
}
