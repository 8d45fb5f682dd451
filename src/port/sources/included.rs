//! Adds the files that sources include, whatever their extension and whether or not they are ignored.

use std::ffi::OsString;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use memchr::memmem;
use path_clean::PathClean;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::directory::Directory;
use super::{Filter, Source};
use crate::base::lexer::c::{Kind, Lexer};
use crate::base::listing::Listing;
use crate::port::standard_headers::is_standard;
use crate::port::{PathRules, Porter, SourceKind};

/// An include that no source answers from beside the includer.
enum Lead {
    /// Another file is there.
    Beside { spelling: String, path: PathBuf },
    /// It is somewhere on the include path.
    Ending(String),
    /// The `MACRO` of `#include MACRO`.
    Macro(Vec<u8>),
}

pub struct Search<'a> {
    filter: &'a Filter,
    path_rules: &'a PathRules,
    porter: &'a Porter,
    /// The absolute paths of the sources.
    known: FxHashSet<OsString>,
    /// The index and absolute path of each source whose includes are followed.
    followed: Vec<(usize, PathBuf)>,
    macros: FxHashSet<Vec<u8>>,
}

impl<'a> Search<'a> {
    pub fn new(filter: &'a Filter, path_rules: &'a PathRules, porter: &'a Porter) -> Self {
        Self {
            filter,
            path_rules,
            porter,
            known: FxHashSet::default(),
            followed: Vec::new(),
            macros: FxHashSet::default(),
        }
    }

    pub fn know(&mut self, path: PathBuf) {
        self.known.insert(path.into());
    }

    pub fn follow(&mut self, source: usize, path: PathBuf) {
        self.know(path.clone());
        self.followed.push((source, path));
    }

    pub fn add_included(mut self, directories: &[Directory], sources: &mut Vec<Source>) {
        let mut searched = FxHashSet::default();
        let mut read = 0;
        while read < self.followed.len() {
            let unread = self.followed[read..].par_iter();
            let leads: Vec<_> = unread.map(|(source, path)| (*source, self.leads(path))).collect();
            read = self.followed.len();
            let mut endings = Vec::new();
            for (source, leads) in leads {
                for lead in leads {
                    match lead {
                        Lead::Beside { spelling, path } => {
                            if !self.take(&path, directories, sources)
                                && self.is_needed(&path, directories)
                            {
                                sources[source].left_out.push(spelling);
                            }
                        }
                        Lead::Ending(file) if searched.contains(&file) => {}
                        Lead::Ending(file) => {
                            searched.insert(file.clone());
                            endings.push(file);
                        }
                        // Any file may define it.
                        Lead::Macro(name) => read = if self.macros.insert(name) { 0 } else { read },
                    }
                }
            }
            let mut wanted = endings.iter().map(|file| file.as_bytes()).collect();
            let listed = ending_with(&mut wanted, directories, |directory| &directory.listing);
            for path in listed.into_iter().chain(ending_with(
                &mut wanted,
                directories,
                Directory::unfiltered,
            )) {
                self.take(&path, directories, sources);
            }
        }
    }

    /// A file that cannot be read has none, and is reported when it is ported.
    fn leads(&self, includer: &Path) -> Vec<Lead> {
        let text = fs::read(includer).unwrap_or_default();
        let includes = directives(&text, "include").filter_map(|mut words| match words.next()? {
            (Kind::HeaderName, file) => self.lead(includer, file),
            (Kind::Identifier, name) => Some(Lead::Macro(name.into())),
            _ => None,
        });
        let searched = if self.macros.is_empty() { &[][..] } else { &text };
        let definitions =
            directives(searched, "define").filter_map(|mut words| match words.next_array()? {
                [(_, name), (Kind::Text, file)] if self.macros.contains(name) => {
                    self.lead(includer, file)
                }
                _ => None,
            });
        includes.chain(definitions).collect()
    }

    fn lead(&self, includer: &Path, delimited: &[u8]) -> Option<Lead> {
        let [opening, file @ .., _] = delimited else { return None };
        let spelling = std::str::from_utf8(file).ok()?;
        if *opening == b'"' {
            let path = includer.parent()?.join(spelling).clean();
            if self.known.contains(path.as_os_str()) {
                return None;
            } else if path.is_file() {
                return Some(Lead::Beside { spelling: spelling.into(), path });
            }
        }
        let is_systems = is_standard(delimited) || self.porter.names.header(file).is_some();
        (!is_systems).then(|| Lead::Ending(Path::new(spelling).clean().to_string_lossy().into()))
    }

    /// Makes the file a source unless it is one, or is not wanted. False if it lies outside.
    fn take(&mut self, path: &Path, directories: &[Directory], sources: &mut Vec<Source>) -> bool {
        if self.known.contains(path.as_os_str()) {
            return true;
        }
        let Ok(real) = path.canonicalize() else { return true };
        let inside = directories.iter().find_map(|directory| {
            let path = if directory.is_in_place { &real } else { path };
            Some((directory, path, path.strip_prefix(&directory.real).ok()?))
        });
        let Some((directory, path, name)) = inside else {
            return self.known.contains(real.as_os_str());
        };
        if !self.known.contains(path.as_os_str())
            && self.filter.allows(name)
            && !directory.is_output(name)
            && real.is_file()
        {
            // A build may write it, or name it, so it is renamed only if it would be written over.
            let new_name = match directory.out.as_deref() == Some(Path::new("")) {
                true => self.path_rules.file(name),
                false => self.path_rules.in_renamed_directory(name),
            };
            self.follow(sources.len(), path.into());
            sources.push(Source::becoming(&directory.root, name, new_name));
        }
        true
    }

    /// Whether the port is incomplete without a file that lies outside.
    fn is_needed(&self, path: &Path, directories: &[Directory]) -> bool {
        let ported = || self.porter.port(&fs::read(path).ok()?, SourceKind::Header).ok();
        directories.iter().any(|directory| !directory.is_in_place)
            || ported().is_some_and(|ported| !ported.changes.is_empty())
    }
}

/// The files whose names end in one of `wanted`, which keeps the endings that none has.
fn ending_with<'a>(
    wanted: &mut FxHashSet<&[u8]>,
    directories: &'a [Directory],
    listing: fn(&'a Directory) -> &'a Listing,
) -> Vec<PathBuf> {
    let mut found = FxHashMap::<&[u8], Vec<PathBuf>>::default();
    for directory in directories.iter().filter(|_| !wanted.is_empty()) {
        let Listing { files, links, .. } = listing(directory);
        for name in files.iter().chain(links) {
            let bytes = name.as_os_str().as_bytes();
            let starts = memchr::memchr_iter(b'/', bytes).map(|slash| slash + 1).chain([0]);
            for ending in
                starts.map(|start| &bytes[start..]).filter(|ending| wanted.contains(ending))
            {
                found.entry(ending).or_default().push(directory.real.join(name));
            }
        }
    }
    wanted.retain(|ending| !found.contains_key(ending));
    found.into_values().flatten().sorted_by(|a, b| a.as_os_str().cmp(b.as_os_str())).collect()
}

/// The words after each `#keyword`. Lexing whole files for these would cost half a port.
fn directives<'a>(
    text: &'a [u8],
    keyword: &'a str,
) -> impl Iterator<Item = impl Iterator<Item = (Kind, &'a [u8])>> {
    memmem::find_iter(text, keyword).filter_map(move |at| {
        let before = text[..at].trim_ascii_end().strip_suffix(b"#")?;
        let line_start = before.iter().rfind(|byte| !b" \t".contains(byte));
        line_start.is_none_or(|byte| b"\r\n".contains(byte) || !byte.is_ascii()).then_some(())?;
        let rest = &text[before.len()..];
        let words = Lexer::new(rest).filter(|word| word.kind != Kind::Comment);
        Some(words.skip(2).map(|word| (word.kind, &rest[word.span])))
    })
}
