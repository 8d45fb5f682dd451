//! Cuts C, C++ and CUDA source into preprocessing tokens, in any encoding that keeps ASCII as it is.

use std::ops::Range;

use memchr::{memchr, memchr2, memmem};

const BYTE_ORDER_MARK: &[u8] = b"\xef\xbb\xbf";
const RAW_PREFIXES: [&[u8]; 5] = [b"R", b"LR", b"uR", b"UR", b"u8R"];
const LONGEST_RAW_DELIMITER: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It may hold a backslash and a line end, which join two lines.
    Identifier,
    Number,
    /// A string literal, raw or not.
    Text,
    Character,
    Comment,
    /// The `#` that starts a directive.
    Directive,
    /// `<file>` or `"file"` after `#include` or `__has_include(`.
    HeaderName,
    /// `##`.
    Paste,
    LineEnd,
    Punctuation(u8),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lexeme {
    pub kind: Kind,
    pub span: Range<usize>,
}

/// What the last tokens make of the next one.
#[derive(Clone, Copy, PartialEq)]
enum Expecting {
    Anything,
    DirectiveOrCode,
    DirectiveName,
    HeaderParenthesis,
    HeaderName,
}

pub struct Lexer<'a> {
    source: &'a [u8],
    at: usize,
    expecting: Expecting,
    has_lifetimes: bool,
}

/// Where the text begins, after any byte-order mark.
pub fn text_start(source: &[u8]) -> usize {
    if source.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 }
}

/// The length of the line end that `text` starts with. Compilers take a lone CR for one too.
pub fn line_end(text: &[u8]) -> usize {
    match text {
        [b'\r', b'\n', ..] => 2,
        [b'\r' | b'\n', ..] => 1,
        _ => 0,
    }
}

fn continues_name(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$' | 0x80..)
}

impl<'a> Lexer<'a> {
    pub fn new(source: &'a [u8]) -> Self {
        let expecting = Expecting::DirectiveOrCode;
        Self { source, at: text_start(source), expecting, has_lifetimes: false }
    }

    /// For Rust, where a quote may start a lifetime.
    pub fn with_lifetimes(self) -> Self {
        Self { has_lifetimes: true, ..self }
    }

    fn byte(&self, at: usize) -> u8 {
        self.source.get(at).copied().unwrap_or(0)
    }

    /// The first place from `at` on that is not a backslash joining two lines.
    fn past_splices(&self, mut at: usize) -> usize {
        while self.byte(at) == b'\\' {
            let rest = &self.source[at + 1..];
            let blanks = rest.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count();
            match line_end(&rest[blanks..]) {
                0 => break,
                length => at += 1 + blanks + length,
            }
        }
        at
    }

    fn end_of_name(&self, mut at: usize) -> usize {
        loop {
            at += self.source[at..].iter().take_while(|&&byte| continues_name(byte)).count();
            match self.past_splices(at) {
                next if continues_name(self.byte(next)) => at = next,
                _ => return at,
            }
        }
    }

    fn end_of_number(&self, mut at: usize) -> usize {
        loop {
            at = self.end_of_name(at);
            match (self.byte(at - 1), self.byte(at)) {
                (_, b'.') | (b'e' | b'E' | b'p' | b'P', b'+' | b'-') => at += 1,
                (_, b'\'') if self.byte(at + 1).is_ascii_alphanumeric() => at += 1,
                _ => return at,
            }
        }
    }

    /// As in a compiler, a literal that is never closed ends with its line.
    fn end_of_literal(&self, mut at: usize, quote: u8) -> usize {
        let mut is_escaped = false;
        loop {
            at = self.past_splices(at);
            match self.source.get(at) {
                None | Some(b'\n' | b'\r') => return at,
                Some(&byte) if byte == quote && !is_escaped => return at + 1,
                Some(&byte) => is_escaped = byte == b'\\' && !is_escaped,
            }
            at += 1;
        }
    }

    /// `None` unless a delimiter and a parenthesis follow the quote at `at`.
    fn end_of_raw_text(&self, at: usize) -> Option<usize> {
        let rest = self.source[at..].strip_prefix(b"\"")?;
        let length = memchr(b'(', &rest[..rest.len().min(LONGEST_RAW_DELIMITER + 1)])?;
        if rest[..length].iter().any(|byte| byte.is_ascii_whitespace() || b")\\".contains(byte)) {
            return None;
        }
        let closing = [b")", &rest[..length], b"\""].concat();
        let found = memmem::find(&rest[length..], &closing);
        Some(found.map_or(self.source.len(), |offset| at + 1 + length + offset + closing.len()))
    }

    fn end_of_line(&self, mut at: usize) -> usize {
        while let Some(length) = memchr2(b'\n', b'\r', &self.source[at..]) {
            let last = self.source[at..at + length].iter().rposition(|it| !b" \t".contains(it));
            match last.map(|last| at + last).filter(|&last| self.source[last] == b'\\') {
                Some(backslash) => at = self.past_splices(backslash),
                None => return at + length,
            }
        }
        self.source.len()
    }

    fn end_of_block_comment(&self, mut at: usize) -> usize {
        while let Some(offset) = memchr(b'*', &self.source[at..]) {
            at = self.past_splices(at + offset + 1);
            if self.byte(at) == b'/' {
                return at + 1;
            }
        }
        self.source.len()
    }

    fn end_of_header_name(&self, start: usize) -> Option<usize> {
        let closing = if self.byte(start) == b'<' { b'>' } else { b'"' };
        let rest = &self.source[start + 1..];
        let length = rest.iter().position(|&it| it == closing || b"<\r\n".contains(&it))?;
        (rest[length] == closing).then_some(start + length + 2)
    }

    fn token(&self, start: usize) -> (Kind, usize) {
        let second = self.past_splices(start + 1);
        let first = self.source[start];
        if matches!(first, b'<' | b'"')
            && self.expecting == Expecting::HeaderName
            && let Some(end) = self.end_of_header_name(start)
        {
            return (Kind::HeaderName, end);
        }
        match (first, self.byte(second)) {
            (b'\n' | b'\r', _) => (Kind::LineEnd, start + line_end(&self.source[start..])),
            (b'0'..=b'9', _) | (b'.', b'0'..=b'9') => (Kind::Number, self.end_of_number(start + 1)),
            (b'/', b'/') => (Kind::Comment, self.end_of_line(second)),
            (b'/', b'*') => (Kind::Comment, self.end_of_block_comment(second + 1)),
            (b'"', _) => (Kind::Text, self.end_of_literal(start + 1, first)),
            (b'\'', next)
                if !self.has_lifetimes || next == b'\\' || self.byte(start + 2) == b'\'' =>
            {
                (Kind::Character, self.end_of_literal(start + 1, first))
            }
            (b'#', b'#') => (Kind::Paste, second + 1),
            (b'#', _) if self.expecting == Expecting::DirectiveOrCode => {
                (Kind::Directive, start + 1)
            }
            _ if continues_name(first) => {
                let end = self.end_of_name(start);
                let is_raw =
                    self.byte(end) == b'"' && RAW_PREFIXES.contains(&&self.source[start..end]);
                match is_raw.then(|| self.end_of_raw_text(end)).flatten() {
                    Some(end) => (Kind::Text, end),
                    None => (Kind::Identifier, end),
                }
            }
            _ => (Kind::Punctuation(first), start + 1),
        }
    }

    fn expecting_after(&self, kind: Kind, text: &[u8]) -> Expecting {
        match (self.expecting, kind, text) {
            (unchanged, Kind::Comment, _) => unchanged,
            (_, Kind::LineEnd, _) => Expecting::DirectiveOrCode,
            (_, Kind::Directive, _) => Expecting::DirectiveName,
            (Expecting::DirectiveName, _, b"include" | b"include_next" | b"import")
            | (Expecting::HeaderParenthesis, _, b"(") => Expecting::HeaderName,
            (_, _, b"__has_include" | b"__has_include_next") => Expecting::HeaderParenthesis,
            _ => Expecting::Anything,
        }
    }
}

impl Iterator for Lexer<'_> {
    type Item = Lexeme;

    fn next(&mut self) -> Option<Lexeme> {
        let mut start = self.past_splices(self.at);
        while matches!(self.source.get(start)?, b' ' | b'\t' | 0x0b | 0x0c) {
            start = self.past_splices(start + 1);
        }
        let (kind, end) = self.token(start);
        self.expecting = self.expecting_after(kind, &self.source[start..end]);
        self.at = end;
        Some(Lexeme { kind, span: start..end })
    }
}
