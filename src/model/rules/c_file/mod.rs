//! What is read from the C that rules bring: the names in it, and the functions of an adapter file.

mod adapters;

pub use adapters::{AdapterFile, AdapterSignature, Code};

use crate::base::lexer::c::{Kind, Lexer};
use crate::model::Name;

#[derive(Clone, Copy)]
struct Token<'a> {
    kind: Kind,
    text: &'a str,
    start: usize,
    /// The name of the directive that it is part of; empty for the `#` itself.
    directive: Option<&'a str>,
}

impl Token<'_> {
    fn end(&self) -> usize {
        self.start + self.text.len()
    }

    /// By how much it changes the depth of brackets.
    fn nesting(&self) -> isize {
        match self.kind {
            Kind::Punctuation(b'(' | b'[' | b'{') => 1,
            Kind::Punctuation(b')' | b']' | b'}') => -1,
            _ => 0,
        }
    }
}

/// All but comments and line ends.
fn tokens(code: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut directive) = (Vec::new(), None);
    for lexeme in Lexer::new(code.as_bytes()) {
        let text = &code[lexeme.span.clone()];
        match lexeme.kind {
            Kind::Comment => continue,
            Kind::LineEnd => {
                directive = None;
                continue;
            }
            Kind::Directive => directive = Some(""),
            _ if directive == Some("") => directive = Some(text),
            _ => {}
        }
        tokens.push(Token { kind: lexeme.kind, text, start: lexeme.span.start, directive });
    }
    tokens
}

/// An identifier that is no member of a struct.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mention {
    pub name: Name,
    /// It stands under `#if` or `#ifdef`, so its author has seen to the releases that lack it.
    pub is_conditional: bool,
}

pub fn mentions(code: &str) -> Vec<Mention> {
    let (mut found, mut before) = (Vec::new(), ["", ""]);
    // For each open group, whether it counts. `#ifndef` does not: it is how a file guards itself.
    let mut groups = Vec::new();
    for token in tokens(code) {
        let is_member = matches!(before, [_, "."] | ["-", ">"]);
        match (token.directive, before[1]) {
            (Some("if" | "ifdef"), "#") => groups.push(true),
            (Some("ifndef"), "#") => groups.push(false),
            (Some("endif"), "#") => drop(groups.pop()),
            _ if token.kind == Kind::Identifier && !is_member => {
                let is_conditional = groups.contains(&true);
                found.push(Mention { name: token.text.into(), is_conditional });
            }
            _ => {}
        }
        before = [before[1], token.text];
    }
    found
}

/// The names that a file defines for others.
#[derive(Default)]
pub struct Definitions<'a> {
    pub macros: Vec<&'a str>,
    /// Functions, variables and types.
    pub others: Vec<&'a str>,
}

pub fn definitions(code: &str) -> Definitions<'_> {
    let (mut found, mut depth) = (Definitions::default(), 0);
    for window in tokens(code).windows(2) {
        let [token, next] = [window[0], window[1]];
        match (token.directive, token.kind) {
            (Some("define"), _) if token.text == "define" => found.macros.push(next.text),
            (Some(_), _) => {}
            (None, Kind::Identifier)
                if depth == 0 && ["(", "{", "[", "=", ";"].contains(&next.text) =>
            {
                found.others.push(token.text);
            }
            (None, _) => depth += token.nesting(),
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mentions_leave_out_members_comments_and_text() {
        let code = "a(b.c, d->e, \"f\"); /* g */\n#ifndef G\nh\n#if 1\ni\n#endif\n#endif\nj";
        let all = mentions(code);
        let names: Vec<_> = all.iter().map(|mention| mention.name.as_str()).collect();
        assert_eq!(names, ["a", "b", "d", "G", "h", "i", "j"]);
        assert!(all.iter().all(|mention| mention.is_conditional == (mention.name == "i")));
    }

    #[test]
    fn only_what_stands_at_file_scope_is_a_definition() {
        let code =
            "#define A(x) b(x)\nstruct c { int d; };\nstruct e *f(int g) { h(); }\nint i = 0;";
        assert_eq!(definitions(code).macros, ["A"]);
        assert_eq!(definitions(code).others, ["c", "f", "i"]);
    }
}
