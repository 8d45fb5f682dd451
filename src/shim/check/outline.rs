//! Cuts a generated file into its symbols.

use itertools::Itertools;

use crate::base::lexer::c_identifiers;
use crate::model::Map;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Function,
    /// One enumerator in one converter.
    Conversion,
    /// A macro or an enumerator.
    Constant,
    Type,
    /// Includes, guards and hand-written text.
    Other,
}

/// `within` tells apart an overload from its function, and one converter's arm from another's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Key<'a> {
    pub kind: Kind,
    pub symbol: &'a str,
    pub within: &'a str,
}

#[derive(Debug, Default)]
pub struct Entry<'a> {
    /// Counted from 1.
    pub line: usize,
    pub lines: Vec<&'a str>,
}

pub type Outline<'a> = Map<Key<'a>, Entry<'a>>;

type Line<'a> = (usize, &'a str);

const FUNCTION_STARTS: [&str; 3] = ["static inline ", "HIPSHIM_EXPORT ", "HIPSHIM_CONVERTER "];

pub fn outline(text: &str) -> Outline<'_> {
    // The range of releases that a header knows is no part of what it does.
    let mut lines = text.lines().enumerate().collect_vec();
    for index in lines.iter().positions(|it| it.1.starts_with("#pragma message")).collect_vec() {
        lines[index.saturating_sub(1)].1 = "#if";
    }
    let mut outline = Outline::default();
    for paragraph in lines.split(|(_, line)| line.trim().is_empty()) {
        let head = paragraph
            .iter()
            .find(|(_, line)| FUNCTION_STARTS.iter().any(|it| line.starts_with(it)));
        match head.and_then(|(_, line)| last_identifier(line.split('(').next()?)) {
            Some(name)
                if name.starts_with("hipshim_")
                    && paragraph.iter().any(|it| arm(it.1).is_some()) =>
            {
                add_converter(&mut outline, name, paragraph);
            }
            Some(symbol) => {
                let mut key = Key { kind: Kind::Function, symbol, within: "" };
                if outline.contains_key(&key) {
                    key.within = "overload";
                }
                paragraph.iter().for_each(|line| add(&mut outline, key.clone(), *line));
            }
            None => paragraph.iter().for_each(|line| add_declaration(&mut outline, *line)),
        }
    }
    outline
}

fn add<'a>(outline: &mut Outline<'a>, key: Key<'a>, (index, text): Line<'a>) {
    outline
        .entry(key)
        .or_insert_with(|| Entry { line: index + 1, lines: Vec::new() })
        .lines
        .push(text);
}

fn last_identifier(code: &str) -> Option<&str> {
    c_identifiers(code).last().map(|span| &code[span])
}

/// The CUDA enumerator that a line of a converter is about.
fn arm(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let about = match line.strip_prefix("case ") {
        Some(rest) => rest.split_once(": *out")?.0,
        None => line.strip_prefix("if (value == ")?.split_once(')')?.1.split(';').next()?,
    };
    // Where a host declares the enum, the name is in a comment beside the number.
    about.trim_end_matches([' ', '*', '/']).rsplit(' ').next()
}

fn add_converter<'a>(outline: &mut Outline<'a>, within: &'a str, paragraph: &[Line<'a>]) {
    let mut guard = None;
    for &(index, line) in paragraph.iter().skip(2) {
        if line.starts_with('#') {
            guard = Some((index, line)).filter(|_| line != "#endif");
            continue;
        }
        let key = match arm(line) {
            Some(symbol) => Key { kind: Kind::Conversion, symbol, within },
            None => Key { kind: Kind::Other, symbol: within, within: "" },
        };
        guard.into_iter().chain([(index, line)]).for_each(|line| add(outline, key.clone(), line));
    }
    let key = Key { kind: Kind::Other, symbol: within, within: "" };
    paragraph.iter().take(2).for_each(|line| add(outline, key.clone(), *line));
}

fn add_declaration<'a>(outline: &mut Outline<'a>, (index, line): Line<'a>) {
    let words = line.split_whitespace().collect_vec();
    let (kind, symbol) = match words[..] {
        // These only wrap a declaration, and come and go with it.
        ["#ifndef" | "#endif", ..] | ["typedef", "enum", "{"] => return,
        ["#define", name, ..] | [name, "=", _] => (Kind::Constant, name),
        ["typedef" | "}" | "struct", ..] if line.ends_with(';') => {
            (Kind::Type, last_identifier(line).unwrap_or(""))
        }
        _ => (Kind::Other, ""),
    };
    let text = if kind == Kind::Constant { line.trim_end_matches(',') } else { line };
    add(outline, Key { kind, symbol, within: "" }, (index, text));
}
