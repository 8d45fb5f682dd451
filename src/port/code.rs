//! A file's tokens.

use std::borrow::Cow;
use std::ops::Range;

use memchr::memmem;

use crate::base::diag::{Result, bail};
use crate::base::lexer::c::{Kind, Lexeme, Lexer, text_start};

/// In a comment, leaves its line as it is, with no diagnostic.
const KEEP: &str = "hipshim: keep";

/// Half the size of a [`Lexeme`]: a file's tokens take more memory than its text.
pub struct Token {
    pub kind: Kind,
    start: u32,
    end: u32,
}

impl Token {
    fn new(Lexeme { kind, span }: Lexeme) -> Self {
        Self { kind, start: span.start as u32, end: span.end as u32 }
    }

    pub fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

pub struct Code<'a> {
    pub source: &'a [u8],
    /// Without comments, and without the text of `#error`. Of line ends, those of directives.
    pub tokens: Vec<Token>,
    /// The start of the line on which the code begins.
    pub first_line: usize,
    /// The lines to keep, in order.
    kept: Vec<Range<usize>>,
}

impl<'a> Code<'a> {
    pub fn new(source: &'a [u8]) -> Result<Self> {
        if u32::try_from(source.len()).is_err() {
            bail!(
                UnreadableSource,
                "it is larger than 4 GiB",
                help = "split it, or leave it out with `--exclude`"
            );
        }
        let mut line = text_start(source);
        let tokens = Vec::with_capacity(source.len() / 5);
        let mut code = Self { source, tokens, first_line: line, kept: Vec::new() };
        let keep = memmem::Finder::new(KEEP);
        let (mut directive, mut is_message, mut is_kept) = (None, false, false);
        for token in Lexer::new(source) {
            match token.kind {
                Kind::Comment => is_kept |= keep.find(&source[token.span]).is_some(),
                Kind::LineEnd => {
                    code.kept.extend(is_kept.then_some(line..token.span.start));
                    (line, is_message, is_kept) = (token.span.end, false, false);
                    if code.tokens.is_empty() {
                        code.first_line = line;
                    }
                    code.tokens.extend(directive.take().map(|_| Token::new(token)));
                }
                _ if is_message => {}
                kind => {
                    if kind == Kind::Directive {
                        directive = Some(code.tokens.len());
                    } else if directive.is_some_and(|start| start + 1 == code.tokens.len()) {
                        is_message = matches!(&source[token.span.clone()], b"error" | b"warning");
                    }
                    code.tokens.push(Token::new(token));
                }
            }
        }
        code.kept.extend(is_kept.then_some(line..source.len()));
        Ok(code)
    }

    /// The kind of the token `step` places after `index`.
    pub fn kind(&self, index: usize, step: isize) -> Option<Kind> {
        Some(self.tokens.get(index.checked_add_signed(step)?)?.kind)
    }

    /// The text of the token `step` places after `index`; empty if there is none.
    pub fn text(&self, index: usize, step: isize) -> &'a [u8] {
        let token = index.checked_add_signed(step).and_then(|index| self.tokens.get(index));
        token.map_or(&[], |token| &self.source[token.span()])
    }

    /// An identifier as the compiler reads it, with its lines joined.
    pub fn name(&self, index: usize) -> Cow<'a, [u8]> {
        match self.text(index, 0) {
            text if text.contains(&b'\\') => {
                text.iter().copied().filter(|byte| !b"\\ \t\r\n".contains(byte)).collect()
            }
            text => text.into(),
        }
    }

    pub fn is_kept(&self, index: usize) -> bool {
        let at = self.tokens[index].span().start;
        let line = self.kept.get(self.kept.partition_point(|line| line.end <= at));
        line.is_some_and(|line| line.contains(&at))
    }

    pub fn has_word(&self, word: &[u8]) -> bool {
        (0..self.tokens.len()).any(|index| self.text(index, 0) == word)
    }

    pub fn has_kernels(&self) -> bool {
        let launches = |token: &Token| self.source[token.span().start..].starts_with(b"<<<");
        self.has_word(b"__global__") || self.tokens.iter().any(launches)
    }
}
