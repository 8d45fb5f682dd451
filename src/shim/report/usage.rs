//! Where a source tree uses which names.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::base::diag::{Result, Warnings, bail, warning};
use crate::base::lexer::{NOT_TEXT, Places, SAVE_AS_UTF8, Syntax, Token, read_if_text, tokens};
use crate::base::listing::Listing;
use crate::base::marks::BANNER;
use crate::model::rules::cuda_prefixes;
use crate::model::{Map, Name};

/// By name, each `file:line`.
pub type Usage = Map<Name, Vec<String>>;

#[derive(Default)]
pub struct Scan {
    pub usage: Usage,
    /// Calls that look like CUDA's, but are none of the names looked for.
    pub other_calls: Usage,
    pub warnings: Warnings,
}

/// Walks `roots` as git would, honouring `.gitignore`, and finds the `names` in code.
pub fn find_usage(roots: &[PathBuf], names: &FxHashSet<&str>) -> Result<Scan> {
    let mut files = Vec::new();
    let mut scan = Scan::default();
    for root in roots {
        if root.is_file() {
            files.push(root.clone());
            continue;
        }
        let listing = Listing::of(root, false, None)?;
        let names = listing.files.iter().merge(&listing.links);
        let sources = names.filter(|name| Syntax::of(name).is_some()).map(|name| root.join(name));
        files.extend(sources.filter(|path| path.is_file()));
        scan.warnings.extend(listing.warnings);
    }
    if files.is_empty() {
        bail!(
            NoSources,
            "there is no C, C++, CUDA, Rust or Python source in {}",
            roots.iter().map(|it| it.display()).join(", ")
        );
    }
    let found =
        files.par_iter().map(|file| Ok(read_if_text(file)?.map(|it| uses_in(file, &it, names))));
    for (file, uses) in std::iter::zip(&files, found.collect::<Result<Vec<_>>>()?) {
        if uses.is_none() {
            scan.warnings.push(warning!(
                UnreadableSource,
                "{} was left out: {NOT_TEXT}",
                file.display(),
                help = "{SAVE_AS_UTF8}"
            ));
        }
        for (name, place) in uses.into_iter().flatten() {
            let is_known = names.contains(name.as_str());
            let all = if is_known { &mut scan.usage } else { &mut scan.other_calls };
            all.entry(name).or_default().push(place);
        }
    }
    Ok(scan)
}

fn uses_in(file: &Path, source: &[u8], names: &FxHashSet<&str>) -> Vec<(Name, String)> {
    // A shim mentions every name, and uses none.
    if String::from_utf8_lossy(&source[..source.len().min(64)]).contains(BANNER) {
        return Vec::new();
    }
    let stems = cuda_prefixes().collect_vec();
    let looks_like_cuda = |name: &str| {
        name.find(char::is_uppercase).is_some_and(|capital| stems.contains(&&name[..capital]))
    };
    let mut places = Places::new(source);
    let uses = tokens(source, Syntax::of(file).unwrap_or(Syntax::C)).filter_map(|token| {
        let Token::Identifier(span) = token else { return None };
        let name = std::str::from_utf8(&source[span.clone()]).ok()?;
        let is_call = || source[span.end..].trim_ascii_start().starts_with(b"(");
        if !(names.contains(name) || looks_like_cuda(name) && is_call()) {
            return None;
        }
        let line = places.line(source, span.start);
        Some((Name::from(name), format!("{}:{line}", file.display())))
    });
    uses.dedup().collect()
}
