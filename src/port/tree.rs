//! Ports many files at once. None is replaced before all are written out.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::diff::{Differ, differ};
use super::project::{Includes, Project};
use super::record::{Entry, Record};
use super::sources::{Found, Link, Source, without_collisions};
use super::{Action, PathRules, PortSummary, Ported, PortedFile, Porter, Selection, SourceKind};
use crate::base::diag::{Error, Result, bail, trace};
use crate::base::files::{Staged, read_existing};
use crate::base::lexer::c::{Kind, Lexer};
use crate::base::parallel::in_order;

/// Where ported files go.
#[derive(Clone, Debug)]
pub enum Destination {
    /// Files keep their names relative to the path that they were found in.
    Directory(PathBuf),
    /// Files are replaced, and those that the path rules rename are moved.
    InPlace,
}

impl Destination {
    fn of(&self, source: &Source) -> PathBuf {
        self.directory().unwrap_or(&source.root).join(&source.new_name)
    }

    fn directory(&self) -> Option<&Path> {
        match self {
            Self::Directory(directory) => Some(directory),
            Self::InPlace => None,
        }
    }

    fn find(&self, selection: &Selection, porter: &Porter) -> Result<Found> {
        let found = selection.find(self.directory(), porter)?;
        Ok(Found { sources: without_collisions(found.sources, |source| self.of(source))?, ..found })
    }
}

/// The new name of each file. Both are relative to the path that was given, if there is only one.
pub fn path_map(selection: &Selection, to: &Destination) -> Result<BTreeMap<String, String>> {
    let names = |source: &Source| {
        let root = if selection.paths.len() > 1 { source.root.as_path() } else { "".as_ref() };
        [&source.name, &source.new_name]
            .map(|it| root.join(it).to_string_lossy().into_owned())
            .into()
    };
    Ok(to.find(selection, &Porter::default())?.sources.iter().map(names).collect())
}

/// One call of [`Porter::port_files`].
struct Run<'a> {
    porter: &'a Porter,
    project: Project<'a>,
    path_rules: &'a PathRules,
    to: &'a Destination,
    action: Action,
    /// Only where a directory is written.
    record: Option<Record>,
    differ: LazyLock<Differ>,
}

/// What is to become of one source.
struct Outcome {
    file: PortedFile,
    staged: Option<Staged>,
    entry: Option<Entry>,
    /// The destination holds something that no port wrote.
    is_foreign: bool,
}

impl Porter {
    /// A file that would not change is left untouched. In a directory, only what an earlier port
    /// wrote is replaced.
    pub fn port_files(
        &self,
        selection: &Selection,
        to: &Destination,
        action: Action,
    ) -> Result<PortSummary> {
        let _stage = trace::stage("porting");
        let Found { sources, links, aliases, warnings } = to.find(selection, self)?;
        let path_rules = &selection.path_rules;
        let written = to.directory().filter(|_| action == Action::Write);
        let run = Run {
            porter: self,
            project: Project::new(&sources, &aliases, path_rules),
            path_rules,
            to,
            action,
            record: written.map(Record::open).transpose()?,
            differ: differ(),
        };
        let outcomes = in_order(&sources, |source| run.port_file(source))?;
        run.refuse_to_lose_files(&outcomes)?;
        let (mut files, staged, entries): (Vec<_>, Vec<_>, Vec<_>) = outcomes
            .into_iter()
            .map(|outcome| (outcome.file, outcome.staged, outcome.entry))
            .multiunzip();
        files.extend(links.iter().map(|link| run.link_as_file(link)));
        let commit = || staged.into_par_iter().flatten().try_for_each(Staged::commit);
        let is_replaced = action == Action::Write && to.directory().is_none();
        if let Some(record) = run.record {
            record.update(entries.into_iter().flatten().collect(), commit)?;
        } else if is_replaced {
            let links = in_order(&links, Link::stage)?;
            commit()?;
            links.into_iter().try_for_each(Staged::commit)?;
            // Backwards, so that what an interruption leaves is still found: a link's target, an includer.
            for file in files.iter().rev().filter(|file| file.source != file.destination) {
                fs::remove_file(&file.source).map_err(Error::io("remove", &file.source))?;
            }
        }
        Ok(PortSummary { files, warnings, action, is_replaced })
    }

    /// One file's text, and the same ported. Nothing is written.
    pub fn port_path(&self, path: &Path) -> Result<(Vec<u8>, Ported)> {
        let path_rules = PathRules::default();
        let sources = [Source::alone(path, &path_rules)];
        self.read_and_port(Includes {
            project: &Project::new(&sources, &[], &path_rules),
            includer: &sources[0],
        })
    }

    fn read_and_port(&self, includes: Includes<'_>) -> Result<(Vec<u8>, Ported)> {
        let path = includes.includer.path();
        let text = fs::read(&path).map_err(Error::io("read", &path))?;
        let ported = self.port_among(&text, SourceKind::of(&path), Some(includes));
        Ok((text, ported.map_err(Error::within(path.display()))?))
    }
}

impl Run<'_> {
    fn port_file(&self, includer: &Source) -> Result<Outcome> {
        let (source, destination) = (includer.path(), self.to.of(includer));
        let (text, ported) =
            self.porter.read_and_port(Includes { project: &self.project, includer })?;
        let is_moved = self.to.directory().is_none() && source != destination;
        let other = if source == destination { None } else { read_existing(&destination)? };
        let old = if source == destination { Some(&text) } else { other.as_ref() };
        let is_current = match old {
            Some(old) if is_moved && !are_one_port(old, &ported.text, self.path_rules) => {
                bail!(
                    WouldOverwrite,
                    "{} would move to {}, which exists",
                    source.display(),
                    destination.display()
                )
            }
            Some(old) => is_moved || *old == ported.text,
            None => false,
        };
        let staged = (!is_current && self.action == Action::Write).then(|| {
            let metadata = fs::metadata(&source).map_err(Error::io("read", &source))?;
            match is_moved {
                true => Staged::moved(&destination, &ported.text, &metadata),
                false => Staged::new(&destination, &ported.text, Some(metadata.permissions())),
            }
        });
        let entry = |text: &[u8]| Entry::of(&includer.new_name, text);
        let replaced = self.record.as_ref().zip(old).filter(|_| !is_current);
        let has_diff = self.action == Action::Diff && (is_moved || !ported.changes.is_empty());
        let diff = has_diff.then(|| {
            self.differ.of_file(
                &source,
                if is_moved { &destination } else { &source },
                &text,
                &ported.text,
            )
        });
        Ok(Outcome {
            staged: staged.transpose()?,
            is_foreign: replaced.is_some_and(|(record, old)| !record.holds(&entry(old))),
            entry: self.record.as_ref().map(|_| entry(&ported.text)),
            file: PortedFile {
                is_stale: is_moved || !is_current,
                ..PortedFile::new(source, destination, ported, diff.unwrap_or_default())
            },
        })
    }

    fn link_as_file(&self, link: &Link) -> PortedFile {
        let diff = if self.action == Action::Diff { self.differ.of_link(link) } else { Vec::new() };
        let file =
            PortedFile::new(link.path.clone(), link.new_path.clone(), Ported::default(), diff);
        PortedFile { is_stale: true, ..file }
    }

    /// Under `--out`, an output must land neither on an input nor on a person's work.
    fn refuse_to_lose_files(&self, outcomes: &[Outcome]) -> Result<()> {
        if self.to.directory().is_none() {
            return Ok(());
        }
        let written = outcomes.par_iter().filter(|outcome| outcome.file.is_stale);
        let replaced: Vec<_> =
            written.filter_map(|outcome| outcome.file.destination.canonicalize().ok()).collect();
        let inputs = outcomes.iter().map(|outcome| &outcome.file.source).chain(&self.porter.spared);
        let inputs: FxHashSet<_> = inputs
            .filter(|_| !replaced.is_empty())
            .filter_map(|input| input.canonicalize().ok())
            .collect();
        if let Some(path) = replaced.iter().find(|path| inputs.contains(*path)) {
            bail!(
                WouldOverwrite,
                "{} is a source, and would be written over",
                path.display(),
                help = "choose another `--out`, use `--in-place`, or `--exclude` it"
            );
        }
        let mut foreign = outcomes.iter().filter(|outcome| outcome.is_foreign);
        let Some(first) = foreign.next() else { return Ok(()) };
        let others = match foreign.count() {
            0 => String::new(),
            count => format!(", and {count} more"),
        };
        bail!(
            WouldOverwrite,
            "{} would be lost{others}: `port` did not write it, or it was edited since",
            first.file.destination.display(),
            help = "remove it, or choose another `--out`"
        )
    }
}

/// Whether two texts are ports of one source. Once an interrupted move has taken away the files
/// that a source includes, its includes no longer follow them, so only their file names count.
fn are_one_port(first: &[u8], second: &[u8], path_rules: &PathRules) -> bool {
    let without_directories = |text: &[u8]| {
        let (mut kept, mut copied) = (Vec::new(), 0);
        for header in Lexer::new(text).filter(|word| word.kind == Kind::HeaderName) {
            let file = header.span.start + 1..header.span.end - 1;
            kept.extend(&text[copied..file.start]);
            copied = file.end;
            let renamed = path_rules.file(OsStr::from_bytes(&text[file]).as_ref());
            kept.extend(renamed.file_name().unwrap_or_default().as_bytes());
        }
        [&kept, &text[copied..]].concat()
    };
    first == second || without_directories(first) == without_directories(second)
}
