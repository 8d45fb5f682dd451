//! Tells a project's own headers and functions from the vendors', and follows those that move.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use dashmap::DashMap;
use itertools::Itertools;
use path_clean::PathClean;

use super::code::Code;
use super::sources::Source;
use super::{PathRules, SourceKind};
use crate::model::rules::Concern;
use crate::shim::plan::Rename;

const AMBIGUOUS: &str =
    "Several files have this name, and they move apart. Spell out the new path.";
const UNSURE: &str =
    "A file of this name has moved. If that is the one meant, spell out its new path.";
const LEFT_OUT: &str =
    "This file lies outside what is being ported. Port a directory that holds both.";

pub struct Include<'a> {
    pub file: &'a str,
    pub is_quoted: bool,
    pub is_standard: bool,
    /// Whether CUDA has a header of this name.
    pub is_vendors: bool,
}

/// All that is being ported.
pub struct Project<'a> {
    sources: &'a [Source],
    /// By each end of their names: `c.h`, `b/c.h` and `a/b/c.h`.
    by_ending: HashMap<&'a Path, Vec<&'a Source>>,
    by_root_and_name: HashMap<(&'a Path, &'a Path), &'a Source>,
    /// By each end of their real paths.
    roots_by_ending: HashMap<PathBuf, Vec<&'a Path>>,
    path_rules: &'a PathRules,
    pub has_moves: bool,
    /// What becomes of an include whoever has it, by its file and whether that is quoted.
    searched: DashMap<(PathBuf, bool), Option<Rename>>,
    /// Whether any header declares a function. Few names are ever asked about.
    functions: Mutex<HashMap<Vec<u8>, bool>>,
}

/// A project, as one of its files sees it.
pub struct Includes<'a> {
    pub project: &'a Project<'a>,
    pub includer: &'a Source,
}

impl<'a> Project<'a> {
    /// `aliases` are other names of the sources.
    pub fn new(sources: &'a [Source], aliases: &'a [Source], path_rules: &'a PathRules) -> Self {
        let all = || sources.iter().chain(aliases);
        let by_ending =
            all().flat_map(|source| endings(&source.name).map(move |end| (end, source)));
        let mut roots_by_ending = HashMap::<_, Vec<_>>::new();
        for root in sources.iter().map(|source| &*source.root).dedup().unique() {
            for ending in endings(&root.canonicalize().unwrap_or_default()) {
                roots_by_ending.entry(ending.to_owned()).or_default().push(root);
            }
        }
        Self {
            sources,
            roots_by_ending,
            by_ending: by_ending.into_group_map(),
            by_root_and_name: all()
                .map(|source| ((&*source.root, &*source.name), source))
                .collect(),
            path_rules,
            has_moves: sources.iter().any(Source::moves),
            searched: DashMap::new(),
            functions: Mutex::default(),
        }
    }

    fn ending_with(&self, ending: &Path) -> impl Iterator<Item = &'a Source> {
        self.by_ending.get(ending).into_iter().flatten().copied()
    }

    /// An include that is not found near its includer. Many files may share it, and its name.
    fn far(&self, include: &Include<'_>, file: &Path) -> Option<Rename> {
        let answer = self.searched.entry((file.into(), include.is_quoted));
        answer.or_insert_with(|| self.search(include, file)).clone()
    }

    fn search(&self, include: &Include<'_>, file: &Path) -> Option<Rename> {
        if let Some(new) = self.through_root(file) {
            return Some(respelled(file, &new));
        }
        let is_systems = include.is_vendors || include.is_standard;
        let candidates = self
            .ending_with(file)
            .filter(|source| !is_systems || source.name.ends_with(Path::new("include").join(file)));
        match candidates.filter_map(|source| self.spelling(source, file)).all_equal_value() {
            // `<png.h>` is as likely a library's. `<helper_cuda.h>`, whose name changes, is not.
            Ok(new)
                if !include.is_quoted
                    && directory(file) == ""
                    && new != *file
                    && new.ends_with(file) =>
            {
                Some(doubt(UNSURE))
            }
            Ok(new) => Some(respelled(file, &new)),
            Err(differing) => differing.0.map(|_| doubt(AMBIGUOUS)),
        }
    }

    /// A file that is spelled from above the directory being ported, as `<ATen/Context.h>` is in `ATen`.
    fn through_root(&self, file: &Path) -> Option<PathBuf> {
        endings(file).skip(1).find_map(|name| {
            let above = file.ancestors().nth(name.components().count())?;
            let mut roots = self.roots_by_ending.get(above)?.iter();
            let source = roots.find_map(|root| self.by_root_and_name.get(&(*root, name)))?;
            Some(above.join(&source.new_name))
        })
    }

    /// What comes before `file` in the source's name is taken to be on the include path.
    fn spelling(&self, source: &Source, file: &Path) -> Option<PathBuf> {
        let base = source.name.ancestors().nth(file.components().count())?;
        Some(source.new_name.strip_prefix(self.path_rules.directory(base)).ok()?.into())
    }

    pub fn has_function(&self, name: &[u8]) -> bool {
        let declares = |text: Vec<u8>| {
            memchr::memmem::find(&text, name).is_some()
                && Code::new(&text).is_ok_and(|code| code.has_function(name))
        };
        let files = self.sources.iter().filter(|it| SourceKind::of(&it.name) == SourceKind::Header);
        let search = || files.filter_map(|it| std::fs::read(it.path()).ok()).any(declares);
        let mut known = self.functions.lock().unwrap_or_else(PoisonError::into_inner);
        *known.entry(name.into()).or_insert_with(search)
    }
}

fn directory(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// Longest first.
fn endings(path: &Path) -> impl Iterator<Item = &Path> {
    let bases: Vec<_> = path.ancestors().skip(1).collect();
    bases.into_iter().rev().filter_map(move |base| path.strip_prefix(base).ok())
}

fn respelled(old: &Path, new: &Path) -> Rename {
    Rename { to: (new != old).then(|| new.to_string_lossy().into()), ..Rename::default() }
}

fn doubt(message: &str) -> Rename {
    Rename::stays(Concern::Header, message.into())
}

impl Includes<'_> {
    /// What becomes of the include; `None` if it is not of the project's own file.
    pub fn own(&self, include: &Include<'_>) -> Option<Rename> {
        let own = self.followed(include);
        if include.is_quoted && self.includer.left_out.iter().any(|file| file == include.file) {
            return Some(Rename { to: own.and_then(|own| own.to), ..doubt(LEFT_OUT) });
        }
        own
    }

    fn followed(&self, include: &Include<'_>) -> Option<Rename> {
        let is_systems = include.is_vendors || include.is_standard;
        if !include.is_vendors && !self.project.has_moves || is_systems && !include.is_quoted {
            return None;
        }
        let file = &Path::new(include.file).clean();
        let beside = include.is_quoted.then(|| self.beside(file)).flatten();
        match beside.or_else(|| self.near(file)) {
            Some(new) => Some(respelled(file, &new)),
            None => self.project.far(include, file),
        }
    }

    fn sibling<'n>(&'n self, name: &'n Path) -> Option<&'n Source> {
        self.project.by_root_and_name.get(&(&*self.includer.root, name)).copied()
    }

    /// The new way from the includer to a file that is found from its directory.
    fn beside(&self, file: &Path) -> Option<PathBuf> {
        let includer = self.includer;
        let old = directory(&includer.name).join(file).clean();
        let new = match self.sibling(&old) {
            Some(source) => &source.new_name,
            None if file.is_relative() && includer.root.join(&old).is_file() => &old,
            None => return None,
        };
        pathdiff::diff_paths(new, directory(&includer.new_name))
    }

    /// A file that is found from a directory above the includer, or from the `include` in one.
    fn near(&self, file: &Path) -> Option<PathBuf> {
        let bases = self
            .includer
            .name
            .ancestors()
            .skip(1)
            .flat_map(|it| [it.to_owned(), it.join("include")]);
        let name = bases.map(|base| base.join(file)).find(|name| self.sibling(name).is_some())?;
        self.project.spelling(self.sibling(&name)?, file)
    }
}
