//! A file's own definitions of CUDA's constants, which must not give HIP's names CUDA's numbers.

use std::ops::Range;

use itertools::Itertools;

use super::Scanner;
use crate::base::lexer::c::Kind;
use crate::model::rules::{Concern, Role};
use crate::port::code::Code;
use crate::port::shapes::LONGEST_CALL;
use crate::shim::plan::Rename;

/// In tokens, from `enum` to its brace.
const LONGEST_ENUM_HEAD: usize = 12;

struct Conditional<'a> {
    start: usize,
    /// Of its conditions so far.
    words: Vec<&'a [u8]>,
}

/// The conditionals that are open at some token, found in one pass.
struct Conditionals<'a> {
    code: &'a Code<'a>,
    read: usize,
    open: Vec<Conditional<'a>>,
}

impl<'a> Conditionals<'a> {
    /// The words of the conditions around all of `tokens`, whose ends must ascend.
    fn around(&mut self, tokens: Range<usize>) -> impl Iterator<Item = &'a [u8]> {
        let code = self.code;
        for at in (self.read..tokens.end).filter(|&at| code.tokens[at].kind == Kind::Directive) {
            let words = || code.rest_of_directive(at + 1);
            match (code.text(at, 1), self.open.last_mut()) {
                (b"if" | b"ifdef" | b"ifndef", _) => {
                    self.open.push(Conditional { start: at, words: words().collect() });
                }
                (b"elif" | b"elifdef" | b"elifndef", Some(last)) => last.words.extend(words()),
                (b"endif", _) => drop(self.open.pop()),
                _ => {}
            }
        }
        self.read = tokens.end;
        let around = self.open.iter().filter(move |conditional| conditional.start < tokens.start);
        around.flat_map(|conditional| conditional.words.iter().copied())
    }
}

impl Scanner<'_> {
    /// `enums` are the places of that keyword, and `known` those of CUDA's names. A name leaves
    /// `known` where it must stay, so that the rest of the program gets HIP's own definition.
    pub(super) fn constants(&mut self, enums: &[usize], known: &mut Vec<(usize, Rename)>) {
        let code = self.code;
        let bodies = enums.iter().filter_map(|&keyword| enum_body(code, keyword)).collect_vec();
        let mut conditionals = Conditionals { code, read: 0, open: Vec::new() };
        let mut renumbered = 0..0;
        known.retain_mut(|(index, rename)| {
            let index = *index;
            if renumbered.contains(&index) {
                // The number that is cast here is HIP's by now.
                rename.says.take_if(|says| says.0 == Concern::EnumCast);
            }
            // An enum stays or is renamed as a whole.
            let body = body_before(&bodies, index).filter(|body| index <= body.braces.end + 1);
            let declaration = body.map_or(index, |body| body.keyword)..index;
            if matches!(rename.role, Role::Type | Role::Enum) {
                let is_defined = code.is_defined(index)
                    || body.is_some_and(|body| !body.braces.contains(&index));
                return !(is_defined
                    && rename.to.is_some()
                    && conditionals.around(declaration).any(|word| self.is_lost_version(word)));
            }
            let Some(value) = definition(code, body, index) else { return true };
            let (Some(to), Some((cudas, hips))) = (&rename.to, rename.numbers) else {
                self.point_out_own_number(index, rename, value);
                return true;
            };
            let name = code.text(index, 0);
            if code.is_kept(index) || self.defined.contains(name) {
                return true;
            } else if conditionals
                .around(declaration.clone())
                .any(|word| self.is_lost_version(word))
            {
                return false;
            }
            if value.is_empty() {
                // Once one enumerator has moved, those that count on from it would too.
                if !code.is_defined(index) && (cudas != hips || renumbered.end > declaration.start)
                {
                    let end = self.span(index).end;
                    self.edits.replace(end..end, format!(" = {hips}"));
                    renumbered = index..index + 1;
                }
            } else if let Some(literal) = self.literal(value.clone()) {
                if cudas != hips {
                    self.edits.replace(literal, hips.to_string());
                    renumbered = value;
                }
            } else if conditionals
                .around(declaration)
                .any(|word| word == name || word == to.as_bytes())
            {
                return false;
            } else if cudas != hips && !self.is_alias(value, to) {
                let numbers = format!("HIP's {to} is {hips} where CUDA's is {cudas}");
                let message = format!("{numbers}. This definition stays, and its uses get HIP's.");
                self.say(index, (Concern::OwnName, message));
                return false;
            }
            true
        });
    }

    /// Whether it is a version that HIP does not define, so that fallbacks for an old CUDA come alive.
    fn is_lost_version(&self, word: &[u8]) -> bool {
        let says = self.names.get(word).and_then(|rename| rename.says);
        says.is_some_and(|says| says.0 == Concern::Version) && !self.own.contains(word)
    }

    /// Whether a value is another of CUDA's constants, or the twin `to`, and no more.
    fn is_alias(&self, value: Range<usize>, to: &str) -> bool {
        let is_constant = |word| self.names.get(word).is_some_and(|other| other.numbers.is_some());
        let words = value.filter(|&at| !self.is_in_cast(at)).map(|at| self.code.text(at, 0));
        words.exactly_one().is_ok_and(|word| word == to.as_bytes() || is_constant(word))
    }

    fn is_in_cast(&self, at: usize) -> bool {
        match self.code.text(at, 0) {
            b"(" | b")" | b"<" | b">" | b"static_cast" | b"enum" | b"int" | b"unsigned" => true,
            word => self
                .names
                .get(word)
                .is_some_and(|name| matches!(name.role, Role::Type | Role::Enum)),
        }
    }

    /// The bytes that give a value its number, if nothing else in it is more than a cast.
    fn literal(&self, value: Range<usize>) -> Option<Range<usize>> {
        let code = self.code;
        let is_number = |at: &usize| code.tokens[*at].kind == Kind::Number;
        let (first, last) = (value.clone().find(is_number)?, value.clone().rfind(is_number)?);
        let start = first - usize::from(code.text(first, -1) == b"-");
        let is_arithmetic =
            |at: usize| is_number(&at) || matches!(code.text(at, 0), b"<" | b"|" | b"+" | b"*");
        let is_literal = (value.start..start).all(|at| self.is_in_cast(at))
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

/// The tokens of the value, if the name at `index` is defined as a macro, enumerator or constant.
fn definition(code: &Code<'_>, body: Option<&EnumBody>, index: usize) -> Option<Range<usize>> {
    if code.is_defined(index) {
        return Some(index + 1..index + 1 + code.rest_of_directive(index).count());
    }
    // No use of a constant goes on like this. The value is not read, so it counts as no plain number.
    let is_attribute = code.text(index, 1) == b"__attribute__"
        || code.text(index, 1) == b"[" && code.text(index, 2) == b"[";
    if is_attribute || code.text(index, 1) == b"(" && !code.is_member(index) {
        return Some(index + 1..index + 2);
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
            && body.is_some_and(|body| body.braces.contains(&index));
    is_listed.then_some(index..index)
}
