//! A toolkit's symbolic links. They bear no mark, so the manifest tells which ones are hipshim's.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};

use super::rocm::is_part;
use super::{MANIFEST, Rocm, Toolkit};
use crate::base::diag::{Error, Result, bail};
use crate::base::files::File;

pub struct Links {
    /// Those of an earlier run. They may lead to another ROCm.
    old: Vec<PathBuf>,
    /// Place and target.
    new: Vec<(PathBuf, PathBuf)>,
}

impl Links {
    /// Place and target of each link that a toolkit has beside its `files`.
    pub fn wanted(rocm: &Rocm, dir: &Path, files: &[File]) -> Vec<(PathBuf, PathBuf)> {
        let mut new = vec![(dir.join("lib64"), PathBuf::from("lib"))];
        // With ROCm's headers linked in, `-I ROOT/include` is all that a build needs.
        if let Some(include) = rocm.own_include_dir() {
            new.extend(rocm.parts().into_iter().filter_map(|part| {
                Some((dir.join("include").join(part.strip_prefix(&include).ok()?), part))
            }));
        }
        new.retain(|(place, _)| !files.iter().any(|file| file.path.starts_with(place)));
        new
    }

    /// Changes nothing. Fails if a link or one of `files` would take the place of something else.
    pub fn plan(mut new: Vec<(PathBuf, PathBuf)>, dir: &Path, files: &[File]) -> Result<Self> {
        let old = of_earlier_run(dir)?;
        new.retain(|(place, target)| old.contains(place) || !leads_to(place, target));
        let links = Self { old, new };

        let taken =
            links.new.iter().map(|it| it.0.as_path()).filter(|it| it.symlink_metadata().is_ok());
        let on_the_way =
            files.iter().flat_map(|it| it.path.ancestors().take_while(|it| *it != dir));
        // An empty file has no mark for `output` to miss.
        let is_empty =
            |path: &Path| fs::metadata(path).is_ok_and(|it| it.is_file() && it.len() == 0);
        let mut in_the_way = taken.chain(on_the_way.filter(|it| it.is_symlink() || is_empty(it)));
        if let Some(path) = in_the_way.find(|path| !links.is_behind_old(path)) {
            bail!(
                WouldOverwrite,
                "{} was not written by hipshim",
                path.display(),
                help = "move it away, or choose another output directory"
            );
        }
        Ok(links)
    }

    pub fn is_behind_old(&self, path: &Path) -> bool {
        self.old.iter().any(|link| path.starts_with(link))
    }

    pub fn remove_old(&self) -> Result<()> {
        self.old
            .iter()
            .try_for_each(|link| fs::remove_file(link).map_err(Error::io("remove", link)))
    }

    pub fn write_new(&self) -> Result<()> {
        self.new.iter().try_for_each(|(place, target)| {
            symlink(target, place).map_err(Error::io("write", place))
        })
    }
}

fn of_earlier_run(dir: &Path) -> Result<Vec<PathBuf>> {
    if !dir.join(MANIFEST).exists() {
        return Ok(Vec::new());
    }
    let Some(include) = Toolkit::open(dir)?.rocm.own_include_dir() else { return Ok(Vec::new()) };
    let entries = fs::read_dir(dir.join("include")).into_iter().flatten().flatten();
    let own = entries
        .filter(is_part)
        .filter(|it| leads_to(&it.path(), &Path::new(&include).join(it.file_name())));
    Ok(own.map(|entry| entry.path()).collect())
}

fn leads_to(link: &Path, target: &Path) -> bool {
    link.read_link().is_ok_and(|it| it == target)
}
