//! Reads the plan for people: one symbol, or the whole support matrix.

mod device;
mod explain;
mod explanation;
mod leads;
mod matrix;
mod usage;

use std::fmt;

use askama::Template;
use itertools::Itertools;

pub use explain::explain;
pub use explanation::{Explanation, Explanations, Form, Step};
pub use leads::Lead;
pub use matrix::{Cell, Column, LibraryReport, Report, Row, SourceVerdict, report};

use crate::base::markup::markdown;
use crate::model::{Map, Name};
use crate::shim::plan::Outcome;

#[derive(Template)]
#[template(path = "report/matrix.txt")]
struct Text<'a> {
    report: &'a Report,
}

#[derive(Template)]
#[template(path = "report/matrix.md")]
struct Markdown<'a> {
    report: &'a Report,
}

#[derive(Template)]
#[template(path = "report/matrix.html")]
struct Html<'a> {
    report: &'a Report,
}

impl Report {
    pub fn markdown(&self) -> String {
        Markdown { report: self }.to_string()
    }

    /// One page that needs no other file.
    pub fn html(&self) -> String {
        Html { report: self }.to_string()
    }

    /// What the sources need, in words; `None` if there were none.
    fn conclusion(&self) -> Option<String> {
        let sources = self.sources.as_ref()?;
        let others = sources.not_counted.iter().map(|(name, uses)| format!("{name} ({})", uses[0]));
        let (all, caveat) = match others.sorted().join(", ") {
            none if none.is_empty() => ("it all", none),
            calls => (
                "what the shims cover",
                format!(" In none of these shims, so not counted: {calls}."),
            ),
        };
        let verdict = match &sources.oldest_release {
            _ if self.libraries.is_empty() => "The sources use none of these libraries.".into(),
            Some(release) => format!("The oldest known ROCm that runs {all} is {release}."),
            None => "No known ROCm runs it all.".into(),
        };
        Some(verdict + &caveat)
    }
}

impl LibraryReport {
    fn leads_by_name(&self) -> Map<&str, &Name> {
        self.leads.iter().map(|lead| (lead.cuda.as_str(), &lead.hip)).collect()
    }

    fn name_width(&self) -> usize {
        self.rows.iter().map(|row| row.name.len()).max().unwrap_or(0).max(self.library.len())
    }
}

impl Column {
    fn percent(&self, count: &usize) -> usize {
        (count * 100).checked_div(self.forwarded + self.adapted + self.unsupported).unwrap_or(0)
    }
}

impl Row {
    /// Why the newest release that lacks it does.
    fn obstacle(&self) -> Option<&str> {
        self.cells
            .iter()
            .rfind(|cell| cell.outcome == Outcome::Unsupported)
            .map(|cell| cell.detail.as_str())
    }
}

impl Cell {
    fn mark(&self) -> &'static str {
        match self.outcome {
            Outcome::Forward => "yes",
            Outcome::Adapter => "adapted",
            Outcome::Unsupported => "no",
        }
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Text { report: self }.to_string().trim())
    }
}
