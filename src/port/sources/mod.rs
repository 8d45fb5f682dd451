//! The files to port, and the name that each gets.

mod directory;
mod included;
mod links;

use std::path::{Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use itertools::Itertools;
use path_clean::PathClean;
use rustc_hash::{FxHashMap, FxHashSet};

pub use links::Link;

use super::{PathRules, Porter};
use crate::base::diag::{Code, Error, Result, Warnings, bail};
use crate::base::lexer::Syntax;
use directory::Directory;

/// What to port.
#[derive(Clone, Debug, Default)]
pub struct Selection {
    /// Files and directories.
    pub paths: Vec<PathBuf>,
    /// Globs. Given any, only the files in directories that match one are ported.
    pub include: Vec<String>,
    pub exclude: Vec<String>,
    pub path_rules: PathRules,
}

pub struct Source {
    /// The directory that was named, or the one that holds the file that was.
    pub root: PathBuf,
    /// From `root`.
    pub name: PathBuf,
    pub new_name: PathBuf,
    /// Its includes of files that the port needs, and that lie outside all it was given.
    pub left_out: Vec<String>,
}

/// What a selection comes to.
#[derive(Default)]
pub struct Found {
    /// A file that is here only because it is included comes after its includer.
    pub sources: Vec<Source>,
    /// Symbolic links that must follow a move.
    pub links: Vec<Link>,
    /// The other names that those links give to sources.
    pub aliases: Vec<Source>,
    pub warnings: Warnings,
}

impl Source {
    fn new(root: &Path, name: &Path, path_rules: &PathRules) -> Self {
        Self::becoming(root, name, path_rules.file(name))
    }

    fn becoming(root: &Path, name: &Path, new_name: PathBuf) -> Self {
        Self { root: root.into(), name: name.into(), new_name, left_out: Vec::new() }
    }

    pub fn moves(&self) -> bool {
        self.name != self.new_name
    }

    /// Path rules see all of a relative path, as build systems give lists of files.
    pub fn alone(file: &Path, path_rules: &PathRules) -> Self {
        let name = file.clean();
        if path_rules.renames_any() && name.is_relative() && !name.starts_with("..") {
            return Self::new("".as_ref(), &name, path_rules);
        }
        let name = file.file_name().unwrap_or_default();
        Self::new(file.parent().unwrap_or(file), name.as_ref(), path_rules)
    }

    pub fn path(&self) -> PathBuf {
        self.root.join(&self.name)
    }
}

/// As in `.gitignore`, a glob with no slash matches at any depth, and a directory stands for all in it.
struct Globs(Gitignore);

impl Globs {
    fn new<'a>(globs: impl Iterator<Item = &'a String>) -> Result<Self> {
        let mut set = GitignoreBuilder::new("");
        set.allow_unclosed_class(false);
        for text in globs {
            let glob = text.trim_end_matches('/');
            let anywhere = if glob.contains('/') { "" } else { "**/" };
            let glob = glob.trim_start_matches("./").trim_start_matches('/');
            let added = set.add_line(None, &format!("/{anywhere}{glob}"));
            added.map_err(Code::Usage.within(format_args!("bad glob `{text}`")))?;
        }
        set.build().map(Self).map_err(Code::Usage.within("bad globs"))
    }

    fn matches(&self, path: &Path) -> bool {
        self.0.matched(path, true).is_ignore()
    }

    fn cover(&self, file: &Path) -> bool {
        !self.0.is_empty() && file.ancestors().any(|path| self.matches(path))
    }
}

/// `--include` and `--exclude`.
struct Filter {
    include: Globs,
    /// The includes that may name files that are not C.
    by_extension: Globs,
    exclude: Globs,
}

impl Filter {
    fn new(selection: &Selection) -> Result<Self> {
        Ok(Self {
            include: Globs::new(selection.include.iter())?,
            by_extension: Globs::new(selection.include.iter().filter(|glob| !glob.ends_with('*')))?,
            exclude: Globs::new(selection.exclude.iter())?,
        })
    }

    fn allows(&self, name: &Path) -> bool {
        (self.include.0.is_empty() || self.include.cover(name)) && !self.exclude.cover(name)
    }

    fn selects(&self, name: &Path) -> bool {
        let is_source = Syntax::of(name) == Some(Syntax::C) || self.by_extension.matches(name);
        is_source && self.allows(name)
    }
}

impl Selection {
    /// In order. Nothing in `out` is a source. With no `out`, nothing is reached through the links
    /// found on the way, as they may lead out of the tree.
    pub(super) fn find(&self, out: Option<&Path>, porter: &Porter) -> Result<Found> {
        let filter = Filter::new(self)?;
        let mut found = Found::default();
        let mut search = included::Search::new(&filter, &self.path_rules, porter);
        let mut directories = Vec::new();
        for path in &self.paths {
            let real = path.canonicalize().map_err(Error::io("read", path))?;
            if !real.is_dir() {
                search.know(real);
                found.sources.push(Source::alone(path, &self.path_rules));
                continue;
            }
            let mut directory = Directory::list(path, real, out)?;
            for name in directory.listing.files.iter().filter(|name| filter.selects(name)) {
                search.follow(found.sources.len(), directory.real.join(name));
                found.sources.push(Source::new(path, name, &self.path_rules));
            }
            found.warnings.append(&mut directory.listing.warnings);
            directories.push(directory);
        }
        if found.sources.is_empty() {
            let paths = itertools::join(self.paths.iter().map(|path| path.display()), ", ");
            bail!(
                NoSources,
                "there is no C, C++ or CUDA source to port in {paths}, apart from any \
                 that globs or .gitignore leave out"
            );
        }
        search.add_included(&directories, &mut found.sources);
        drop_earlier_outputs(&mut found.sources, out);
        if out.is_none() && found.sources.iter().any(Source::moves) {
            links::follow_moves(&directories, &filter, &self.path_rules, &mut found)?;
        }
        Ok(found)
    }
}

/// A tree holds outputs too if it was ported beside its sources, or if a move was interrupted.
/// Whether they really are outputs is seen before any is replaced.
fn drop_earlier_outputs(sources: &mut Vec<Source>, out: Option<&Path>) {
    let real_out = out.map(|out| out.canonicalize().ok());
    let gets_outputs = |root: &&Path| {
        real_out.as_ref().is_none_or(|out| Path::new(".").join(root).canonicalize().ok() == *out)
    };
    let moving = || sources.iter().filter(|source| source.moves());
    let roots: FxHashSet<_> =
        moving().map(|source| &*source.root).dedup().filter(gets_outputs).collect();
    let beside = moving().filter(|source| roots.contains(&*source.root));
    let outputs: FxHashSet<_> = beside.map(|source| source.root.join(&source.new_name)).collect();
    sources.retain(|source| {
        outputs.is_empty() || out.is_none() && source.moves() || !outputs.contains(&source.path())
    });
}

/// Drops a file that was named twice, and refuses two that would get one path.
pub fn without_collisions(
    sources: Vec<Source>,
    destination: impl Fn(&Source) -> PathBuf,
) -> Result<Vec<Source>> {
    let mut taken = FxHashMap::<PathBuf, usize>::default();
    let mut kept: Vec<Source> = Vec::new();
    for source in sources {
        let path = destination(&source);
        let first =
            *taken.entry(std::path::absolute(&path).unwrap_or_default()).or_insert(kept.len());
        match kept.get(first).map(Source::path) {
            None => kept.push(source),
            Some(other) if other.canonicalize().ok() == source.path().canonicalize().ok() => {}
            Some(other) => bail!(
                WouldOverwrite,
                "{} and {} would both become {}",
                other.display(),
                source.path().display(),
                path.display(),
                help = "rename one, or leave it out with `--exclude`"
            ),
        }
    }
    Ok(kept)
}
