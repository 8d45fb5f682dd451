//! A C file whose functions are adapters. Only their statements reach the headers.

use std::path::Path;

use itertools::Itertools;

use super::{Token, tokens};
use crate::base::diag::{Error, Place, Result, error};
use crate::base::lexer::c::Kind;
use crate::base::lexer::{Places, place_of};
use crate::model::{Map, Name, Scalar};

/// Stands for the HIP call, with its arguments converted.
const CALL: &str = "$CALL";

#[derive(Debug)]
pub struct AdapterFile(pub Map<Name, AdapterFunction>);

#[derive(Debug)]
pub struct AdapterFunction {
    pub signature: AdapterSignature,
    pub code: Code,
}

#[derive(Clone, Debug)]
pub struct AdapterSignature {
    pub place: Place,
    pub params: Vec<AdapterParam>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct AdapterParam {
    pub name: Name,
    pub is_used: bool,
    /// Its type, if that is one of C's numbers.
    pub scalar: Option<Scalar>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Code {
    Body(String),
    AroundCall { first: Option<String>, then: Option<String> },
}

struct Parser<'a> {
    file: &'a str,
    text: &'a str,
}

impl AdapterFile {
    pub fn parse(file: &str, text: &str) -> Result<Self> {
        let parser = Parser { file, text };
        let (mut functions, mut places) = (Map::default(), Places::new(text.as_bytes()));
        let tokens = tokens(text);
        let mut rest = &tokens[..];
        while let [first, ..] = rest {
            if first.kind == Kind::Directive {
                rest = parser.past_directive(rest)?;
                continue;
            }
            let (head, braces) = parser.definition(rest)?;
            let Some(open) = head.iter().position(|token| token.text == "(").filter(|&at| at > 1)
            else {
                return Err(parser.no_function(first));
            };
            let name = &head[open - 1];
            let is_used = |param| braces.iter().any(|token| token.text == param);
            let params = parameters(&head[open..]).map(|(name, scalar)| AdapterParam {
                name: name.into(),
                is_used: is_used(name),
                scalar,
            });
            let (line, column) = places.line_and_column(text.as_bytes(), name.start);
            let place = Place::new(Path::new(file), line, column..column + name.text.len());
            let signature = AdapterSignature { place, params: params.collect() };
            let function = AdapterFunction { signature, code: parser.code(braces)? };
            if functions.insert(name.text.into(), function).is_some() {
                return Err(parser.error(name, &format!("`{}` is defined twice", name.text)));
            }
            rest = &rest[head.len() + braces.len()..];
        }
        Ok(Self(functions))
    }
}

type Tokens<'a> = &'a [Token<'a>];

impl Parser<'_> {
    fn error(&self, at: &Token<'_>, message: &str) -> Error {
        let place = place_of(Path::new(self.file), self.text.as_bytes(), at.start..at.end());
        error!(InvalidRule, "{message}").at(place)
    }

    fn no_function(&self, at: &Token<'_>) -> Error {
        self.error(at, "only the statements of this file's functions reach the headers")
            .with_help("move types, macros and static functions to a file in `support`")
    }

    /// Between functions, directives serve only the compiler that checks the file.
    fn past_directive<'t>(&self, tokens: Tokens<'t>) -> Result<Tokens<'t>> {
        let is_part = |token: &&Token<'_>| token.directive.is_some_and(|name| !name.is_empty());
        let (words, rest) = tokens[1..].split_at(tokens[1..].iter().take_while(is_part).count());
        match words.iter().map(|token| token.text).collect_vec()[..] {
            ["include" | "pragma", ..] => Ok(rest),
            ["define" | "undef", name, ..] if name.contains('$') => Ok(rest),
            _ => Err(self.no_function(&tokens[0])),
        }
    }

    /// The head of the function that `tokens` start with, and its braces with what is in them.
    fn definition<'t>(&self, tokens: Tokens<'t>) -> Result<(Tokens<'t>, Tokens<'t>)> {
        let end_of_head =
            tokens.iter().position(|token| ["{", ";", "static"].contains(&token.text));
        let Some(open) = end_of_head.filter(|&at| tokens[at].text == "{") else {
            return Err(self.no_function(&tokens[0]));
        };
        let (head, rest) = tokens.split_at(open);
        let mut depth = 0;
        let close = rest.iter().position(|token| {
            depth += if token.directive.is_none() { token.nesting() } else { 0 };
            depth == 0
        });
        match close.filter(|&at| rest[at].text == "}") {
            Some(close) => Ok((head, &rest[..=close])),
            None => Err(self.error(&rest[0], "the brackets in this function do not pair up")),
        }
    }

    fn code(&self, braces: Tokens<'_>) -> Result<Code> {
        let code = braces.iter().filter(|token| token.directive.is_none()).collect_vec();
        let last = code.len() - 1;
        let between = |after: usize, before: usize| {
            let statements = dedent(&self.text[code[after].end()..code[before].start]);
            (!statements.is_empty()).then_some(statements)
        };
        // Whether a statement of the function's own block starts at `start`, and reads so.
        let is_statement = |start: usize, words: &[&str]| {
            let texts = code[start..].iter().map(|token| token.text);
            start > 0
                && ["{", "}", ";"].contains(&code[start - 1].text)
                && code[..start].iter().map(|token| token.nesting()).sum::<isize>() == 1
                && texts.take(words.len()).eq(words.iter().copied())
        };
        let closing = last.saturating_sub(3);
        let call = match code.iter().positions(|token| token.text == CALL).collect_vec()[..] {
            [] => return Ok(Code::Body(between(0, last).unwrap_or_default())),
            [call] => call,
            [_, second, ..] => return Err(self.error(code[second], "`$CALL` may stand only once")),
        };
        let directives = || braces.iter().filter(|token| token.kind == Kind::Directive);
        if let Some(directive) = directives().find(|token| token.start > code[closing].start) {
            return Err(self.error(directive, "no directive may follow the last `return`"));
        }
        if is_statement(closing, &["return", CALL, ";"]) {
            return Ok(Code::AroundCall { first: between(0, closing), then: None });
        }
        let start = call.saturating_sub(3);
        if !is_statement(start, &[code[start].text, "shim_status", "=", CALL, ";"]) {
            let forms = "write `STATUS shim_status = $CALL;` outside any block, \
                or end the function with `return $CALL;`";
            return Err(self.error(code[call], forms));
        }
        if !is_statement(closing, &["return", "shim_status", ";"]) {
            let advice = "after `$CALL`, the function must end with `return shim_status;`";
            return Err(self.error(code[last], advice));
        }
        let words = braces.iter().tuple_windows().filter(|(mark, _)| mark.kind == Kind::Directive);
        let open = words.filter(|(mark, _)| mark.start < code[call].start).map(|(_, word)| {
            isize::from(word.text.starts_with("if")) - isize::from(word.text == "endif")
        });
        if open.sum::<isize>() != 0 {
            return Err(self.error(code[call], "`$CALL` must stand outside any `#if`"));
        }
        Ok(Code::AroundCall { first: between(0, start), then: between(call + 1, closing) })
    }
}

/// The names in a parameter list, which starts with its parenthesis, and their types if numbers.
fn parameters<'a>(list: Tokens<'a>) -> impl Iterator<Item = (&'a str, Option<Scalar>)> {
    let mut depth = 0;
    list.windows(3).enumerate().filter_map(move |(index, window)| {
        let [before, token, after] = [window[0], window[1], window[2]];
        depth += before.nesting();
        let is_plain = depth == 1 && [",", ")", "["].contains(&after.text);
        let is_callback = depth == 2 && before.text == "*" && after.text == ")";
        let scalar = || {
            let ty = list[..=index].rsplit(|token| ["(", ","].contains(&token.text)).next()?;
            let ty = ty.iter().map(|token| token.text).filter(|word| *word != "const").join(" ");
            Scalar::named(if ty == "unsigned" { "unsigned int" } else { &ty })
                .filter(|_| after.text != "[")
        };
        (token.kind == Kind::Identifier && token.text != "void" && (is_plain || is_callback))
            .then(|| (token.text, scalar()))
    })
}

/// Takes off the indentation of the first statement, but not where a backslash continues a line.
fn dedent(code: &str) -> String {
    let lines = code.trim_end().lines().skip_while(|line| line.trim().is_empty());
    let first = lines.clone().find(|line| !line.starts_with('#')).unwrap_or_default();
    let margin = &first[..first.len() - first.trim_start().len()];
    let mut is_continued = false;
    let mut lines = lines.map(|line| {
        let was_continued = std::mem::replace(&mut is_continued, line.ends_with('\\'));
        line.strip_prefix(margin).filter(|_| !was_continued).unwrap_or(line)
    });
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code(statements: &str) -> Code {
        let text = format!("#include <a.h>\n#define $CALL 0\nS f(int a) {{\n{statements}\n}}\n");
        AdapterFile::parse("a.c", &text).unwrap().0["f"].code.clone()
    }

    #[test]
    fn the_call_cuts_a_function_in_two() {
        let around = |first: Option<&str>, then: Option<&str>| Code::AroundCall {
            first: first.map(Into::into),
            then: then.map(Into::into),
        };
        assert_eq!(
            code("  a(\"}\");\n    b; /* $CALL */"),
            Code::Body("a(\"}\");\n  b; /* $CALL */".into())
        );
        assert_eq!(code("  if (a) { b; }\n  return $CALL;"), around(Some("if (a) { b; }"), None));
        assert_eq!(
            code("  S shim_status = $CALL;\n#if A\n  b;\n#endif\n  return shim_status;"),
            around(None, Some("#if A\nb;\n#endif"))
        );
    }

    #[test]
    fn parameters_are_read_whatever_their_types() {
        let text =
            "struct s *f(const T *const a[], void (*b)(int x, int), int c) { return a + c; }";
        let file = AdapterFile::parse("a.c", text).unwrap();
        let params = file.0["f"].signature.params.iter();
        assert_eq!(
            params.map(|param| (param.name.as_str(), param.is_used, param.scalar)).collect_vec(),
            [("a", true, None), ("b", false, None), ("c", true, Some(Scalar::Signed(4)))]
        );
    }

    #[test]
    fn what_would_not_mean_the_same_in_a_header_is_refused_at_its_place() {
        for (text, message) in [
            ("\nstatic int f(void) {}", "a.c:2:1: only the statements"),
            ("int count;", "a.c:1:1: only the statements"),
            ("struct s { int a; };", "a.c:1:1: only the statements"),
            ("#define N 4", "a.c:1:1: only the statements"),
            ("#if A\nS f() {}\n#endif", "a.c:1:1: only the statements"),
            ("S f() { if (a) { }", "a.c:1:7: the brackets"),
            ("S f() {}\nS f() {}", "a.c:2:3: `f` is defined twice"),
            ("S f() { if (a) return $CALL; }", "a.c:1:23: write"),
            ("S f() { { S shim_status = $CALL; } return shim_status; }", "a.c:1:27: write"),
            ("S f() { S status = $CALL; return status; }", "a.c:1:20: write"),
            ("S f() {\n#if A\nreturn $CALL;\n#endif\n}", "a.c:4:1: no directive"),
            (
                "S f() {\n#if A\nS shim_status = $CALL;\n#endif\nreturn shim_status; }",
                "a.c:3:17: `$CALL` must",
            ),
            ("S f() { $CALL; return $CALL; }", "a.c:1:23: `$CALL` may stand only once"),
            ("S f() { S shim_status = $CALL; if (a) return shim_status; }", "a.c:1:59: after"),
        ] {
            let fault = AdapterFile::parse("a.c", text).unwrap_err().diagnostic();
            let error = format!("{}: {}", fault.place().unwrap(), fault.message());
            assert!(error.starts_with(message), "{text}: {error}");
        }
    }
}
