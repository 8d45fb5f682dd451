//! Whether a file is current. This reads the whole text, and knows nothing of symbols.

use itertools::{EitherOrBoth, Itertools};

/// Starts the note that a header prints on a release which it does not know.
const NOTE: &str = "#pragma message(\"hipshim does not know this release of ";

#[derive(Debug, PartialEq)]
pub enum Verdict {
    Same,
    /// They differ only in the releases on which the note is printed. No code depends on that.
    KnowsOtherReleases,
    /// The line counts from 1.
    Differs {
        line: usize,
        detail: String,
    },
}

pub fn judge(old: &str, new: &str) -> Verdict {
    let old = old.lines().collect_vec();
    let new = new.lines().collect_vec();
    let mut verdict = Verdict::Same;
    for (index, pair) in old.iter().zip_longest(&new).enumerate() {
        match pair {
            EitherOrBoth::Both(before, after) if before == after => {}
            EitherOrBoth::Both(before, after)
                if guards_only_the_note(&new[index..]) && differ_only_in_numbers(before, after) =>
            {
                verdict = Verdict::KnowsOtherReleases;
            }
            pair => {
                let quoted = |line: &&str| format!("`{line}`");
                let (before, after) =
                    pair.map_any(quoted, quoted).or("nothing".into(), "nothing".into());
                return Verdict::Differs {
                    line: index + 1,
                    detail: format!("{before} becomes {after}"),
                };
            }
        }
    }
    verdict
}

fn guards_only_the_note(lines: &[&str]) -> bool {
    matches!(lines, [guard, note, "#endif", ..] if guard.starts_with("#if ") && note.starts_with(NOTE))
}

fn differ_only_in_numbers(before: &str, after: &str) -> bool {
    let is_number = |word: &str| word.trim_end_matches(')').parse::<u32>().is_ok();
    before.split(' ').zip_longest(after.split(' ')).all(|pair| {
        pair.both().is_some_and(|(one, other)| one == other || is_number(one) && is_number(other))
    })
}
