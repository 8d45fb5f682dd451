//! Where a source tree uses which names.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::diag::{Error, Result, bail};
use crate::lexer::{Syntax, Token, tokens};
use crate::model::{Map, Name};
use crate::render::BANNER;

/// By name, each `file:line`.
pub type Usage = Map<Name, Vec<String>>;

/// Walks `roots` as git would, honouring `.gitignore`, and finds the `names` in code.
pub fn find_usage(roots: &[PathBuf], names: &FxHashSet<&str>) -> Result<Usage> {
    let mut files = Vec::new();
    for root in roots {
        for entry in
            ignore::WalkBuilder::new(root).require_git(false).sort_by_file_path(Path::cmp).build()
        {
            let entry = entry.map_err(Error::within("cannot read the sources"))?;
            let is_source = entry.depth() == 0 || Syntax::of(entry.path()).is_some();
            if is_source && entry.path().is_file() {
                files.push(entry.into_path());
            }
        }
    }
    if files.is_empty() {
        bail!(
            "there is no C, C++, CUDA, Rust or Python source in {}",
            roots.iter().map(|it| it.display()).join(", ")
        );
    }
    let found: Vec<_> = files.par_iter().map(|file| uses_in(file, names)).collect::<Result<_>>()?;
    let mut usage = Usage::default();
    for (name, place) in found.into_iter().flatten() {
        usage.entry(name).or_default().push(place);
    }
    Ok(usage)
}

fn uses_in(file: &Path, names: &FxHashSet<&str>) -> Result<Vec<(Name, String)>> {
    let source = crate::lexer::read_source(file)?;
    // A shim mentions every name, and uses none.
    if String::from_utf8_lossy(&source[..source.len().min(64)]).contains(BANNER) {
        return Ok(Vec::new());
    }
    let (mut line, mut counted) = (1, 0);
    let uses =
        tokens(&source, Syntax::of(file).unwrap_or(Syntax::C)).into_iter().filter_map(|token| {
            let Token::Identifier(span) = token else { return None };
            let name = names.get(std::str::from_utf8(&source[span.clone()]).ok()?)?;
            line += source[counted..span.start].iter().filter(|&&byte| byte == b'\n').count();
            counted = span.start;
            Some((Name::from(*name), format!("{}:{line}", file.display())))
        });
    Ok(uses.dedup().collect())
}
