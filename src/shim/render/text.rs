//! Lays out C text, and keeps other text from becoming code.

use std::fmt::Write;

use itertools::Itertools;
use memchr::{memchr3, memmem};

use crate::base::lexer::c::{Kind, Lexeme, Lexer};

const WIDTH: usize = 120;

/// `line`, broken after the commas that come closest to the margin.
pub fn wrap(line: &str, indent: usize) -> String {
    if indent + line.len() <= WIDTH {
        return line.to_owned();
    }
    let mut text = String::with_capacity(line.len() + 32);
    let mut column = indent;
    // A break inside a string, a line comment or a directive would make code of the rest.
    let may_break = || {
        memchr3(b'"', b'#', b'\\', line.as_bytes()).is_none()
            && memmem::find(line.as_bytes(), b"//").is_none()
    };
    for piece in line.split_inclusive(", ") {
        if column + piece.len() > WIDTH && !text.is_empty() && may_break() {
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
    let mut is_continued = false;
    let line = |line: &str| {
        // After a backslash, spaces in front may land in a string.
        let was_continued = std::mem::replace(&mut is_continued, line.ends_with('\\'));
        if was_continued || line.is_empty() || line.starts_with('#') {
            return line.to_owned();
        }
        format!("  {}", wrap(line, 2))
    };
    code.lines().map(line).join("\n")
}

/// `code`, with the value of each `return` passed through `function`.
pub fn returning_through(function: &str, code: &str) -> String {
    let (mut text, mut copied, mut is_open) = (String::new(), 0, false);
    let mut depth = 0;
    for Lexeme { kind, span } in Lexer::new(code.as_bytes()) {
        match kind {
            Kind::Identifier if !is_open && code[span.clone()] == *"return" => {
                let _ = write!(text, "{} {function}(", &code[copied..span.end]);
                copied = span.end + usize::from(code[span.end..].starts_with(' '));
                is_open = true;
            }
            Kind::Punctuation(b'{') if is_open => depth += 1,
            Kind::Punctuation(b'}') if is_open => depth -= 1,
            Kind::Punctuation(b';') if is_open && depth == 0 => {
                let _ = write!(text, "{})", &code[copied..span.start]);
                copied = span.start;
                is_open = false;
            }
            _ => {}
        }
    }
    text + &code[copied..]
}

/// The lines of a macro's value, as one logical line.
pub fn continued(value: &str) -> String {
    value.trim_end().lines().map(|line| line.strip_suffix('\\').unwrap_or(line)).join(" \\\n")
}

/// Any text, as one line that cannot end or open a comment.
pub fn comment(text: &str) -> String {
    // Compilers warn of marks that turn the direction of text.
    let is_gap = |c: char| {
        c.is_whitespace()
            || c.is_control()
            || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let line = text.split(is_gap).filter(|word| !word.is_empty()).join(" ");
    // The first pass leaves a trigraph in `???/`.
    let line = line.replace("??", "? ?").replace("??", "? ?");
    format!("/* {} */", line.replace("*/", "* /").replace("/*", "/ *"))
}

pub fn string_literal(text: &str) -> String {
    let mut literal = String::from('"');
    for byte in text.bytes() {
        let _ = match byte {
            // An escaped `?` cannot start a trigraph.
            b'"' | b'\\' | b'?' => write!(literal, "\\{}", char::from(byte)),
            b' '..=b'~' => literal.write_char(char::from(byte)),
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
    fn layout_does_not_change_what_code_means() {
        let long = "a, ".repeat(WIDTH);
        assert_eq!(indent(&format!("f(); // {long}")), format!("  f(); // {long}"));
        assert_eq!(indent(&format!(" #if F({long})")), format!("   #if F({long})"));
        assert_eq!(indent("puts(\"a\\\nb\");\nf();"), "  puts(\"a\\\nb\");\n  f();");
        assert_eq!(continued("a \\\r\nb\nc\n"), "a  \\\nb \\\nc");
    }

    #[test]
    fn each_returned_value_goes_through_the_function() {
        assert_eq!(
            returning_through("f", "if (a) return 1; /* return 2; */ return(b(\";\"));"),
            "if (a) return f(1); /* return 2; */ return f((b(\";\")));"
        );
    }

    #[test]
    fn text_cannot_escape_a_comment_or_a_string() {
        assert_eq!(comment("a */ b\n/* c *\\\n/"), "/* a * / b / * c *\\ / */");
        assert_eq!(comment("a\0b???/"), "/* a b? ? ?/ */");
        assert_eq!(comment("*/*"), "/* * / * */");
        assert_eq!(string_literal("a\"\\\n??/é"), r#""a\"\\\012\?\?/\303\251""#);
    }
}
