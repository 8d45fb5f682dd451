//! One temporary include directory, put together from archives and directories.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::{fs, io};

use itertools::Itertools;
use tempfile::TempDir;

use super::checkout::checkouts;
use super::formats::{Staging, unpack};
use crate::base::diag::{Code, Error, Result};
use crate::base::files::Temporary;
use crate::base::listing::files_under;

/// Of two headers with one name, the one added later stays.
pub struct Tree(Temporary<TempDir>);

impl Tree {
    pub fn new() -> Result<Self> {
        Temporary::directory().map(Self)
    }

    pub fn include_dir(&self) -> PathBuf {
        self.0.path().join("include")
    }

    pub fn add_archive(&self, archive: &Path, title: impl Display) -> Result<()> {
        self.unpack(archive)
            .map_err(Code::DamagedArchive.within(format_args!("cannot unpack {title}")))
    }

    pub fn add_include_dir(&self, dir: &Path) -> Result<()> {
        let copy = || {
            for file in files_under(dir) {
                let name = file.strip_prefix(dir).map_err(io::Error::other)?;
                fs::copy(&file, self.vacate(name)?)?;
            }
            Ok(())
        };
        copy().map_err(Error::io("copy", dir))
    }

    fn unpack(&self, archive: &Path) -> io::Result<()> {
        fs::create_dir_all(self.include_dir())?;
        let staged = TempDir::new_in(self.0.path())?;
        let mut staging = Staging::new(staged.path());
        unpack(archive, &mut staging)?;
        let files = staging.finish()?;
        let install = |file: &Path, name: &Path| -> io::Result<()> {
            fs::rename(staged.path().join(file), self.vacate(name)?)
        };

        let mut is_checkout = false;
        for checkout in checkouts() {
            let Some(marker) = files.iter().find(|it| it.ends_with(&checkout.marker)) else {
                continue;
            };
            let root = marker.ancestors().nth(checkout.marker.iter().count()).unwrap_or(marker);
            let (built, include) =
                (checkout.build(&staged.path().join(root))?, root.join(&checkout.include));
            for file in &files {
                if let Ok(name) = file.strip_prefix(&include) {
                    install(file, &checkout.into.join(name))?;
                }
            }
            built.iter().try_for_each(|(name, text)| fs::write(self.vacate(name)?, text))?;
            is_checkout = true;
        }
        if is_checkout {
            return Ok(());
        }
        installed_names(&files).into_iter().try_for_each(|(file, name)| install(file, &name))
    }

    /// The path for the header `name`, with nothing at it: an earlier one may be a hard link.
    fn vacate(&self, name: &Path) -> io::Result<PathBuf> {
        let path = self.include_dir().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        let _ = fs::remove_file(&path);
        Ok(path)
    }
}

/// Each header with the name that `#include` gives it. All include directories merge into one.
fn installed_names(files: &BTreeSet<PathBuf>) -> Vec<(&Path, PathBuf)> {
    let depth = |file: &Path| Some(file.iter().position(|part| part == "include")? + 1);
    let mut headers = files.iter().filter_map(|file| Some((depth(file)?, file))).collect_vec();
    if headers.is_empty() {
        // The archive is an include directory itself, perhaps under another name.
        let has_one_top = files.iter().map(|file| file.iter().next()).all_equal();
        headers = files.iter().map(|file| (usize::from(has_one_top), file)).collect();
    }
    // The outermost directory goes last, and wins: AMD's inner ones hold wrappers of the same names.
    headers.sort_by_key(|&(depth, _)| std::cmp::Reverse(depth));
    let named = headers.into_iter().map(|(depth, it)| (&**it, it.iter().skip(depth).collect()));
    named.filter(|(_, name): &(_, PathBuf)| name.file_name().is_some()).collect()
}
