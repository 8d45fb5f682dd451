//! What a port did, for people and for programs.

use std::fmt::{self, Write};
use std::path::{Path, PathBuf};

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::diff::differ;
use super::{Change, Diagnostic, Ported};
use crate::base::diag::Warnings;

/// What a port of files did, or would do.
#[derive(Debug)]
pub struct PortSummary {
    pub files: Vec<PortedFile>,
    /// Those that are about no place in a file.
    pub warnings: Warnings,
    pub(super) action: Action,
    /// The sources are gone, so diagnostics point into what replaced them.
    pub(super) is_replaced: bool,
}

/// One source, and where it went.
#[derive(Debug, serde::Serialize)]
pub struct PortedFile {
    #[serde(serialize_with = "lossy")]
    pub source: PathBuf,
    #[serde(serialize_with = "lossy")]
    pub destination: PathBuf,
    /// Whether the destination did not hold the ported text yet.
    #[serde(rename = "stale")]
    pub is_stale: bool,
    #[serde(skip)]
    pub changes: Vec<Change>,
    #[serde(skip)]
    pub diagnostics: Vec<Diagnostic>,
    /// From the source to the ported text, under [`Action::Diff`].
    #[serde(skip)]
    pub diff: Vec<u8>,
}

#[derive(serde::Serialize)]
struct InFile<'a, T> {
    #[serde(serialize_with = "lossy")]
    file: &'a Path,
    #[serde(flatten)]
    it: &'a T,
}

#[derive(serde::Serialize)]
struct Counts {
    files: usize,
    stale: usize,
    changes: usize,
    warnings: usize,
    notes: usize,
}

fn lossy<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&path.display())
}

/// A list that is made while it is written.
struct Streamed<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Streamed<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// Whether to write the ported files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Write,
    /// Only finds out what would be written.
    Check,
    /// As `Check`, and keeps a unified diff of each file.
    Diff,
}

impl PortedFile {
    pub(super) fn new(
        source: PathBuf,
        destination: PathBuf,
        ported: Ported,
        diff: Vec<u8>,
    ) -> Self {
        let Ported { changes, diagnostics, .. } = ported;
        Self { source, destination, is_stale: !changes.is_empty(), changes, diagnostics, diff }
    }
}

impl PortSummary {
    /// Of one text that is no file. It goes by `name`.
    pub fn of_text(name: &Path, source: &[u8], ported: Ported, action: Action) -> Self {
        let has_diff = action == Action::Diff && !ported.changes.is_empty();
        let diff = has_diff.then(|| differ().of_file(name, name, source, &ported.text));
        let file = PortedFile::new(name.into(), name.into(), ported, diff.unwrap_or_default());
        Self { files: vec![file], warnings: Warnings::default(), action, is_replaced: false }
    }

    fn counts(&self) -> Counts {
        let diagnostics = || self.files.iter().flat_map(|file| &file.diagnostics);
        let warnings = diagnostics().filter(|it| it.is_warning()).count();
        Counts {
            files: self.files.len(),
            stale: self.files.iter().filter(|file| file.is_stale).count(),
            changes: self.files.iter().map(|file| file.changes.len()).sum(),
            warnings,
            notes: diagnostics().count() - warnings,
        }
    }

    pub fn has_warnings(&self) -> bool {
        self.counts().warnings > 0 || !self.warnings.is_empty()
    }

    /// One a line, as a compiler gives them.
    pub fn diagnostics(&self) -> String {
        let mut text = String::new();
        for file in &self.files {
            for it in &file.diagnostics {
                let (path, (line, column)) = match self.is_replaced {
                    true => (&file.destination, it.ported_place),
                    false => (&file.source, (it.line, it.column)),
                };
                let _ = write!(text, "{}:{line}:{column}: ", path.display());
                let (name, message, kind) = (&it.name, &it.message, serde_json::json!(it.kind));
                let _ = match kind.as_str().filter(|_| it.is_warning()) {
                    Some(kind) => writeln!(text, "warning: {name}: {message} [{kind}]"),
                    None => writeln!(text, "note: {name}: {message}"),
                };
            }
        }
        text
    }

    fn all<'a, T: Serialize + 'a>(&'a self, of: fn(&PortedFile) -> &Vec<T>) -> impl Serialize {
        let each =
            move |file: &'a PortedFile| of(file).iter().map(|it| InFile { file: &file.source, it });
        Streamed(move || self.files.iter().flat_map(each))
    }
}

impl Serialize for PortSummary {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("counts", &self.counts())?;
        map.serialize_entry("files", &self.files)?;
        map.serialize_entry("changes", &self.all(|file| &file.changes))?;
        map.serialize_entry("diagnostics", &self.all(|file| &file.diagnostics))?;
        map.end()
    }
}

impl fmt::Display for PortSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Counts { files, stale, changes, warnings, notes } = self.counts();
        let verb = if self.action == Action::Write { "written" } else { "to write" };
        for file in self.files.iter().filter(|it| it.is_stale && self.action == Action::Check) {
            writeln!(f, "would write {}", file.destination.display())?;
        }
        write!(f, "Files: {stale} {verb}, {} unchanged. ", files - stale)?;
        write!(f, "Changes: {changes}. Warnings: {warnings}. Notes: {notes}.")
    }
}
