//! Explains how two texts of one file differ, symbol by symbol.

use std::path::Path;

use itertools::Itertools;

use super::drift::{Change, Finding};
use super::symbols::{Key, Kind, Line, Symbol, Symbols};
use super::verdict::{Verdict, judge};
use crate::model::Point;
use crate::shim::render::STORAGE;

/// `is_intact`: the old text is as a hipshim wrote it.
pub fn by_symbol(
    file: &Path,
    old: &Symbols<'_>,
    new: &Symbols<'_>,
    is_intact: bool,
) -> Vec<Finding> {
    let finding = |change, symbol: &str, detail, line| {
        let change = if is_intact { change } else { Change::EditedByHand };
        Finding { change, symbol: symbol.into(), detail, file: file.into(), line }
    };
    let gone = old.named.iter().filter(|(key, _)| !new.named.contains_key(*key));
    let pairs = (new.named.iter().map(|(key, after)| (key, old.named.get(key), Some(after))))
        .chain(gone.map(|(key, before)| (key, Some(before), None)));
    let (mut findings, mut incidental) = (Vec::new(), Vec::new());
    for (key, before, after) in pairs {
        let Some((change, detail)) = classify(key, before, after) else { continue };
        let line = match (before, after) {
            (Some(before), Some(after)) if !is_intact => first_edit(&before.lines, &after.lines),
            _ => before.and_then(|symbol| symbol.lines.first()),
        };
        let list = if key.kind == Kind::Helper { &mut incidental } else { &mut findings };
        list.push(finding(change, key.name, detail, line.map_or(1, |line| line.number)));
    }
    // Guards and helpers change along with the symbols that need them.
    if findings.is_empty() || !is_intact {
        findings.extend(incidental);
        let elsewhere = first_difference_in_rest(&old.rest, &new.rest);
        findings.extend(elsewhere.map(|(line, detail)| finding(Change::Changed, "", detail, line)));
    }
    findings.into_iter().unique_by(|one| (one.symbol.clone(), one.change as u8)).collect()
}

fn classify(
    key: &Key<'_>,
    old: Option<&Symbol<'_>>,
    new: Option<&Symbol<'_>>,
) -> Option<(Change, String)> {
    let (Some(old), Some(new)) = (old, new) else {
        return Some(match (key.kind, old) {
            (Kind::Conversion { converter }, None) => {
                (Change::NewlyPossible, format!("{converter} converts it"))
            }
            (Kind::Conversion { converter }, _) => {
                (Change::Lost, format!("{converter} no longer converts it"))
            }
            (_, None) => (Change::Missing, "the file lacks it".into()),
            _ => (Change::Stale, "it is no longer generated".into()),
        });
    };
    if old.supported != new.supported {
        if let Some(point) = old.supported.first_beyond(&new.supported) {
            return Some((Change::Lost, from_version(point)));
        }
        if let Some(point) = new.supported.first_beyond(&old.supported) {
            return Some((Change::NewlyPossible, from_version(point)));
        }
    }
    first_edit(&old.lines, &new.lines)?;
    if declaration(old) != declaration(new) {
        return Some((Change::SignatureChanged, format!("it becomes `{}`", declaration(new))));
    }
    let change = match key.kind {
        Kind::Constant => Change::ValueChanged,
        Kind::Type => Change::SignatureChanged,
        Kind::Function { .. } | Kind::Conversion { .. } | Kind::Helper => Change::Changed,
    };
    let detail = match (first_only_in(old, new), first_only_in(new, old)) {
        (before, after) if before == after => "lines move, repeat or are indented otherwise".into(),
        (before, after) => format!("`{before}` becomes `{after}`"),
    };
    Some((change, detail))
}

fn from_version(point: Point) -> String {
    let tie =
        if point.breaks_a_tie() { format!(", with HIP {}", point.hip) } else { String::new() };
    format!("from version {} of the HIP library{tie}", point.library)
}

/// What callers see of a function's head.
fn declaration<'a>(symbol: &'a Symbol<'_>) -> &'a str {
    let head = symbol.signature.as_str();
    let declaration = STORAGE.iter().find_map(|storage| head.strip_prefix(storage));
    declaration.unwrap_or(head).trim_matches([' ', '{', ';'])
}

/// The old line at which the two part, if they do.
fn first_edit<'a>(old: &'a [Line<'a>], new: &[Line<'_>]) -> Option<&'a Line<'a>> {
    let same = old.iter().zip(new).take_while(|(before, after)| before.text == after.text).count();
    old.get(same).or(old.last().filter(|_| same < new.len()))
}

fn first_only_in<'a>(symbol: &'a Symbol<'_>, other: &Symbol<'_>) -> &'a str {
    let is_shared = |line: &&Line<'_>| other.lines.iter().any(|theirs| theirs.text == line.text);
    symbol.lines.iter().find(|line| !is_shared(line)).map_or("nothing", |line| line.text.trim())
}

/// Blank lines are left out, since they come and go with the symbols between them.
fn first_difference_in_rest<'a>(old: &[Line<'a>], new: &[Line<'a>]) -> Option<(usize, String)> {
    let [old, new] =
        [old, new].map(|rest| rest.iter().filter(|line| !line.text.is_empty()).collect_vec());
    let text = |lines: &[&Line<'_>]| lines.iter().map(|line| &line.text).join("\n");
    let Verdict::Differs { line, detail } = judge(&text(&old), &text(&new)) else { return None };
    Some((old.get(line - 1).or(old.last())?.number, detail))
}
