//! Where in a file a diagnostic points.

use std::fmt;
use std::ops::Range;
use std::path::Path;

use serde::Serialize;

use super::secrets::{hide_in_source, hide_secrets};

/// A longer line was not written for people to read.
const LONGEST_QUOTE: usize = 2000;

/// A word on one line of a file. Lines and columns start at 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Place {
    /// As it was named to hipshim.
    pub file: String,
    /// LF, CRLF and a lone CR each end a line.
    pub line: usize,
    /// Counts characters, and no byte-order mark.
    pub column: usize,
    /// The first column after the word.
    pub end_column: usize,
    /// The line, if it can be shown.
    #[serde(skip)]
    pub quote: Option<Quote>,
}

/// A line of a file, without the secrets of its URLs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    /// It has no line end.
    pub text: String,
    /// The bytes of `text` that are at fault.
    pub span: Range<usize>,
}

impl Place {
    pub(crate) fn new(file: &Path, line: usize, columns: Range<usize>) -> Self {
        let file = hide_secrets(&file.to_string_lossy()).into_owned();
        Self { file, line, column: columns.start, end_column: columns.end, quote: None }
    }

    /// `parts` are the line's text before the word, the word, and the rest.
    pub(crate) fn quoting(file: &Path, line: usize, parts: [&str; 3]) -> Self {
        let [before, word, _] = parts;
        let column = before.chars().count() + 1;
        let place = Self::new(file, line, column..column + word.chars().count());
        Self { quote: Quote::new(parts), ..place }
    }
}

impl Quote {
    fn new(parts: [&str; 3]) -> Option<Self> {
        let line = Some(parts.concat()).filter(|line| line.len() <= LONGEST_QUOTE)?;
        // Only the whole line shows what is a URL. If the word is part of one, all is marked.
        let text = hide_in_source(&line);
        let [before, word, after] = parts.map(hide_in_source);
        let span = if text == format!("{before}{word}{after}") {
            before.len()..before.len() + word.len()
        } else {
            text.len() - text.trim_start().len()..text.len()
        };
        Some(Self { text, span })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_quote_hides_secrets_and_still_marks_the_word() {
        for (parts, marked) in [
            (["{a: https://u:SECRET@h/x, ", "é", ": https://h/?k=SECRET }"], "é"),
            (["a: ", "https://u:SECRET@h", " # b"], "https://h"),
            (["  a: https://u:", "SECRET", "@h"], "a: https://h"),
            (["", "a", ": mirror.example/SECRET/main"], "a"),
            (["", "a", ": mirror/t/SECRET"], "a"),
            (["rocm: [../rocm-7.2/include, ", "src/a.c", "]"], "src/a.c"),
        ] {
            let Quote { text, span } = Quote::new(parts).unwrap();
            assert!(!text.contains("SECRET"), "{text}");
            assert_eq!(text == parts.concat(), !parts.concat().contains("SECRET"), "{text}");
            assert_eq!(&text[span], marked);
        }
    }
}
