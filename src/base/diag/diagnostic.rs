//! One error or warning.

use std::fmt::{self, Display};
use std::path::Path;

use serde::Serialize;
use smol_str::SmolStr;

use super::{Code, Place, hide_secrets};
use crate::base::markup::{from_repository, workflow_command};

/// How grave a [`Diagnostic`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// The job was not done.
    Error,
    /// The job was done, perhaps not as it was meant.
    Warning,
    /// Nothing is wrong.
    Note,
}

/// An error or a warning. It holds no URL's secrets, and prints as `place: message; help`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnostic {
    severity: Severity,
    code: SmolStr,
    message: String,
    help: Option<String>,
    #[serde(flatten)]
    place: Option<Place>,
    /// The word at fault, and the key that it stands under, for the caller that knows the file.
    #[serde(skip)]
    pub(crate) word: Option<String>,
    #[serde(skip)]
    pub(crate) key: Option<&'static str>,
}

fn hidden(text: impl Display) -> String {
    hide_secrets(&text.to_string()).into_owned()
}

impl Diagnostic {
    #[doc(hidden)]
    pub fn new(severity: Severity, code: Code, message: impl Display) -> Self {
        Self::named(severity, code.name(), message)
    }

    /// For the codes that `port`'s rules name.
    pub(crate) fn named(severity: Severity, code: &str, message: impl Display) -> Self {
        let message = hidden(message);
        Self {
            severity,
            code: code.into(),
            message,
            help: None,
            place: None,
            word: None,
            key: None,
        }
    }

    /// How grave it is.
    pub fn severity(&self) -> Severity {
        self.severity
    }

    /// What kind of fault it is, such as `unknown-key`. Codes stay the same between versions.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// What is wrong. Any lines after the first hold details, such as a compiler's output.
    pub fn message(&self) -> &str {
        &self.message
    }

    /// The way out.
    pub fn help(&self) -> Option<&str> {
        self.help.as_deref()
    }

    /// The word at fault in a file.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }

    /// A workflow command for GitHub, which finds a file by its path from the `repository`.
    pub fn annotation(&self, repository: Option<&Path>) -> String {
        let level = match self.severity {
            Severity::Error => "error",
            Severity::Warning => "warning",
            Severity::Note => "notice",
        };
        let mut properties = Vec::new();
        if let Some(place) = &self.place {
            let file = from_repository(Path::new(&place.file), repository);
            properties.extend([
                ("file", file.display().to_string()),
                ("line", place.line.to_string()),
                ("col", place.column.to_string()),
                ("endColumn", place.end_column.to_string()),
            ]);
        }
        properties.push(("title", self.code.to_string()));
        workflow_command(level, &properties, &self.text())
    }

    /// Adds to any help that it has.
    #[doc(hidden)]
    pub fn with_help(mut self, help: impl Display) -> Self {
        let earlier = self.help.map(|earlier| {
            let separator = if earlier.ends_with(['?', '.']) { "\n" } else { "; " };
            earlier + separator
        });
        self.help = Some(earlier.unwrap_or_default() + &hidden(help));
        self
    }

    /// The first place that it is given is the most exact, and stays.
    pub(crate) fn at(mut self, place: Place) -> Self {
        self.place.get_or_insert(place);
        self
    }

    pub(crate) fn about(mut self, word: &str) -> Self {
        self.word = Some(hidden(word));
        self
    }

    pub(super) fn with_code(mut self, code: Code) -> Self {
        self.code = code.name().into();
        self
    }

    /// Puts `context` before the message.
    pub(crate) fn within(mut self, context: impl Display) -> Self {
        self.message = format!("{}: {}", hidden(context), self.message);
        self
    }

    /// The help goes before the details, so that the first line says all.
    fn text(&self) -> String {
        let end = self.message.find('\n').unwrap_or(self.message.len());
        let (first, details) = self.message.split_at(end);
        match &self.help {
            Some(help) => format!("{first}; {help}{details}"),
            None => self.message.clone(),
        }
    }
}

impl Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = &self.place {
            write!(f, "{place}: ")?;
        }
        f.write_str(&self.text())
    }
}

impl From<String> for Diagnostic {
    fn from(warning: String) -> Self {
        Self::new(Severity::Warning, Code::Other, warning)
    }
}
