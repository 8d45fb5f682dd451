//! A directory that was given to be ported.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use crate::base::diag::Result;
use crate::base::listing::Listing;
use crate::port::record;

/// How far into an ignored directory headers are looked for. A build's own lie near its top.
const DEEPEST_IGNORED: usize = 4;

/// What marks installed packages and earlier ports, whose headers are not the project's.
const NOT_THE_PROJECTS: [&str; 3] = ["pyvenv.cfg", "conda-meta", record::FILE_NAME];

pub struct Directory {
    /// As it was given.
    pub root: PathBuf,
    pub real: PathBuf,
    pub listing: Listing,
    pub is_in_place: bool,
    /// The name of `--out`, if that is in here. It is empty if they are the same.
    pub out: Option<PathBuf>,
    unfiltered: OnceLock<Listing>,
}

impl Directory {
    pub fn list(root: &Path, real: PathBuf, out: Option<&Path>) -> Result<Self> {
        let is_in_place = out.is_none();
        let out =
            out.and_then(|out| Some(out.canonicalize().ok()?.strip_prefix(&real).ok()?.to_owned()));
        let listing = Listing::of(root, !is_in_place, out.as_deref().filter(|out| *out != ""))?;
        Ok(Self { root: root.into(), real, listing, is_in_place, out, unfiltered: OnceLock::new() })
    }

    pub fn is_output(&self, name: &Path) -> bool {
        self.out.as_ref().is_some_and(|out| out != Path::new("") && name.starts_with(out))
    }

    /// The files and links again, with those that are ignored.
    pub fn unfiltered(&self) -> &Listing {
        self.unfiltered.get_or_init(|| {
            let listed: FxHashSet<_> =
                self.listing.directories.iter().map(PathBuf::as_path).collect();
            let name_of = |path: &Path| path.strip_prefix(&self.real).unwrap_or(path).to_owned();
            let is_searched = |directory: &Path| {
                let name = name_of(directory);
                listed.contains(&*name)
                    || !self.is_output(&name)
                        && !name.file_name().is_some_and(is_hidden)
                        && name
                            .ancestors()
                            .take(DEEPEST_IGNORED + 1)
                            .any(|above| listed.contains(above))
                        && !NOT_THE_PROJECTS.iter().any(|mark| directory.join(mark).exists())
            };
            let mut all = Listing::default();
            let mut pending = vec![self.real.clone()];
            while let Some(directory) = pending.pop() {
                for entry in std::fs::read_dir(directory).into_iter().flatten().flatten() {
                    let path = entry.path();
                    match entry.file_type() {
                        Ok(kind) if kind.is_file() => all.files.push(name_of(&path)),
                        Ok(kind) if kind.is_symlink() => all.links.push(name_of(&path)),
                        Ok(kind) if kind.is_dir() && is_searched(&path) => pending.push(path),
                        _ => {}
                    }
                }
            }
            all
        })
    }
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_bytes().starts_with(b".")
}
