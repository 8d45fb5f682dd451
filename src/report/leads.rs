//! HIP functions that look like twins of unsupported ones.

use itertools::Itertools;
use serde::Serialize;

use crate::catalog::Catalog;
use crate::model::Name;
use crate::plan::{FunctionPlan, LibraryPlan};
use crate::release::Release;

/// How alike two names must be, from 0 to 1, after the library's prefix.
const LIKENESS: f64 = 0.7;

#[derive(Debug, Serialize)]
pub struct Lead {
    pub cuda: Name,
    pub hip: Name,
}

/// The HIP function with as many parameters and the nearest name, if it is near enough.
pub fn lead(
    catalog: &Catalog,
    own: &LibraryPlan<'_>,
    function: &FunctionPlan,
    release: &Release,
) -> Option<Lead> {
    let export = &function.export;
    let prefix = own.library.hip.title.to_lowercase();
    let stem = |name: &str| name.strip_prefix(&prefix).unwrap_or(name).to_lowercase();
    let wanted = stem(&catalog.libraries.twin_names(own.library, &export.cuda).next()?);
    let functions = release.apis.get(&own.library.name)?.declarations.functions.iter();
    let (likeness, hip) = functions
        .filter(|(_, hip)| hip.params.len() == export.signature.params.len())
        .map(|(name, _)| (stem(name), name))
        // The first letter is the precision, or the verb; and HIP's name must drop, not swap, letters.
        .filter(|(stem, _)| {
            stem.get(..1) == wanted.get(..1)
                && (is_within(stem, &wanted) || is_within(&wanted, stem))
        })
        .map(|(stem, name)| (strsim::normalized_levenshtein(&stem, &wanted), name))
        .max_by(|a, b| a.0.total_cmp(&b.0))?;
    (likeness >= LIKENESS).then(|| Lead { cuda: export.name.clone(), hip: hip.clone() })
}

/// Whether `long` has the letters of `short`, in order.
fn is_within(short: &str, long: &str) -> bool {
    let mut letters = long.chars();
    short.chars().all(|letter| letters.contains(&letter))
}
