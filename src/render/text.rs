//! Lays out C text, and keeps other text from becoming code.

use std::fmt::Write;

use itertools::Itertools;

const WIDTH: usize = 120;

/// `line`, broken after the commas that come closest to the margin.
pub fn wrap(line: &str, indent: usize) -> String {
    let mut text = String::with_capacity(line.len() + 32);
    let mut column = indent;
    for piece in line.split_inclusive(", ") {
        if column + piece.len() > WIDTH && !text.is_empty() && !line.contains('"') {
            text.truncate(text.trim_end().len());
            column = indent + 4;
            let _ = write!(text, "\n{:column$}", "");
        }
        text.push_str(piece);
        column += piece.len();
    }
    text
}

/// Hand-written statements, at the depth of a function's body.
pub fn indent(code: &str) -> String {
    let line = |line: &str| match line.chars().next() {
        None | Some('#') => line.to_owned(),
        _ => format!("  {}", wrap(line, 2)),
    };
    code.lines().map(line).join("\n")
}

/// Any text, as one line that cannot end or open a comment.
pub fn comment(text: &str) -> String {
    let line = text.split_whitespace().join(" ");
    format!("/* {} */", line.replace("*/", "* /").replace("/*", "/ *").replace("??", "? ?"))
}

pub fn string_literal(text: &str) -> String {
    let mut literal = String::from('"');
    for byte in text.bytes() {
        let _ = match byte {
            // An escaped `?` cannot start a trigraph.
            b'"' | b'\\' | b'?' => write!(literal, "\\{}", char::from(byte)),
            b' '..=b'~' => write!(literal, "{}", char::from(byte)),
            _ => write!(literal, "\\{byte:03o}"),
        };
    }
    literal + "\""
}

/// `name` in capitals, with `_` for what cannot be in an identifier.
pub fn macro_name(name: &str) -> String {
    name.chars()
        .map(|c| if c.is_ascii_alphanumeric() { c.to_ascii_uppercase() } else { '_' })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_cannot_escape_a_comment_or_a_string() {
        assert_eq!(comment("a */ b\n/* c *\\\n/"), "/* a * / b / * c *\\ / */");
        assert_eq!(comment("*/*"), "/* * / * */");
        assert_eq!(string_literal("a\"\\\n??/é"), r#""a\"\\\012\?\?/\303\251""#);
    }
}
