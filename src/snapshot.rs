//! Snapshots as files: JSON with one declaration a line, so that a diff of two reads well.

use std::fmt::Write;

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::diag::{Error, Result};
use crate::model::Api;
use crate::rules::Side;

const FORMAT: u32 = 1;

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/headers");

#[derive(Serialize, Deserialize)]
struct Stored<A> {
    format: u32,
    api: A,
}

pub fn file_name(side: &Side) -> String {
    format!("{}.json", side.title.to_lowercase().replace(' ', "_"))
}

/// The names of the built-in releases, such as `rocm-7.2`.
pub fn built_in_releases() -> impl Iterator<Item = &'static str> {
    BUILT_IN.dirs().filter_map(|dir| dir.path().to_str())
}

/// `None` if the release lacks the library.
pub fn built_in(release: &str, side: &Side) -> Result<Option<Api>> {
    let path = format!("{release}/{}", file_name(side));
    let text = BUILT_IN.get_file(&path).and_then(|file| file.contents_utf8());
    text.map(|text| from_text(text).map_err(Error::within(&path))).transpose()
}

pub fn from_text(text: &str) -> serde_json::Result<Api> {
    serde_json::from_str(text).map(|stored: Stored<Api>| stored.api)
}

pub fn to_text(api: &Api) -> String {
    let value = serde_json::json!(Stored { format: FORMAT, api });
    let mut text = String::new();
    write_lines(&mut text, &value, 0);
    text + "\n"
}

/// Breaks `value` into lines down to its declarations, which are what has a `file`.
fn write_lines(text: &mut String, value: &Value, depth: usize) {
    let is_declaration = |value: &Value| value.get("file").is_some_and(Value::is_string);
    let (brackets, entries): (_, Vec<(Option<&String>, &Value)>) = match value {
        Value::Object(map) if !is_declaration(value) => {
            (['{', '}'], map.iter().map(|(key, value)| (Some(key), value)).collect())
        }
        Value::Array(list) if list.iter().all(Value::is_array) => {
            (['[', ']'], list.iter().map(|value| (None, value)).collect())
        }
        _ => return text.push_str(&value.to_string()),
    };
    text.push(brackets[0]);
    for (position, (key, value)) in entries.into_iter().enumerate() {
        let comma = if position == 0 { "" } else { "," };
        let key = key.map(|key| format!("{}: ", Value::from(key.as_str()))).unwrap_or_default();
        let _ = write!(text, "{comma}\n{}{key}", " ".repeat(depth + 1));
        write_lines(text, value, depth + 1);
    }
    let _ = write!(text, "\n{}{}", " ".repeat(depth), brackets[1]);
}
