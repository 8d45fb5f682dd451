//! Points a diagnostic at a part of a YAML file.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use super::nodes::Node;
use super::yaml::Yaml;
use crate::base::diag::{Diagnostic, Error, hide_secrets};

/// A part of a YAML file, by the keys and indices that lead to it. It is looked up only when a
/// diagnostic is placed. The default is in no file, and places nothing.
#[derive(Clone, Default)]
pub struct Spot {
    yaml: Option<Arc<Yaml>>,
    steps: Vec<Step>,
}

#[derive(Clone, Debug)]
enum Step {
    Key(String),
    Item(usize),
}

/// Leaves out the file's text, which may hold secrets.
impl fmt::Debug for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.steps.fmt(f)
    }
}

impl Spot {
    pub(crate) fn top(yaml: Yaml) -> Self {
        Self { yaml: Some(Arc::new(yaml)), steps: Vec::new() }
    }

    /// Of a library's rules: the one at `index` in `list`, such as `functions`.
    pub(crate) fn rule(&self, list: &str, index: usize) -> Self {
        self.key(list).item(index)
    }

    pub(crate) fn key(&self, key: &str) -> Self {
        self.then(Step::Key(key.into()))
    }

    pub(crate) fn item(&self, index: usize) -> Self {
        self.then(Step::Item(index))
    }

    fn then(&self, step: Step) -> Self {
        let mut spot = self.clone();
        spot.steps.push(step);
        spot
    }

    /// Points at the word that `diagnostic` is about, else at its key, else at the start of this.
    pub(crate) fn mark(&self, diagnostic: Diagnostic) -> Diagnostic {
        let Some((yaml, node)) = self.find() else { return diagnostic };
        let node = diagnostic.key.and_then(|key| node.get(key)).unwrap_or(node);
        let word = diagnostic.word.as_deref().and_then(|word| find_word(yaml, node, word));
        diagnostic.at(yaml.place(word.unwrap_or(node.span.clone())))
    }

    /// As [`Self::mark`], for an error.
    pub(crate) fn blame(&self, error: Error) -> Error {
        error.amend(|diagnostic| self.mark(diagnostic))
    }

    /// As [`Self::blame`], but only if the word is here: a flag may have replaced the value.
    pub(crate) fn blame_if_here(&self, error: Error) -> Error {
        let word = error.diagnostic().word;
        let is_here = |(_, node)| word.is_some_and(|word| scalar(node, &word).is_some());
        if self.find().is_some_and(is_here) { self.blame(error) } else { error }
    }

    fn find(&self) -> Option<(&Yaml, &Node)> {
        let yaml = self.yaml.as_deref()?;
        let node = self.steps.iter().try_fold(yaml.root()?, |node, step| match step {
            Step::Key(key) => node.get(key),
            Step::Item(index) => node.item(*index),
        });
        Some((yaml, node?))
    }
}

/// The nearest to the top wins, so that a library's name is found as a key before it is in a rule.
fn scalar<'a>(node: &'a Node, word: &str) -> Option<&'a Node> {
    let is_word = |node: &&Node| node.text().is_some_and(|text| hide_secrets(text) == word);
    node.entries().iter().map(|[key, _]| key).chain(node.all()).find(is_word)
}

fn find_word(yaml: &Yaml, node: &Node, word: &str) -> Option<Range<usize>> {
    let found = scalar(node, word)?;
    let text = found.text().filter(|text| !text.is_empty());
    // Without its quotes and its anchor, unless it is written with escapes.
    let bare = text.and_then(|text| {
        let start = found.span.start + yaml.text.get(found.span.clone())?.rfind(text)?;
        Some(start..start + text.len())
    });
    bare.or(Some(found.span.clone()))
}
