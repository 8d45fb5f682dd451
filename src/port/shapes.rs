//! The little that the order of tokens tells without parsing.

use std::ops::Range;

use super::code::Code;
use crate::base::lexer::c::Kind;

/// No real call is longer. It bounds the search for a parenthesis that is never closed.
pub const LONGEST_CALL: usize = 1000;

const LEADS_A_TYPE: &str = "const volatile struct enum union class typedef typename using new sizeof static extern friend operator return";

impl<'a> Code<'a> {
    /// Whether this is the name in `#define NAME`.
    pub fn is_defined(&self, index: usize) -> bool {
        self.text(index, -1) == b"define" && self.kind(index, -2) == Some(Kind::Directive)
    }

    /// Whether this is the `include` of `#include MACRO`.
    pub fn is_computed_include(&self, index: usize) -> bool {
        self.kind(index, -1) == Some(Kind::Directive)
            && self.kind(index, 1) == Some(Kind::Identifier)
    }

    /// The tokens after `index`, up to the end of its directive.
    pub fn rest_of_directive(&self, index: usize) -> impl Iterator<Item = &'a [u8]> {
        let rest = self.tokens[index + 1..].iter().take_while(|it| it.kind != Kind::LineEnd);
        rest.map(|token| &self.source[token.span()])
    }

    /// The `a` of `a::name`; empty for `::name`.
    pub fn qualifier(&self, index: usize) -> Option<&'a [u8]> {
        let is_named = self.kind(index, -3) == Some(Kind::Identifier);
        let name = if is_named { self.text(index, -3) } else { &[] };
        (self.text(index, -1) == b":" && self.text(index, -2) == b":").then_some(name)
    }

    pub fn qualifies(&self, index: usize) -> bool {
        self.text(index, 1) == b":" && self.text(index, 2) == b":"
    }

    pub fn is_member(&self, index: usize) -> bool {
        matches!((self.text(index, -2), self.text(index, -1)), (_, b".") | (b"-", b">"))
    }

    /// Whether it is the `name` of `Type name = ...`, `Type *name;` and their like.
    pub fn declares_variable(&self, index: usize) -> bool {
        let step = if matches!(self.text(index, -1), b"*" | b"&") { -2 } else { -1 };
        self.kind(index, step) == Some(Kind::Identifier)
            && !LEADS_A_TYPE.split(' ').any(|it| it.as_bytes() == self.text(index, step))
            && !self.is_in_typedef(index)
            && matches!(self.text(index, 1), b"=" | b";" | b"," | b")" | b"[")
    }

    /// Whether it is the `name` of `#define name` or of `Type name(`.
    pub fn declares_function(&self, index: usize) -> bool {
        let follows_type = self.kind(index, -1) == Some(Kind::Identifier)
            && !matches!(self.text(index, -1), b"return" | b"else" | b"do");
        self.is_defined(index) || follows_type && self.text(index, 1) == b"("
    }

    /// Whether it is the `name` of `name(...) {`.
    pub fn has_body(&self, index: usize) -> bool {
        let close = self.arguments(index + 1).map(|it| it.last().map_or(index + 2, |it| it.end));
        close.is_some_and(|close| matches!(self.text(close, 1), b"{" | b"noexcept"))
    }

    /// Whether it is the `name` of `typedef other name;` or `auto name = other;`.
    pub fn is_alias_of(&self, index: usize, other: &[u8]) -> bool {
        let is_declared = self.kind(index, -1) == Some(Kind::Identifier);
        let is_typedef = self.text(index, -1) == other && self.is_in_typedef(index);
        is_typedef || is_declared && self.text(index, 1) == b"=" && self.text(index, 2) == other
    }

    /// The `Alias` of `typedef Type Alias;` or `using Alias = Type;`, given the `Type`.
    pub fn alias(&self, index: usize) -> Option<&'a [u8]> {
        match (self.text(index, -3), self.text(index, -1)) {
            (_, b"typedef") => Some(self.text(index, 1)),
            (b"using", b"=") => Some(self.text(index, -2)),
            _ => None,
        }
    }

    /// Whether it stands where no type can.
    pub fn is_value(&self, index: usize) -> bool {
        self.is_member(index)
            || matches!(self.text(index, 1), b"=" | b"!")
            || self.text(index, -1) == b"return" && self.text(index, 1) == b";"
    }

    pub fn has_function(&self, name: &[u8]) -> bool {
        (0..self.tokens.len()).any(|at| self.text(at, 0) == name && self.declares_function(at))
    }

    fn is_in_typedef(&self, index: usize) -> bool {
        (1..=5)
            .map(|back| self.text(index, -back))
            .take_while(|it| *it != b";")
            .any(|it| it == b"typedef")
    }

    /// Where the `struct` of `struct Name x` starts, if only spaces lie between the two.
    pub fn keyword_before(&self, index: usize) -> Option<usize> {
        let (keyword, name) =
            (self.tokens[index.checked_sub(1)?].span(), self.tokens[index].span());
        let is_keyword = matches!(self.text(index, -1), b"struct" | b"enum" | b"union");
        let is_adjacent = self.source[keyword.end..name.start].iter().all(|it| b" \t".contains(it));
        let declares = matches!(self.text(index, 1), b";" | b"{");
        (is_keyword && is_adjacent && !declares).then_some(keyword.start)
    }

    /// Whether it stands where only a type can.
    pub fn is_used_as_type(&self, index: usize) -> bool {
        self.kind(index, 1) == Some(Kind::Identifier)
            || matches!(self.text(index, -1), b"enum" | b"struct" | b"const")
    }

    /// Whether it is the type of `(T)value`, `static_cast<T>(value)` or `T(value)`.
    pub fn is_cast(&self, index: usize) -> bool {
        let before = if self.text(index, -1) == b"enum" { -2 } else { -1 };
        match (self.text(index, before), self.text(index, 1)) {
            (b"(", b")") => {
                let is_operand = matches!(
                    self.kind(index, 2),
                    Some(Kind::Identifier | Kind::Number | Kind::Punctuation(b'('))
                );
                is_operand && !matches!(self.text(index, 2), b"const" | b"noexcept")
            }
            (b"<", b">") => self.text(index, before - 1) == b"static_cast",
            (_, b"(") => self.text(index, 2) != b"*",
            _ => false,
        }
    }

    /// The tokens of each argument in the parentheses that open at `open`.
    pub fn arguments(&self, open: usize) -> Option<Vec<Range<usize>>> {
        self.kind(open, 0).filter(|kind| *kind == Kind::Punctuation(b'('))?;
        let (mut arguments, mut start, mut depth) = (Vec::new(), open + 1, 0);
        for (index, token) in self.tokens.iter().enumerate().skip(start).take(LONGEST_CALL) {
            match token.kind {
                Kind::Punctuation(b'(' | b'[' | b'{') => depth += 1,
                Kind::Punctuation(b')') if depth == 0 => {
                    arguments.extend((index > open + 1).then_some(start..index));
                    return Some(arguments);
                }
                Kind::Punctuation(b')' | b']' | b'}') => depth -= 1,
                Kind::Punctuation(b',') if depth == 0 => {
                    arguments.push(start..index);
                    start = index + 1;
                }
                _ => {}
            }
        }
        None
    }
}
