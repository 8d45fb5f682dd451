use std::fmt;
use std::path::{Path, PathBuf};

use askama::Template;
use itertools::Itertools;
use serde::Serialize;

use crate::base::diag::Warnings;
use crate::base::markup::{annotation, from_repository, markdown};

#[derive(Template)]
#[template(path = "report/drift.md")]
struct DriftTable<'a> {
    findings: &'a [Finding],
}

/// What [`check`](crate::check()) found: the worst first.
#[derive(Debug, Default, Serialize)]
pub struct Drift {
    pub findings: Vec<Finding>,
    #[serde(flatten, serialize_with = "Warnings::in_both_forms")]
    pub warnings: Warnings,
}

/// One symbol or file that `generate` would change.
#[derive(Debug, Serialize)]
pub struct Finding {
    pub change: Change,
    /// Empty where the finding is about the file.
    pub symbol: String,
    pub detail: String,
    pub file: PathBuf,
    pub line: usize,
}

/// What kind of drift a [`Finding`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    EditedByHand,
    Lost,
    SignatureChanged,
    ValueChanged,
    NewlyPossible,
    Changed,
    Missing,
    Stale,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::EditedByHand => "edited by hand",
            Self::Lost => "lost",
            Self::SignatureChanged => "signature changed",
            Self::ValueChanged => "value changed",
            Self::NewlyPossible => "newly possible",
            Self::Changed => "changed",
            Self::Missing => "missing",
            Self::Stale => "stale",
        })
    }
}

impl Finding {
    fn message(&self) -> String {
        [&self.symbol, &self.detail].into_iter().filter(|part| !part.is_empty()).join(": ")
    }
}

impl Drift {
    pub fn markdown(&self) -> String {
        DriftTable { findings: &self.findings }.to_string()
    }

    /// Workflow commands that mark each finding in a pull request. GitHub finds a file by its path
    /// from the `repository`, wherever the step runs.
    pub fn annotations(&self, repository: Option<&Path>) -> String {
        let mark = |it: &Finding| {
            let file = from_repository(&it.file, repository);
            annotation("error", file.display(), it.line, &it.change.to_string(), &it.message())
        };
        self.findings.iter().map(mark).join("\n")
    }
}

impl fmt::Display for Drift {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for it in &self.findings {
            writeln!(f, "{}:{}: {}: {}", it.file.display(), it.line, it.change, it.message())?;
        }
        match self.findings.len() {
            0 => f.write_str("No drift"),
            count => write!(
                f,
                "Drift: {count}. `hipshim generate` with the same arguments updates the files."
            ),
        }
    }
}
