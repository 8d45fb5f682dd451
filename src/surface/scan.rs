//! The names that a host project's files declare or use.

use std::path::{Path, PathBuf};

use crate::diag::{Error, Result, bail};
use crate::lexer::{Syntax, Token, read_source, tokens};
use crate::model::{Map, Name};

/// Where a name first stands, for names that are called or declared as functions.
pub type Mentions = Map<Name, Option<String>>;

/// The files under `base` that `pattern` matches, less `outputs`: those would select themselves.
pub fn matching_files(base: &Path, pattern: &str, outputs: &[&PathBuf]) -> Result<Vec<PathBuf>> {
    let full = Path::new(&glob::Pattern::escape(&base.to_string_lossy())).join(pattern);
    let paths = glob::glob(&full.to_string_lossy()).map_err(Error::within(pattern))?;
    let outputs: Vec<_> = outputs.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let mut files: Vec<_> = paths.collect::<Result<_, _>>().map_err(Error::within(pattern))?;
    files.retain(|path| {
        path.is_file() && !path.canonicalize().is_ok_and(|it| outputs.contains(&it))
    });
    if files.is_empty() {
        bail!("`select_from` names {}, and there is no such file", base.join(pattern).display());
    }
    Ok(files)
}

pub fn scan(path: &Path, mentions: &mut Mentions) -> Result<()> {
    let source = read_source(path)?;
    let (mut line, mut counted) = (1, 0);
    let mut own_macros = Vec::new();
    for token in tokens(&source, Syntax::of(path).unwrap_or(Syntax::C)) {
        // A string may name a symbol: for dlsym, or as Cython's name for it in C.
        let (Token::Identifier(span) | Token::Text(span)) = &token;
        let name = Name::from(String::from_utf8_lossy(&source[span.clone()]));
        if source[..span.start].trim_ascii_end().ends_with(b"define") {
            own_macros.push(name.clone());
        }
        let is_call =
            source[span.end..].trim_ascii_start().starts_with(b"(") && !own_macros.contains(&name);
        let place = mentions.entry(name).or_default();
        if is_call && place.is_none() {
            line += source[counted..span.start].iter().filter(|&&byte| byte == b'\n').count();
            counted = span.start;
            *place = Some(format!("{}:{line}", path.display()));
        }
    }
    Ok(())
}
