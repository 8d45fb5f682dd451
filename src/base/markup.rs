//! Keeps text from headers, paths and rules as text in Markdown and in GitHub's annotations.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use itertools::Itertools;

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
    let properties =
        [("file", file.to_string()), ("line", line.to_string()), ("title", title.into())];
    workflow_command(level, &properties, message)
}

pub fn workflow_command(level: &str, properties: &[(&str, String)], message: &str) -> String {
    let data = |text: &str| text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A");
    let property = |text: &str| data(text).replace(':', "%3A").replace(',', "%2C");
    let mut properties = properties.iter().map(|(key, value)| format!("{key}={}", property(value)));
    format!("::{level} {}::{}", properties.join(","), data(message))
}

/// GitHub finds a file by its path from the `repository`, wherever the step runs.
pub fn from_repository(file: &Path, repository: Option<&Path>) -> PathBuf {
    let relative = || {
        let (root, file) = (repository?.canonicalize().ok()?, std::path::absolute(file).ok()?);
        Some(file.canonicalize().unwrap_or(file).strip_prefix(root).ok()?.to_owned())
    };
    relative().unwrap_or_else(|| file.to_owned())
}
