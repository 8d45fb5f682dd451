//! What `explain` answers, and its text.

use std::fmt;

use itertools::Itertools;
use serde::Serialize;

use crate::model::Name;
use crate::model::rules::Treatment;
use crate::shim::plan::Outcome;

/// One for each CUDA symbol that the name is, or is the twin of.
#[derive(Debug, Serialize)]
#[serde(transparent)]
pub struct Explanations(pub Vec<Explanation>);

/// One CUDA symbol, in one library.
#[derive(Debug, Default, Serialize)]
pub struct Explanation {
    pub name: Name,
    pub library: Name,
    /// For a header or a name of device code, what the shim does with it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shim: Option<Treatment>,
    /// Each form that it has had, and the releases that have that form.
    pub cuda: Vec<Form>,
    pub hip: Vec<Form>,
    pub becomes: Vec<Step>,
    pub rules: Vec<String>,
    pub notes: Vec<String>,
    /// For a header or a name of device code, what `port` says of it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub port: Vec<String>,
}

/// A declaration, and the releases that have it.
#[derive(Debug, Serialize)]
pub struct Form {
    pub releases: Vec<Name>,
    pub declaration: String,
}

/// What a symbol becomes on a range of versions.
#[derive(Debug, Serialize)]
pub struct Step {
    /// Versions of the HIP library.
    pub versions: String,
    pub releases: Vec<Name>,
    pub outcome: Outcome,
    pub detail: String,
}

impl fmt::Display for Explanation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.name, self.library)?;
        for (vendor, forms) in [("CUDA", &self.cuda), ("HIP", &self.hip)] {
            for Form { releases, declaration } in forms {
                let place =
                    if releases.is_empty() { vendor.into() } else { releases.iter().join(", ") };
                write!(f, "\n  In {place}:\n    {declaration}")?;
            }
        }
        for Step { versions, releases, outcome, detail } in &self.becomes {
            let releases = if releases.is_empty() {
                String::new()
            } else {
                format!(" ({})", releases.iter().join(", "))
            };
            write!(f, "\n  On {versions}{releases}:\n    {outcome}: {detail}")?;
        }
        self.rules.iter().try_for_each(|rule| write!(f, "\n  Rule, {rule}"))?;
        self.port.iter().try_for_each(|says| write!(f, "\n  In a port {says}"))?;
        self.notes.iter().try_for_each(|note| write!(f, "\n  Note: {note}"))
    }
}

impl fmt::Display for Explanations {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().format("\n\n").fmt(f)
    }
}
