//! Keeps text from headers, paths and rules as text in Markdown and in GitHub's annotations.

use std::fmt::Display;

/// Safe in a paragraph or a table's cell.
pub fn markdown(text: impl Display) -> String {
    let mut escaped = String::new();
    for c in text.to_string().chars() {
        match c {
            '\n' | '\r' => escaped.push(' '),
            '<' => escaped.push_str("&lt;"),
            '>' => escaped.push_str("&gt;"),
            '&' => escaped.push_str("&amp;"),
            // `@` and `#` would notify people and link issues.
            '@' | '#' => escaped.extend([c, '\u{200b}']),
            '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '!' | '$' => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}

/// A workflow command that marks a line of a file.
pub fn annotation(
    level: &str,
    file: impl Display,
    line: usize,
    title: &str,
    message: &str,
) -> String {
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    format!(
        "::{level} file={},line={line},title={}::{}",
        property(&file.to_string()),
        property(title),
        data(message)
    )
}
