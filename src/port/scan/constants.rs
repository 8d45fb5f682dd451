//! A file's own definitions of CUDA's constants, which must not give HIP's names CUDA's numbers.

use std::ops::Range;

use itertools::Itertools;

use super::Scanner;
use crate::lexer::c::Kind;
use crate::plan::Rename;
use crate::port::code::Code;
use crate::port::shapes::LONGEST_CALL;
use crate::rules::{Concern, Role};

/// In tokens, from `enum` to its brace.
const LONGEST_ENUM_HEAD: usize = 12;

/// The conditionals that are open at some token, found in one pass.
struct Conditionals<'a> {
    code: &'a Code<'a>,
    read: usize,
    /// For each, the tokens of its conditions so far.
    open: Vec<Vec<&'a [u8]>>,
}

impl<'a> Conditionals<'a> {
    /// Whether a condition around `index` has a word that `matches`. Indices must ascend.
    fn test(&mut self, index: usize, matches: impl Fn(&[u8]) -> bool) -> bool {
        let code = self.code;
        for at in (self.read..index).filter(|&at| code.tokens[at].kind == Kind::Directive) {
            match (code.text(at, 1), self.open.last_mut()) {
                (b"if" | b"ifdef" | b"ifndef", _) => {
                    self.open.push(code.rest_of_directive(at + 1).collect());
                }
                (b"elif" | b"elifdef" | b"elifndef", Some(words)) => {
                    words.extend(code.rest_of_directive(at + 1));
                }
                (b"endif", _) => drop(self.open.pop()),
                _ => {}
            }
        }
        self.read = index;
        self.open.iter().flatten().any(|word| matches(word))
    }
}

impl Scanner<'_> {
    /// `enums` are the places of that keyword, and `known` those of CUDA's names. A name leaves
    /// `known` where it must stay, so that the rest of the program gets HIP's own definition.
    pub(super) fn constants(&mut self, enums: &[usize], known: &mut Vec<(usize, Rename)>) {
        let (code, names) = (self.code, self.names);
        let bodies = enums.iter().filter_map(|&keyword| enum_body(code, keyword)).collect_vec();
        let mut conditionals = Conditionals { code, read: 0, open: Vec::new() };
        let is_version = |word: &[u8]| {
            names
                .get(word)
                .and_then(|rename| rename.says)
                .is_some_and(|says| says.0 == Concern::Version)
        };
        let mut renumbered = 0..0;
        known.retain_mut(|(index, rename)| {
            let index = *index;
            if renumbered.contains(&index) {
                // The number that is cast here is HIP's by now.
                rename.says.take_if(|says| says.0 == Concern::EnumCast);
            }
            if matches!(rename.role, Role::Type | Role::Enum) {
                let is_defined = code.is_defined(index) || names_an_enum(&bodies, index);
                return !(is_defined && rename.to.is_some() && conditionals.test(index, is_version));
            }
            let Some(value) = definition(code, &bodies, index) else { return true };
            let (Some(to), Some((cudas, hips))) = (&rename.to, rename.numbers) else {
                self.point_out_own_number(index, rename, value);
                return true;
            };
            if code.is_kept(index) || self.defined.contains(code.text(index, 0)) {
                return true;
            }
            // HIP defines no such macro, so a fallback for an old CUDA comes alive.
            if conditionals.test(index, is_version) {
                return false;
            }
            if value.is_empty() {
                // Once one enumerator has moved, those that count on from it would too.
                if !code.is_defined(index) && (cudas != hips || renumbered.end > 0) {
                    let end = self.span(index).end;
                    self.edits.replace(end..end, format!(" = {hips}"));
                    renumbered = index..index + 1;
                }
            } else if let Some(literal) = self.literal(value.clone()) {
                if cudas != hips {
                    self.edits.replace(literal, hips.to_string());
                    renumbered = value;
                }
            } else {
                let is_name = |word: &[u8]| word == code.text(index, 0) || word == to.as_bytes();
                if conditionals.test(index, is_name) {
                    return false;
                }
                let is_alias = value.clone().any(|at| {
                    code.text(at, 0) == to.as_bytes()
                        || names.get(code.text(at, 0)).is_some_and(|other| other.numbers.is_some())
                });
                if cudas != hips && !is_alias {
                    let message = format!(
                        "This defines it, yet HIP's {to} is {hips} where CUDA's is {cudas}. It stays here, and its uses get HIP's."
                    );
                    self.say(index, (Concern::OwnName, message));
                    return false;
                }
            }
            true
        });
    }

    /// The bytes that give a value its number, if nothing else in it is more than a cast.
    fn literal(&self, value: Range<usize>) -> Option<Range<usize>> {
        let code = self.code;
        let is_number = |at: &usize| code.tokens[*at].kind == Kind::Number;
        let (first, last) = (value.clone().find(is_number)?, value.clone().rfind(is_number)?);
        let start = first - usize::from(code.text(first, -1) == b"-");
        let is_cast = |at: usize| match code.text(at, 0) {
            b"(" | b")" | b"<" | b">" | b"static_cast" | b"enum" | b"int" | b"unsigned" => true,
            word => self
                .names
                .get(word)
                .is_some_and(|name| matches!(name.role, Role::Type | Role::Enum)),
        };
        let is_arithmetic =
            |at: usize| is_number(&at) || matches!(code.text(at, 0), b"<" | b"|" | b"+" | b"*");
        let is_literal = (value.start..start).all(is_cast)
            && (first..last).all(is_arithmetic)
            && (last + 1..value.end).all(|at| code.text(at, 0) == b")");
        is_literal.then(|| self.span(start).start..self.span(last).end)
    }

    /// A macro of the file's own is otherwise silent, yet HIP would get CUDA's number from it.
    fn point_out_own_number(&mut self, index: usize, rename: &Rename, value: Range<usize>) {
        let lacks_twin = rename.says.as_ref().is_some_and(|says| says.0 == Concern::NoTwin);
        if lacks_twin && self.code.is_defined(index) && self.literal(value).is_some() {
            let message = "HIP has no twin of it, and may take this number for something else. See that no HIP call gets it.";
            self.say(index, (Concern::NoTwin, message.into()));
        }
    }
}

/// From the keyword to the closing brace, and where the opening one is.
struct EnumBody {
    keyword: usize,
    braces: Range<usize>,
}

fn enum_body(code: &Code<'_>, keyword: usize) -> Option<EnumBody> {
    let is_head =
        |at: usize| matches!(code.kind(at, 0), Some(Kind::Identifier | Kind::Punctuation(b':')));
    let open = (keyword..keyword + LONGEST_ENUM_HEAD).find(|&at| !is_head(at))?;
    code.kind(open, 0).filter(|kind| *kind == Kind::Punctuation(b'{'))?;
    let close =
        (open + 1..code.tokens.len()).find(|&at| matches!(code.text(at, 0), b"{" | b"}"))?;
    Some(EnumBody { keyword, braces: open..close })
}

fn body_before(bodies: &[EnumBody], index: usize) -> Option<&EnumBody> {
    bodies[..bodies.partition_point(|body| body.keyword < index)].last()
}

/// Whether it is the `name` of `enum name {}` or `typedef enum {} name`.
fn names_an_enum(bodies: &[EnumBody], index: usize) -> bool {
    body_before(bodies, index)
        .is_some_and(|body| index < body.braces.start || index == body.braces.end + 1)
}

/// The tokens of the value, if the name at `index` is defined as a macro, enumerator or constant.
fn definition(code: &Code<'_>, bodies: &[EnumBody], index: usize) -> Option<Range<usize>> {
    if code.is_defined(index) {
        return Some(index + 1..index + 1 + code.rest_of_directive(index).count());
    }
    let is_given = match code.text(index, 1) {
        b"=" => code.text(index, 2) != b"=" && !code.is_member(index),
        b"{" => code.kind(index, -1) == Some(Kind::Identifier),
        _ => false,
    };
    if is_given {
        let ends = |at: &usize| {
            matches!(
                code.kind(*at, 0),
                None | Some(
                    Kind::LineEnd | Kind::Directive | Kind::Punctuation(b',' | b';' | b'}')
                )
            )
        };
        let end = (index + 2..index + LONGEST_CALL).find(ends)?;
        return (end > index + 2).then_some(index + 2..end);
    }
    let is_listed =
        matches!(code.kind(index, -1), Some(Kind::LineEnd | Kind::Punctuation(b'{' | b',')))
            && matches!(
                code.kind(index, 1),
                Some(Kind::Directive | Kind::Punctuation(b'}' | b','))
            )
            && body_before(bodies, index).is_some_and(|body| body.braces.contains(&index));
    is_listed.then_some(index..index)
}
