//! The warnings of one job.

use std::ops::Deref;

use serde::ser::{Serialize, SerializeMap, Serializer};

use super::Diagnostic;

/// Warnings, for the caller to show. It reads as a `[String]` of their texts, and
/// [`Warnings::diagnostics`] gives their codes, places and help.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Warnings {
    texts: Vec<String>,
    diagnostics: Vec<Diagnostic>,
}

impl Warnings {
    /// In the order of the texts.
    pub fn diagnostics(&self) -> &[Diagnostic] {
        &self.diagnostics
    }

    /// Adds one.
    pub fn push(&mut self, warning: impl Into<Diagnostic>) {
        let diagnostic = warning.into();
        self.texts.push(diagnostic.to_string());
        self.diagnostics.push(diagnostic);
    }

    /// Adds several.
    pub fn extend(&mut self, more: impl Into<Self>) {
        self.append(&mut more.into());
    }

    /// Moves those of `more` here.
    pub fn append(&mut self, more: &mut Self) {
        self.texts.append(&mut more.texts);
        self.diagnostics.append(&mut more.diagnostics);
    }

    /// For `#[serde(flatten, serialize_with)]`: the fields `warnings` and `diagnostics`.
    pub(crate) fn in_both_forms<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("warnings", &self.texts)?;
        map.serialize_entry("diagnostics", &self.diagnostics)?;
        map.end()
    }
}

impl Serialize for Warnings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.texts.serialize(serializer)
    }
}

impl Deref for Warnings {
    type Target = [String];

    fn deref(&self) -> &[String] {
        &self.texts
    }
}

impl<T: Into<Diagnostic>> FromIterator<T> for Warnings {
    fn from_iter<I: IntoIterator<Item = T>>(warnings: I) -> Self {
        let mut all = Self::default();
        warnings.into_iter().for_each(|warning| all.push(warning));
        all
    }
}

impl<T: Into<Diagnostic>> From<Vec<T>> for Warnings {
    fn from(warnings: Vec<T>) -> Self {
        Self::from_iter(warnings)
    }
}

impl IntoIterator for Warnings {
    type Item = String;
    type IntoIter = std::vec::IntoIter<String>;

    fn into_iter(self) -> Self::IntoIter {
        self.texts.into_iter()
    }
}

impl<'a> IntoIterator for &'a Warnings {
    type Item = &'a String;
    type IntoIter = std::slice::Iter<'a, String>;

    fn into_iter(self) -> Self::IntoIter {
        self.texts.iter()
    }
}
