//! Finds the identifiers in source text, apart from those in comments and literals.

pub mod c;
mod places;
mod python;

use std::ops::Range;
use std::path::Path;

use itertools::Either;

pub use places::{Places, place_of};

use crate::base::diag::{Error, Result, bail};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Syntax {
    /// Also C++ and CUDA.
    C,
    Rust,
    /// Also Cython.
    Python,
}

impl Syntax {
    /// `None` if the extension is not that of a source file.
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "c" | "h" | "cc" | "hh" | "cpp" | "hpp" | "cxx" | "hxx" | "cu" | "cuh" | "hip"
            | "c++" | "h++" | "inl" | "inc" | "ipp" | "tcc" | "tpp" | "cuinc" => Some(Self::C),
            "rs" => Some(Self::Rust),
            "py" | "pyi" | "pyx" | "pxd" | "pxi" => Some(Self::Python),
            _ => None,
        }
    }
}

pub const NOT_TEXT: &str = "it holds NUL bytes, as UTF-16 and binary files do";
pub const SAVE_AS_UTF8: &str = "save it as UTF-8";

pub fn read_source(path: &Path) -> Result<Vec<u8>> {
    match read_if_text(path)? {
        Some(source) => Ok(source),
        None => bail!(UnreadableSource, "{}: {NOT_TEXT}", path.display(), help = "{SAVE_AS_UTF8}"),
    }
}

/// Any encoding that keeps ASCII as it is will do.
pub fn read_if_text(path: &Path) -> Result<Option<Vec<u8>>> {
    let source = std::fs::read(path).map_err(Error::io("read", path))?;
    Ok((!source.contains(&0)).then_some(source))
}

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Identifier(Range<usize>),
    /// A string literal, without its quotes.
    Text(Range<usize>),
}

pub fn tokens(source: &[u8], syntax: Syntax) -> impl Iterator<Item = Token> {
    let text = |span: Range<usize>| Token::Text(span.start + 1..span.end - 1);
    let of_c = move |c::Lexeme { kind, span }| match (kind, &source[span.clone()]) {
        (c::Kind::Identifier, _) => Some(Token::Identifier(span)),
        (c::Kind::Text, [b'"', .., b'"']) => Some(text(span)),
        _ => None,
    };
    match syntax {
        Syntax::C => Either::Left(c::Lexer::new(source).filter_map(of_c)),
        Syntax::Rust => Either::Left(c::Lexer::new(source).with_lifetimes().filter_map(of_c)),
        Syntax::Python => Either::Right(python::tokens(source)),
    }
}

pub fn c_identifiers(code: &str) -> impl Iterator<Item = Range<usize>> {
    tokens(code.as_bytes(), Syntax::C).filter_map(|token| match token {
        Token::Identifier(span) => Some(span),
        Token::Text(_) => None,
    })
}

/// `replacement` gets each identifier of the C `code`, and all the text before it.
pub fn replace_identifiers(
    code: &str,
    replacement: impl Fn(&str, &str) -> Option<String>,
) -> String {
    let (mut replaced, mut done) = (String::with_capacity(code.len()), 0);
    for span in c_identifiers(code) {
        if let Some(new) = replacement(&code[span.clone()], &code[..span.start]) {
            replaced.extend([&code[done..span.start], &new]);
            done = span.end;
        }
    }
    replaced + &code[done..]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn identifiers(source: &str, syntax: Syntax) -> Vec<&str> {
        let spans = tokens(source.as_bytes(), syntax).filter_map(|token| match token {
            Token::Identifier(span) => Some(span),
            Token::Text(_) => None,
        });
        spans.map(|span| &source[span]).collect()
    }

    #[test]
    fn comments_and_literals_hide_what_is_in_them() {
        let c =
            "a /* b **/ c // d \\\n e\n\"f\\\"\" '\"' g 1'000x 0x1f '\\'' h 'i j' R\"x(\")x\" k";
        assert_eq!(identifiers(c, Syntax::C), ["a", "c", "g", "h", "k"]);
        assert_eq!(identifiers("&'a b, &'c d, '\"' e", Syntax::Rust), ["a", "b", "c", "d", "e"]);
        let python = "a # b\n'c' \"\"\"d \"e\"\nf\"\"\" g // h";
        assert_eq!(identifiers(python, Syntax::Python), ["a", "g", "h"]);
    }
}
