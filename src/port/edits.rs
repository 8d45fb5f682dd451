//! Replaces spans of a text in one pass, and says where each was.

use std::ops::Range;
use std::path::Path;

use serde::Serialize;

use crate::base::diag::{self, Place, Severity};
use crate::base::lexer::Places;
use crate::model::rules::Concern;

/// A ported text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ported {
    pub text: Vec<u8>,
    pub changes: Vec<Change>,
    pub diagnostics: Vec<Diagnostic>,
}

/// Lines and columns start at 1, and are those of the source. Columns count bytes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Change {
    pub line: usize,
    pub column: usize,
    /// Where `old` starts in the source.
    pub offset: usize,
    pub old: String,
    pub new: String,
}

/// A name that had to stay, or whose meaning changes. Its place is given as for a [`Change`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    pub line: usize,
    pub column: usize,
    pub kind: Concern,
    pub name: String,
    pub message: String,
    /// The line and column in the ported text.
    #[serde(skip)]
    pub ported_place: (usize, usize),
}

impl Diagnostic {
    pub fn is_warning(&self) -> bool {
        self.kind != Concern::Note
    }

    /// As hipshim's other diagnostics, with `kind` as the code. Columns still count bytes.
    pub fn in_file(&self, file: &Path) -> diag::Diagnostic {
        let severity = if self.is_warning() { Severity::Warning } else { Severity::Note };
        let kind = serde_json::json!(self.kind);
        let message = format_args!("{}: {}", self.name, self.message);
        let place = Place::new(file, self.line, self.column..self.column + self.name.len());
        diag::Diagnostic::named(severity, kind.as_str().unwrap_or_default(), message).at(place)
    }
}

enum Edit {
    Replace(String),
    Say(Concern, String),
}

/// Spans that are replaced must not overlap.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, Edit)>);

impl Edits {
    pub fn replace(&mut self, span: Range<usize>, new: impl Into<String>) {
        self.0.push((span, Edit::Replace(new.into())));
    }

    pub fn say(&mut self, span: Range<usize>, kind: Concern, message: impl Into<String>) {
        self.0.push((span, Edit::Say(kind, message.into())));
    }

    pub fn apply(mut self, source: &[u8]) -> Ported {
        self.0.sort_by_key(|(span, edit)| (span.start, span.end, matches!(edit, Edit::Replace(_))));
        let mut ported =
            Ported { text: Vec::with_capacity(source.len() + 64), ..Ported::default() };
        let (mut before, mut after, mut copied) = (Places::new(source), Places::new(source), 0);
        for (span, edit) in self.0 {
            let (line, column) = before.line_and_column(source, span.start);
            let old = String::from_utf8_lossy(&source[span.clone()]).into_owned();
            ported.text.extend(&source[copied..span.start]);
            copied = span.start;
            match edit {
                Edit::Replace(new) => {
                    ported.text.extend(new.as_bytes());
                    copied = span.end;
                    ported.changes.push(Change { line, column, offset: span.start, old, new });
                }
                Edit::Say(kind, message) => {
                    let ported_place = after.line_and_column(&ported.text, ported.text.len());
                    let name = old.replace(['\\', '\r', '\n'], "");
                    let diagnostic = Diagnostic { line, column, kind, name, message, ported_place };
                    ported.diagnostics.push(diagnostic);
                }
            }
        }
        ported.text.extend(&source[copied..]);
        ported
    }
}
