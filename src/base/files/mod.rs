//! Writes files so that a failure leaves the earlier ones whole.

mod child;
mod signals;
mod staged;
mod temporary;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use itertools::Itertools;
use rayon::prelude::*;

pub use child::Child;
pub use signals::clean_up_on_signals;
pub use staged::Staged;
pub use temporary::Temporary;

use crate::base::diag::{Error, Result, bail, trace};
use crate::base::parallel::in_order;

/// A file to write.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub path: PathBuf,
    pub text: String,
    /// Text by which to know a file that may be replaced; `None` if any may.
    pub mark: Option<&'static str>,
}

impl File {
    fn needs_writing(&self) -> Result<bool> {
        let Some(old) = read_existing(&self.path)? else {
            return Ok(true);
        };
        if old == self.text.as_bytes() {
            return Ok(false);
        }
        let is_foreign = |mark| !old.is_empty() && !String::from_utf8_lossy(&old).contains(mark);
        if self.mark.is_some_and(is_foreign) {
            bail!(
                WouldOverwrite,
                "{} was not written by hipshim",
                self.path.display(),
                help = "move it away, or choose another output directory"
            );
        }
        Ok(true)
    }
}

/// What is at `path`; `None` if nothing is.
pub fn read_existing(path: &Path) -> Result<Option<Vec<u8>>> {
    // Reading a pipe would never end, and renaming over a device would remove it.
    let read = fs::metadata(path).and_then(|it| {
        if it.is_file() {
            fs::read(path)
        } else {
            Err(io::Error::other("it is not a regular file"))
        }
    });
    match read {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        read => read.map(Some).map_err(Error::io("read", path)),
    }
}

/// Like `canonicalize`, for a path whose end, or the target of whose link, may not exist yet.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    let path = std::path::absolute(path)?;
    match (path.canonicalize(), path.parent(), path.components().next_back()) {
        (Err(error), Some(parent), Some(last)) if error.kind() == ErrorKind::NotFound => {
            match fs::read_link(&path) {
                Ok(target) => real_path(&parent.join(target)),
                Err(_) => Ok(path_clean::clean(real_path(parent)?.join(last))),
            }
        }
        (real, ..) => real,
    }
}

/// Returns the files that changed. None is replaced before all are written out.
pub fn write_all(files: &[File]) -> Result<Vec<&File>> {
    let Some(first) = files.first() else { return Ok(Vec::new()) };
    Turn::in_dir(Path::new(".").join(&first.path).parent().unwrap_or(&first.path)).write_all(files)
}

/// While this lives, other runs wait to write in a directory, so it never holds a mix of two.
pub struct Turn {
    _locked: Option<fs::File>,
}

impl Turn {
    /// Some network file systems lock no directory. Each file is still written whole there.
    pub fn in_dir(dir: &Path) -> Self {
        let opened = fs::create_dir_all(dir).and_then(|()| fs::File::open(dir)).ok();
        Self { _locked: opened.filter(|dir| dir.lock().is_ok()) }
    }

    /// As [`write_all`].
    pub fn write_all<'a>(&self, files: &'a [File]) -> Result<Vec<&'a File>> {
        // Only a user's own names, which have no mark, can be two spellings of one file.
        let has_own_names = files.iter().any(|file| file.mark.is_none());
        let place = |path| if has_own_names { real_path(path) } else { std::path::absolute(path) };
        let places = files.iter().filter_map(|file| place(&file.path).ok());
        if let Some(path) = places.duplicates().next() {
            bail!(WouldOverwrite, "two outputs would be written to {}", path.display());
        }
        let _stage = trace::stage("writing");
        let staged = in_order(files, |file| {
            let stage = || Ok((file, Staged::new(&file.path, file.text.as_bytes(), None)?));
            let needs_writing = file.needs_writing()?;
            if !needs_writing {
                trace::debug(format_args!("{} is unchanged", file.path.display()));
            }
            needs_writing.then(stage).transpose()
        })?;
        let (changed, staged): (_, Vec<_>) = staged.into_iter().flatten().unzip();
        staged.into_par_iter().try_for_each(Staged::commit)?;
        Ok(changed)
    }
}

/// Taken for a path, a URL would name files and directories, and be printed as one.
pub fn refuse_url(path: &Path) -> Result<()> {
    let text = path.to_string_lossy().replace(' ', "%20");
    if text.contains("://") && !path.exists() {
        bail!(
            Usage,
            "{text} is a URL, where a path is needed",
            help = "only `hipshim sync --from` takes a URL"
        );
    }
    Ok(())
}
