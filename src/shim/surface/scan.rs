//! The names that a host project's files declare or use.

use std::ops::Range;
use std::path::{Path, PathBuf};

use crate::base::diag::{Code, Place, Result, bail};
use crate::base::lexer::{Syntax, Token, place_of, read_source, tokens};
use crate::model::{Map, Name};

pub type Mentions = Map<Name, Mention>;

#[derive(Default)]
pub struct Mention {
    first_call: Option<CallSite>,
    is_own_macro: bool,
}

pub struct CallSite {
    file: PathBuf,
    span: Range<usize>,
}

impl CallSite {
    /// Reads the file again, which only an error needs.
    pub fn place(&self) -> Result<Place> {
        Ok(place_of(&self.file, &read_source(&self.file)?, self.span.clone()))
    }
}

impl Mention {
    /// Where the name is first called or declared as a function, unless some file makes it a macro.
    pub fn call_site(&self) -> Option<&CallSite> {
        self.first_call.as_ref().filter(|_| !self.is_own_macro)
    }
}

/// The files under `base` that `pattern` matches, less `outputs`: those would select themselves.
pub fn matching_files(base: &Path, pattern: &str, outputs: &[&PathBuf]) -> Result<Vec<PathBuf>> {
    let full = Path::new(&glob::Pattern::escape(&base.to_string_lossy())).join(pattern);
    let paths =
        glob::glob(&full.to_string_lossy()).map_err(Code::InvalidSelection.within(pattern))?;
    let outputs: Vec<_> = outputs.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let mut files: Vec<_> =
        paths.collect::<Result<_, _>>().map_err(Code::InvalidSelection.within(pattern))?;
    let named = base.join(pattern);
    files.retain(|path| path.is_file());
    if files.is_empty() {
        bail!(NoSources, "`select_from` names {}, and there is no such file", named.display());
    }
    files.retain(|path| !path.canonicalize().is_ok_and(|it| outputs.contains(&it)));
    if files.is_empty() {
        bail!(
            WouldOverwrite,
            "`select_from` names {}, which hipshim would write over",
            named.display()
        );
    }
    Ok(files)
}

pub fn scan(path: &Path, mentions: &mut Mentions) -> Result<()> {
    let source = read_source(path)?;

    for token in tokens(&source, Syntax::of(path).unwrap_or(Syntax::C)) {
        // A string may name a symbol: for dlsym, or as Cython's name for it in C.
        let (Token::Identifier(span) | Token::Text(span)) = &token;
        let name = Name::from(String::from_utf8_lossy(&source[span.clone()]));
        let mention = mentions.entry(name).or_default();
        mention.is_own_macro |= source[..span.start].trim_ascii_end().ends_with(b"define");
        let is_call = source[span.end..].trim_ascii_start().starts_with(b"(");
        if is_call && mention.first_call.is_none() {
            mention.first_call = Some(CallSite { file: path.into(), span: span.clone() });
        }
    }
    Ok(())
}
