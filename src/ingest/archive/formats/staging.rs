//! One archive's headers on disk, at the paths that it gives them.
//!
//! No symbolic link is ever made and no path may climb, so nothing lands outside the directory.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use crate::base::limits::{ENTRIES, HEADER_SIZE, HEADERS, NAMES};
use crate::ingest::archive::checkout::checkouts;

pub struct Staging<'a> {
    dir: &'a Path,
    files: BTreeSet<PathBuf>,
    /// Each link, and what it stands for.
    links: Vec<(PathBuf, PathBuf)>,
    entries: u64,
    name_bytes: u64,
    bytes: u64,
}

impl<'a> Staging<'a> {
    pub fn new(dir: &'a Path) -> Self {
        Self { dir, files: BTreeSet::new(), links: Vec::new(), entries: 0, name_bytes: 0, bytes: 0 }
    }

    pub(super) fn count_entry(&mut self, path: &Path) -> io::Result<()> {
        self.entries += 1;
        ENTRIES.check(self.entries)?;
        self.count_name(path)
    }

    fn count_name(&mut self, path: &Path) -> io::Result<()> {
        self.name_bytes += path.as_os_str().len() as u64;
        NAMES.check(self.name_bytes)
    }

    pub(super) fn file(&mut self, path: &Path, size: u64, text: impl Read) -> io::Result<()> {
        let path = inside(path).ok_or_else(|| escapes(path))?;
        if !is_wanted(&path) {
            return Ok(());
        }
        self.bytes = self.bytes.saturating_add(size);
        HEADER_SIZE.check(self.bytes)?;
        // Reading on to the end is what makes a zip check its CRC.
        let mut text = text.take(size + 1);
        if io::copy(&mut text, &mut File::create(self.place(&path)?)?)? != size {
            return Err(io::Error::other(format!("{} is cut short or damaged", path.display())));
        }
        self.files.insert(path);
        Ok(())
    }

    /// A link to something outside the archive is left out.
    pub(super) fn link(&mut self, path: &Path, target: &Path) -> io::Result<()> {
        let path = inside(path).ok_or_else(|| escapes(path))?;
        self.count_name(target)?;
        self.links.extend(inside(target).map(|target| (path, target)));
        Ok(())
    }

    /// Turns links into files, and returns the paths of all files.
    pub fn finish(mut self) -> io::Result<BTreeSet<PathBuf>> {
        for (link, target) in std::mem::take(&mut self.links) {
            let behind = self.files.range(target.clone()..).map_while(|file| {
                let rest = file.strip_prefix(&target).ok()?;
                Some((file.clone(), link.iter().chain(rest).collect::<PathBuf>()))
            });
            for (file, copy) in behind.collect::<Vec<_>>() {
                self.count_entry(&copy)?;
                if self.files.insert(copy.clone()) {
                    fs::hard_link(self.dir.join(file), self.place(&copy)?)?;
                }
            }
        }
        Ok(self.files)
    }

    fn place(&self, path: &Path) -> io::Result<PathBuf> {
        HEADERS.check(self.files.len() as u64)?;
        let place = self.dir.join(path);
        fs::create_dir_all(place.parent().unwrap_or(self.dir))?;
        Ok(place)
    }
}

fn is_wanted(path: &Path) -> bool {
    // C++ headers may have no extension, so all under an include directory counts.
    path.iter().any(|part| part == "include")
        || path.extension().is_some_and(|it| ["h", "hpp", "inc"].iter().any(|known| it == *known))
        || checkouts().iter().any(|checkout| checkout.reads(path))
}

/// `path` without `.` and `..`; `None` if it is absolute or climbs out.
fn inside(path: &Path) -> Option<PathBuf> {
    let mut plain = PathBuf::new();
    for component in path.components() {
        match component {
            Component::Normal(part) => plain.push(part),
            Component::CurDir => {}
            Component::ParentDir if plain.pop() => {}
            _ => return None,
        }
    }
    Some(plain)
}

fn escapes(path: &Path) -> io::Error {
    io::Error::other(format!("its entry {path:?} lies outside the archive"))
}
