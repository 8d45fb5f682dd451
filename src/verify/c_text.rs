//! The little that is read from the hand-written C of a rule.

use crate::base::lexer::c_identifiers;

/// A body whose last statement is `return callee($ARGS...);`.
pub struct Delegation<'a> {
    pub preamble: &'a str,
    pub callee: &'a str,
}

pub fn delegation(body: &str) -> Option<Delegation<'_>> {
    let (preamble, statement) = body.rsplit_once("return ")?;
    let (callee, rest) = statement.split_once("($ARGS")?;
    let is_unconditional = preamble.trim().is_empty() || preamble.trim().ends_with([';', '}']);
    let is_last = rest.trim().ends_with(");") && rest.matches(';').count() == 1;
    (is_unconditional && is_last).then_some(Delegation { preamble, callee: callee.trim() })
}

/// The text before and after each use of the identifier `name`.
fn uses<'a>(text: &'a str, name: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let spans = c_identifiers(text).filter(move |span| text[span.clone()] == *name);
    spans.map(|span| (text[..span.start].trim_end(), text[span.end..].trim_start()))
}

pub fn mentions(text: &str, name: &str) -> bool {
    uses(text, name).next().is_some()
}

pub fn assigns(text: &str, name: &str) -> bool {
    let steps = ["++", "--"];
    uses(text, name).any(|(before, after)| {
        let operator: String = after.chars().take_while(|it| "+-*/%&|^<>".contains(*it)).collect();
        let rest = &after[operator.len()..];
        let compares = rest.starts_with("==") || matches!(&*operator, "<" | ">");
        rest.starts_with('=') && !compares
            || steps.iter().any(|step| before.ends_with(step) || after.starts_with(step))
    })
}

/// Whether a call in `text` gets the parameter `name` as the caller gave it.
pub fn passes_unchanged(text: &str, name: &str) -> bool {
    let is_argument = |(before, after): (&str, &str)| {
        before.ends_with(['(', ',']) && after.starts_with([',', ')'])
    };
    !assigns(text, name) && (text.contains("$ARGS") || uses(text, name).any(is_argument))
}
