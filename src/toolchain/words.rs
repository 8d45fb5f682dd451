//! How nvcc cuts text into arguments, and an argument into a list.

use crate::base::diag::{Result, bail, error};

/// The arguments in a response file or an environment variable.
pub fn arguments(text: &str) -> Result<Vec<String>> {
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace("\\\n", " ");
    split(&text, char::is_whitespace, false)
}

/// The items of `a,b`. Quotes protect commas and stay, as `-DNAME="a,b"` needs.
pub fn list(value: &str) -> Result<Vec<String>> {
    split(value, |it| it == ',', true)
}

pub fn paths(value: &str) -> Result<Vec<String>> {
    split(value, |it| it == ',', false)
}

/// The arguments in a list meant for another tool. nvcc hands these to a shell, so they are
/// unquoted as one would; but nothing is expanded.
pub fn tool_arguments(value: &str) -> Result<Vec<String>> {
    shlex::split(&list(value)?.join(" "))
        .ok_or_else(|| error!(Usage, "`{value}` has a quote that is not closed"))
}

fn split(text: &str, is_separator: fn(char) -> bool, keep_quotes: bool) -> Result<Vec<String>> {
    let (mut words, mut word, mut is_quoted) = (Vec::new(), String::new(), false);
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match character {
            '\\' => word.push(characters.next().unwrap_or('\\')),
            '"' => {
                is_quoted = !is_quoted;
                word.extend(keep_quotes.then_some('"'));
            }
            _ if is_separator(character) && !is_quoted => words.push(std::mem::take(&mut word)),
            _ => word.push(character),
        }
    }
    if is_quoted {
        bail!(
            Usage,
            "`{}` has a quote that is not closed",
            word.lines().next().unwrap_or_default()
        );
    }
    words.push(word);
    words.retain(|word| !word.is_empty());
    Ok(words)
}

/// One line that a POSIX shell reads back as `words`.
pub fn shell_line(words: impl IntoIterator<Item: AsRef<str>>) -> String {
    let is_plain = |it: char| it.is_ascii_alphanumeric() || "-_=+/.,:@%".contains(it);
    // shlex would also quote `=` and `,`, and `cc $(hipshim flags)` removes no quotes.
    let quoted = words.into_iter().map(|word| match word.as_ref() {
        word if !word.is_empty() && word.chars().all(is_plain) => word.to_owned(),
        word => format!("'{}'", word.replace('\'', r"'\''")),
    });
    quoted.collect::<Vec<_>>().join(" ")
}

/// For building a command line out of literals and values.
macro_rules! strings {
    ($($word:expr),* $(,)?) => { vec![$($word.to_string()),*] };
}
pub(super) use strings;
