//! HIP functions that look like twins of unsupported ones.

use std::collections::HashMap;

use itertools::Itertools;
use serde::Serialize;

use crate::model::Name;
use crate::model::release::Release;
use crate::model::rules::{Libraries, Library};
use crate::shim::surface::Export;

/// How alike two names must be, from 0 to 1, after the library's prefix.
const LIKENESS: f64 = 0.7;

/// A HIP function whose name is near that of an unsupported one.
#[derive(Debug, Serialize)]
pub struct Lead {
    pub cuda: Name,
    pub hip: Name,
}

/// The number of parameters, and the stem's first letter, which is the precision or the verb.
type LengthAndLetter = (usize, Option<char>);

/// One HIP library's functions in one release.
pub struct Candidates<'a> {
    libraries: &'a Libraries,
    library: &'a Library,
    /// Each name after its stem.
    by_length_and_letter: HashMap<LengthAndLetter, Vec<(String, &'a Name)>>,
}

impl<'a> Candidates<'a> {
    pub fn new(libraries: &'a Libraries, library: &'a Library, release: &'a Release) -> Self {
        let api = release.apis.get(&library.name);
        let functions = api.into_iter().flat_map(|api| &api.declarations.functions);
        let keyed = functions.map(|(name, hip)| {
            let stem = stem(library, name);
            ((hip.params.len(), stem.chars().next()), (stem, name))
        });
        Self { libraries, library, by_length_and_letter: keyed.into_group_map() }
    }

    /// The HIP function with as many parameters and the nearest name, if it is near enough.
    pub fn lead(&self, export: &Export) -> Option<Lead> {
        let twin = self.libraries.twin_names(self.library, &export.cuda).next()?;
        let wanted = stem(self.library, &twin);
        let key = (export.signature.params.len(), wanted.chars().next());
        let (likeness, hip) = (self.by_length_and_letter.get(&key)?.iter())
            // HIP's name must drop, not swap, letters.
            .filter(|(stem, _)| is_within(stem, &wanted) || is_within(&wanted, stem))
            .map(|(stem, name)| (strsim::normalized_levenshtein(stem, &wanted), *name))
            .max_by(|a, b| a.0.total_cmp(&b.0))?;
        (likeness >= LIKENESS).then(|| Lead { cuda: export.name.clone(), hip: hip.clone() })
    }
}

/// A HIP name in lower case, without its library's prefix.
fn stem(library: &Library, name: &str) -> String {
    name.strip_prefix(&library.hip.title.to_lowercase()).unwrap_or(name).to_lowercase()
}

/// Whether `long` has the letters of `short`, in order.
fn is_within(short: &str, long: &str) -> bool {
    let mut letters = long.chars();
    short.chars().all(|letter| letters.contains(&letter))
}
