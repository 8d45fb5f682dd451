//! The hand-written C of a rule as tokens, and the little that `verify` reads from them.

use crate::base::lexer::c::{Kind, Lexer};

/// The longest first.
const OPERATORS: [&str; 21] = [
    "<<=", ">>=", "->", "++", "--", "<<", ">>", "<=", ">=", "==", "!=", "&&", "||", "+=", "-=",
    "*=", "/=", "%=", "&=", "|=", "^=",
];
const ASSIGNMENTS: [&str; 11] = ["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="];
const STEPS: [&str; 2] = ["++", "--"];

/// With no comments. A literal is one token, and so is an operator.
#[derive(Default)]
pub struct CText<'a>(Vec<&'a str>);

/// A body whose last statement is `return callee($ARGS...);`.
pub struct Delegation<'a> {
    pub preamble: CText<'a>,
    pub callee: &'a str,
}

/// The tokens on either side of a variable; empty at an end of the text.
struct Neighbours<'a> {
    before: &'a str,
    after: &'a str,
}

impl<'a> CText<'a> {
    pub fn new(code: &'a str) -> Self {
        let (mut tokens, mut done) = (Vec::new(), 0);
        for lexeme in Lexer::new(code.as_bytes()) {
            let start = lexeme.span.start;
            if start >= done && !matches!(lexeme.kind, Kind::Comment | Kind::LineEnd) {
                let operator = OPERATORS.into_iter().find(|text| code[start..].starts_with(text));
                let token = operator.unwrap_or(&code[lexeme.span]);
                done = start + token.len();
                tokens.push(token);
            }
        }
        Self(tokens)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn delegation(&self) -> Option<Delegation<'a>> {
        let (preamble, statement) =
            self.0.split_at(self.0.iter().rposition(|&token| token == "return")?);
        let ["return", callee, "(", "$ARGS", more_args @ .., ")", ";"] = statement else {
            return None;
        };
        let is_unconditional = matches!(preamble, [] | [.., ";" | "}"]);
        (is_unconditional && !more_args.contains(&";"))
            .then(|| Delegation { preamble: Self(preamble.to_vec()), callee })
    }

    /// A member of a struct is another thing, though it has the name.
    fn uses(&self, name: &str) -> impl Iterator<Item = Neighbours<'a>> {
        let at = |index: usize| self.0.get(index).copied().unwrap_or_default();
        let places = (0..self.0.len()).filter(move |&index| self.0[index] == name);
        places
            .map(move |index| Neighbours {
                before: at(index.wrapping_sub(1)),
                after: at(index + 1),
            })
            .filter(|neighbours| !matches!(neighbours.before, "." | "->"))
    }

    pub fn mentions(&self, name: &str) -> bool {
        self.uses(name).next().is_some()
    }

    pub fn returns(&self, value: &str) -> bool {
        self.0.windows(3).any(|statement| statement == ["return", value, ";"])
    }

    pub fn assigns(&self, name: &str) -> bool {
        self.uses(name).any(|Neighbours { before, after }| {
            ASSIGNMENTS.contains(&after) || STEPS.contains(&before) || STEPS.contains(&after)
        })
    }

    /// Whether a call gets the parameter `name` as the caller gave it.
    pub fn passes_unchanged(&self, name: &str) -> bool {
        let is_argument =
            |Neighbours { before, after }| matches!((before, after), ("(" | ",", "," | ")"));
        !self.assigns(name) && (self.mentions("$ARGS") || self.uses(name).any(is_argument))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn layout_comments_and_literals_do_not_count() {
        assert!(CText::new("return\n  OK /* at last */ ;").returns("OK"));
        assert!(!CText::new("/* return OK; */ puts(\"return OK;\"); return OK_NOT;").returns("OK"));
        assert!(!CText::new("f(m); // $ARGS").passes_unchanged("n"));
    }

    #[test]
    fn an_assignment_is_told_from_a_comparison() {
        for code in ["n = 1;", "n <<= 1;", "n /* ! */ += 1;", "++n;", "n--;", "n=-1;"] {
            assert!(CText::new(code).assigns("n"), "{code}");
        }
        for code in ["n == 1", "n <= 1", "n >= 1", "n != 1", "s.n = 1;", "p->n++;", "n - -1"] {
            assert!(!CText::new(code).assigns("n"), "{code}");
        }
    }

    #[test]
    fn only_an_unconditional_last_call_delegates() {
        let callee = |code| CText::new(code).delegation().map(|delegation| delegation.callee);
        assert_eq!(callee("int x;\nreturn\n  f$1( $ARGS, &x); /* return g; */"), Some("f$1"));
        assert_eq!(callee("if (a) return f($ARGS);"), None);
        assert_eq!(callee("return f($ARGS); g();"), None);
    }
}
