//! Labels: comments at the ends of lines that say what the renderer knows of each symbol, so that
//! `check` needs to read no C. They add no line, and none depends on where its symbol is.
//!
//! | label | its symbol is |
//! |---|---|
//! | `/*: fn NAME 2 20302- */` | from the top of the paragraph to `/*: end */`; the signature is the last 2 lines |
//! | `/*: helper NAME */` | from the top of the paragraph to `/*: end */` |
//! | `/*: type NAME */` | from the top of the paragraph, or the label before, to here |
//! | `/*: prototype NAME 2 */` | the last 2 lines |
//! | `/*: arm NAME 20302- */` | this line of a converter |
//! | `/*: = */` | this line, which defines the macro or enumerator that it starts with |

use std::fmt::{self, Display, Write};
use std::hash::{BuildHasher, RandomState};
use std::sync::LazyLock;

use itertools::Itertools;
use memchr::{memchr_iter, memmem};

use crate::base::marks::MARK;
use crate::model::{Point, Version, untagged};
use crate::shim::plan::Timeline;

/// The label that follows the banner. Count it up whenever labels come to mean something else.
const FORM: &str = "labels 1";

const CLOSER: &str = " */";

/// Opens each label until the file is [finished](finish). No text that a user wrote can hold it.
static PLACEHOLDER: LazyLock<String> =
    LazyLock::new(|| format!(" /*{:016x} ", RandomState::new().hash_one(())));

fn label(words: &[&str]) -> String {
    let mut text = String::with_capacity(96);
    text.push_str(&PLACEHOLDER);
    for word in words {
        text.push_str(word);
    }
    text + CLOSER
}

/// `head`, and the label that opens its function.
pub(super) fn function(head: &str, name: &str, supported: &str) -> String {
    head.to_owned() + &label(&["fn ", name, " ", &line_count(head), supported])
}

/// The same for a function that the configuration declares, whose name may be any text.
pub(super) fn own_function(head: &str, name: &str) -> String {
    function(head, identifier(name), "")
}

pub(super) fn prototype(declaration: &str, name: &str) -> String {
    let label = label(&["prototype ", identifier(name), " ", &line_count(declaration)]);
    format!("{declaration};{label}")
}

pub(super) fn helper(name: &str) -> String {
    label(&["helper ", name])
}

pub(super) fn end() -> String {
    label(&["end"])
}

pub(super) fn of_type(name: &str) -> String {
    label(&["type ", untagged(name)])
}

pub(super) fn arm(name: &str, supported: &str) -> String {
    label(&["arm ", name, supported])
}

pub(super) fn constant() -> String {
    label(&["="])
}

/// Ranges such as ` 20302-40000,50000-`, numbered as in the guards; nothing for "on every version".
pub(super) fn supported<T: PartialEq>(values: &Timeline<T>, is: impl Fn(&T) -> bool) -> String {
    let (mut text, mut was) = (String::new(), false);
    for (span, value) in values.spans() {
        if is(value) != was {
            let point = Numbered(span.since);
            let _ = match (was, text.is_empty()) {
                (true, _) => write!(text, "{point}"),
                (false, true) => write!(text, " {point}-"),
                (false, false) => write!(text, ",{point}-"),
            };
            was = !was;
        }
    }
    match text.as_str() {
        "" => " never".to_owned(),
        " 0-" => String::new(),
        _ => text,
    }
}

struct Numbered(Point);

impl Display for Numbered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.library.number().fmt(f)?;
        if self.0.breaks_a_tie() { write!(f, "+{}", self.0.hip.number()) } else { Ok(()) }
    }
}

fn line_count(text: &str) -> String {
    (memchr_iter(b'\n', text.as_bytes()).count() + 1).to_string()
}

/// The name that `text` starts with.
pub fn identifier(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric() && c != '_' && c != '$').next().unwrap_or(text)
}

/// Gives the labels an opener that occurs nowhere else in the file, and shows it after the banner.
pub(super) fn finish(text: &mut String) {
    let mut labels = memmem::find_iter(text.as_bytes(), PLACEHOLDER.as_bytes()).peekable();
    let Some(banner) = labels.peek().and_then(|&first| text[..first].find(CLOSER)) else { return };
    let mut opener = " /*: ".to_owned();
    for attempt in 1.. {
        if memmem::find(text.as_bytes(), opener.trim().as_bytes()).is_none() {
            break;
        }
        opener = format!(" /*{attempt}: ");
    }
    let mut copied = banner + CLOSER.len();
    let mut finished = String::with_capacity(text.len() + 64);
    finished.extend([&text[..copied], &opener, FORM, CLOSER]);
    for start in labels {
        finished.push_str(&text[copied..start]);
        finished.push_str(&opener);
        copied = start + PLACEHOLDER.len();
    }
    *text = finished + &text[copied..];
}

/// A label, as it is read back. `lines` counts those of the signature.
#[derive(Debug, PartialEq)]
pub enum Label<'a> {
    Function { name: &'a str, lines: usize, supported: Supported },
    Prototype { name: &'a str, lines: usize },
    Helper(&'a str),
    End,
    Type(&'a str),
    Arm { name: &'a str, supported: Supported },
    Constant,
}

/// Finds the labels of one file.
pub struct Reader<'a>(memmem::Finder<'a>);

impl<'a> Reader<'a> {
    /// `None` if the file has no labels, or those of another hipshim.
    pub fn new(text: &'a str) -> Option<Self> {
        let after_banner = text.split_once(MARK)?.1.split_once(CLOSER)?.1.lines().next()?;
        let (opener, _) = after_banner.split_once(&format!("{FORM}{CLOSER}"))?;
        opener.ends_with(": ").then(|| Self(memmem::Finder::new(opener)))
    }

    /// The text before a line's label, the label, and whatever a person has put after it.
    pub fn split<'l>(&self, line: &'l str) -> Option<(&'l str, Option<Label<'l>>, &'l str)> {
        let start = self.0.find(line.as_bytes())?;
        let (words, after) = line[start + self.0.needle().len()..].split_once(CLOSER)?;
        Some((&line[..start], Label::parse(words), after))
    }
}

impl<'a> Label<'a> {
    fn parse(words: &'a str) -> Option<Self> {
        let mut words = words.split(' ');
        let (kind, name) = (words.next()?, words.next().unwrap_or(""));
        Some(match kind {
            "fn" => {
                let lines = words.next()?.parse().ok()?;
                Self::Function { name, lines, supported: Supported::parse(words.next())? }
            }
            "prototype" => Self::Prototype { name, lines: words.next()?.parse().ok()? },
            "helper" => Self::Helper(name),
            "end" => Self::End,
            "type" => Self::Type(name),
            "arm" => Self::Arm { name, supported: Supported::parse(words.next())? },
            "=" => Self::Constant,
            _ => return None,
        })
    }
}

/// The points at which support starts and ends, in turn.
#[derive(Debug, Default, PartialEq)]
pub struct Supported(Vec<Point>);

impl Supported {
    fn parse(ranges: Option<&str>) -> Option<Self> {
        let version = |number: &str| {
            let number: u32 = number.parse().ok()?;
            Version::new(number / 10_000, number / 100 % 100, number % 100)
        };
        let point = |point: &str| {
            let (library, hip) = point.split_once('+').unwrap_or((point, "0"));
            Some(Point { library: version(library)?, hip: version(hip)? })
        };
        match ranges {
            None => Some(Self(vec![Point::default()])),
            Some("never") => Some(Self::default()),
            Some(ranges) => {
                ranges.split_terminator(['-', ',']).map(point).collect::<Option<_>>().map(Self)
            }
        }
    }

    fn holds(&self, point: Point) -> bool {
        self.0.iter().filter(|change| **change <= point).count() % 2 == 1
    }

    pub fn or(&self, other: &Self) -> Self {
        let mut either = Self::default();
        for &point in self.0.iter().merge(&other.0) {
            if either.holds(point) != (self.holds(point) || other.holds(point)) {
                either.0.push(point);
            }
        }
        either
    }

    /// The first point that `self` supports and `other` does not.
    pub fn first_beyond(&self, other: &Self) -> Option<Point> {
        let changes = self.0.iter().chain(&other.0).copied();
        changes.filter(|&point| self.holds(point) && !other.holds(point)).min()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn point(major: u32, hip: u32) -> Point {
        let version = |major| Version::new(major, 0, 0).unwrap();
        Point { library: version(major), hip: version(hip) }
    }

    #[test]
    fn versions_are_read_as_they_were_written() {
        let changes = [point(0, 0), point(2, 0), point(3, 6), point(5, 0)];
        for (holds, text) in [
            ([true; 4], ""),
            ([false; 4], " never"),
            ([true, true, false, false], " 0-30000+60000"),
            ([false, true, false, true], " 20000-30000+60000,50000-"),
        ] {
            let timeline = Timeline::new(changes.into_iter().zip(holds));
            assert_eq!(supported(&timeline, |holds| *holds), text);
            let read = Supported::parse(text.strip_prefix(' ')).unwrap();
            assert_eq!(changes.map(|point| read.holds(point)), holds);
        }
    }

    #[test]
    fn ranges_are_joined_and_compared() {
        let read = |ranges| Supported::parse(Some(ranges)).unwrap();
        let either = read("10000-30000,60000-").or(&read("20000-40000"));
        assert_eq!(either, read("10000-40000,60000-"));
        assert_eq!(read("20000-").first_beyond(&either), Some(point(4, 0)));
        assert_eq!(read("60000-").first_beyond(&either), None);
    }

    #[test]
    fn other_text_is_never_taken_for_a_label() {
        let forged = "a /*: end */ /*1: end */";
        let mut text = format!("/* {MARK} */\n{forged}\n{}", own_function("f() {", "f */ g"));
        finish(&mut text);
        let labelled = "f() { /*2: fn f 1 */";
        assert_eq!(text, format!("/* {MARK} */ /*2: labels 1 */\n{forged}\n{labelled}"));
        let reader = Reader::new(&text).unwrap();
        assert_eq!(reader.split(forged), None);
        assert!(matches!(
            reader.split(labelled),
            Some(("f() {", Some(Label::Function { .. }), ""))
        ));
    }

    #[test]
    fn labels_of_another_form_are_not_read() {
        assert!(Reader::new(&format!("/* {MARK} */ /*: labels 11 */")).is_none());
        assert!(Reader::new(&format!("/* {MARK} */\n /*: labels 1 */")).is_none());
    }
}
