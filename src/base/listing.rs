//! The files in a directory that git tracks, or would.

use std::ffi::OsStr;
use std::fs::{self, FileType};
use std::io::ErrorKind;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use rustc_hash::FxHashSet;

use crate::base::diag::{Code, Error, Result, Warnings, trace, warning};

/// Names are relative to the directory, and none is hidden. Files and links are in order.
#[derive(Default)]
pub struct Listing {
    pub files: Vec<PathBuf>,
    /// Empty if links are followed.
    pub links: Vec<PathBuf>,
    /// Those that no pattern ignores.
    pub directories: Vec<PathBuf>,
    pub warnings: Warnings,
}

struct Lister<'a> {
    root: &'a Path,
    follows_links: bool,
    skipped: Option<&'a Path>,
    listing: Listing,
}

impl Listing {
    /// `.gitignore` counts outside a repository too. `skipped` is a directory's name in `root`.
    pub fn of(root: &Path, follows_links: bool, skipped: Option<&Path>) -> Result<Self> {
        let real = root.canonicalize().map_err(Error::io("read", root))?;
        let mut lister = Lister { root, follows_links, skipped, listing: Self::default() };
        lister.list(root, real.ancestors().any(is_repository))?;
        let mut listing = lister.listing;
        for names in [&mut listing.files, &mut listing.links] {
            names.sort();
            names.dedup();
        }
        Ok(listing)
    }
}

impl Lister<'_> {
    fn list(&mut self, directory: &Path, is_in_repository: bool) -> Result<()> {
        let (repositories, tracked) = std::thread::scope(|scope| {
            let git = is_in_repository.then(|| scope.spawn(|| tracked_files(directory)));
            (self.walk(directory, is_in_repository), git.and_then(|git| git.join().ok()))
        });
        match tracked {
            Some(Ok(tracked)) => self.add_tracked(directory, &tracked),
            Some(Err(cause)) => self.listing.warnings.push(warning!(
                UnreadableSource,
                "git cannot list the files in {}, so any that are both tracked and in .gitignore \
                 are left out: {cause}",
                directory.display()
            )),
            None => {}
        }
        repositories?.iter().try_for_each(|repository| self.list(repository, true))
    }

    /// Returns the repositories in `directory`, to which no pattern from above them applies.
    fn walk(&mut self, directory: &Path, is_in_repository: bool) -> Result<Vec<PathBuf>> {
        let (found, repositories) = std::sync::mpsc::channel();
        let skipped = self.skipped.map(|name| self.root.join(name));
        let mut walk = ignore::WalkBuilder::new(directory);
        walk.require_git(is_in_repository).follow_links(self.follows_links);
        walk.filter_entry(move |entry| {
            if !entry.file_type().is_some_and(|kind| kind.is_dir()) {
                return true;
            }
            // A link may lead back to the repository that holds it.
            let is_other = !entry.path_is_symlink() && is_repository(entry.path());
            Some(entry.path()) != skipped.as_deref()
                && !(is_other && found.send(entry.path().to_owned()).is_ok())
        });
        for entry in walk.build() {
            let entry = match entry {
                Err(error) if is_bad_link(&error) => continue,
                entry => entry.map_err(Code::UnreadableSource.within("cannot read the sources"))?,
            };
            if let Some(kind) = entry.file_type() {
                self.add(entry.path(), kind);
            }
        }
        let mut repositories: Vec<_> = repositories.try_iter().collect();
        // Reached through a link, one may be a repository that this walk is already in.
        repositories.retain(|inner| {
            let real = inner.canonicalize().ok();
            inner.ancestors().skip(1).all(|outer| outer.canonicalize().ok() != real)
        });
        repositories.sort();
        Ok(repositories)
    }

    fn add_tracked(&mut self, directory: &Path, tracked: &[u8]) {
        let within = directory.strip_prefix(self.root).unwrap_or(directory);
        let listed = self.listing.files.iter().chain(&self.listing.links);
        let listed: FxHashSet<_> = listed.map(|name| name.as_os_str()).collect();
        let is_hidden =
            |name: &[u8]| name.split(|byte| *byte == b'/').any(|part| part.starts_with(b"."));
        let ignored: Vec<_> = (tracked.split(|byte| *byte == 0))
            .filter(|name| !name.is_empty() && !is_hidden(name))
            .map(|name| within.join(OsStr::from_bytes(name)))
            .filter(|name| !listed.contains(name.as_os_str()))
            .filter(|name| self.skipped.is_none_or(|skipped| !name.starts_with(skipped)))
            .collect();
        for path in ignored.iter().map(|name| self.root.join(name)) {
            let found =
                if self.follows_links { fs::metadata(&path) } else { path.symlink_metadata() };
            if let Ok(found) = found {
                self.add(&path, found.file_type());
            }
        }
    }

    fn add(&mut self, path: &Path, kind: FileType) {
        let name = path.strip_prefix(self.root).unwrap_or(path).to_owned();
        if kind.is_file() {
            self.listing.files.push(name);
        } else if kind.is_symlink() {
            self.listing.links.push(name);
        } else if kind.is_dir() {
            self.listing.directories.push(name);
        }
    }
}

/// A walk that ignores nothing.
pub fn everything_in(directory: &Path) -> ignore::WalkBuilder {
    let mut walk = ignore::WalkBuilder::new(directory);
    walk.standard_filters(false);
    walk
}

/// Through links too. One that dangles or loops leads to no file.
pub fn files_under(directory: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = everything_in(directory).follow_links(true).build().flatten();
    let files = entries.filter(|entry| entry.file_type().is_some_and(|kind| kind.is_file()));
    files.map(ignore::DirEntry::into_path)
}

pub fn is_repository(directory: &Path) -> bool {
    directory.join(".git").exists()
}

/// Each name ends in NUL.
fn tracked_files(directory: &Path) -> Result<Vec<u8>, String> {
    let mut git = Command::new("git");
    // A repository's own configuration must not start a program.
    git.arg("-C").arg(directory).args(["-c", "core.fsmonitor=", "ls-files", "-z"]);
    // A hook sets these for its own repository.
    git.env_remove("GIT_DIR").env_remove("GIT_WORK_TREE").env_remove("GIT_INDEX_FILE");
    trace::command(&git);
    let output = git.output().map_err(|error| error.to_string())?;
    match output.status.success() {
        true => Ok(output.stdout),
        false => Err(String::from_utf8_lossy(&output.stderr).lines().take(1).collect()),
    }
}

/// A link to nothing, or to a directory that holds it.
fn is_bad_link(error: &ignore::Error) -> bool {
    match error {
        ignore::Error::Loop { .. } => true,
        ignore::Error::WithDepth { err, .. } | ignore::Error::WithPath { err, .. } => {
            is_bad_link(err)
        }
        _ => error.io_error().is_some_and(|cause| cause.kind() == ErrorKind::NotFound),
    }
}
