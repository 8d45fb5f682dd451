//! What `sync` did.

use crate::base::diag::Warnings;
use std::fmt;
use std::path::PathBuf;

use serde::Serialize;

/// What `sync` did.
#[derive(Debug, Serialize)]
pub struct SyncSummary {
    /// Holds the snapshots and the lock file.
    pub directory: PathBuf,
    pub releases: Vec<SyncedRelease>,
    #[serde(flatten, serialize_with = "Warnings::in_both_forms")]
    pub warnings: Warnings,
}

/// One release that it looked at.
#[derive(Debug, Serialize)]
pub struct SyncedRelease {
    pub name: String,
    pub outcome: SyncOutcome,
    /// Each library's title and version, as its headers state it.
    pub libraries: Vec<String>,
}

/// What became of a release's snapshots.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum SyncOutcome {
    Added,
    Updated,
    Unchanged,
    /// Its packages cannot be had again, so its snapshots were left alone.
    Kept,
}

impl fmt::Display for SyncSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for SyncedRelease { name, outcome, libraries } in &self.releases {
            let outcome = format!("{outcome:?}").to_lowercase();
            let line = format!("{name:<11} {outcome:<10} {}", libraries.join(", "));
            writeln!(f, "{}", line.trim_end())?;
        }
        let is_new =
            |it: &SyncedRelease| matches!(it.outcome, SyncOutcome::Added | SyncOutcome::Updated);
        if self.releases.iter().any(is_new) {
            write!(f, "Wrote {}. Next, run `hipshim generate`.", self.directory.display())
        } else {
            write!(f, "Nothing new for {}.", self.directory.display())
        }
    }
}
