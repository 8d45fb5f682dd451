//! Snapshots as files: JSON with one declaration a line, so that a diff of two reads well.

mod soundness;

use std::fmt::Write;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use soundness::check as check_soundness;

use crate::base::diag::{Error, Result, bail, error};
use crate::base::files;
use crate::base::limits::JSON_SIZE;
use crate::model::Api;
use crate::model::rules::Side;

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

/// The snapshot in a release's directory; `None` if there is none.
pub fn on_disk(dir: &Path, side: &Side) -> Result<Option<Api>> {
    let path = dir.join(file_name(side));
    let Some(text) = read_json(&path)? else { return Ok(None) };
    let api = from_text(&text).map_err(Error::within(path.display()))?;
    soundness::check(&api).map_err(damaged).map_err(Error::within(path.display()))?;
    Ok(Some(api))
}

/// The text of a snapshot or a lock file; `None` if there is none.
pub fn read_json(path: &Path) -> Result<Option<String>> {
    let utf8 = |bytes| String::from_utf8(bytes).map_err(std::io::Error::other);
    match JSON_SIZE.read(path).and_then(utf8) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        text => text.map(Some).map_err(Error::io("read", path)),
    }
}

/// Whether `file` is on disk already, but for what Git or an editor does to line ends.
pub fn is_current(file: &files::File) -> bool {
    let old = read_json(&file.path).ok().flatten();
    old.is_some_and(|old| old.trim_start_matches('\u{feff}').lines().eq(file.text.lines()))
}

fn damaged(cause: impl std::fmt::Display) -> Error {
    error!(DamagedFile, "{cause}", help = "restore it, or remove it and sync again")
}

pub fn from_text(text: &str) -> Result<Api> {
    Ok(parse_versioned(text, FORMAT, |stored: &Stored<Api>| stored.format)?.api)
}

/// Parses JSON whose `format` must be at most `known`. A newer one may not parse at all.
pub fn parse_versioned<T: DeserializeOwned>(
    text: &str,
    known: u32,
    format_of: impl Fn(&T) -> u32,
) -> Result<T> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    let text = text.trim_start_matches('\u{feff}');
    let parsed = serde_json::from_str(text);
    let format = match &parsed {
        Ok(value) => format_of(value),
        Err(_) => serde_json::from_str(text).map_or(known, |it: Versioned| it.format),
    };
    if format > known {
        bail!(
            DamagedFile,
            "it has format {format}, and this hipshim reads up to {known}",
            help = "upgrade hipshim"
        );
    }
    parsed.map_err(damaged)
}

/// A file that only has a snapshot's name is not hipshim's to replace or remove. One that is
/// damaged after its start, as by a merge, is.
pub fn is_snapshot(path: &Path) -> bool {
    let Ok(Some(text)) = read_json(path) else { return false };
    let start = text.trim_start_matches('\u{feff}').split_whitespace().take(6);
    start.eq(["{", "\"format\":", &format!("{FORMAT},"), "\"api\":", "{", "\"version\":"])
        || from_text(&text).is_ok()
}

/// The file to write at `path`, if it could be opened again and would replace only a snapshot.
pub fn to_file(api: &Api, path: PathBuf) -> Result<files::File> {
    let text = to_text(api);
    JSON_SIZE.check(text.len() as u64).map_err(Error::io("write", &path))?;
    let real = files::real_path(&path).map_err(Error::io("write", &path))?;
    if real.metadata().is_ok_and(|old| old.len() > 0) && !is_snapshot(&real) {
        bail!(
            WouldOverwrite,
            "{} was not written by hipshim, or is in a newer format",
            path.display(),
            help = "move it away"
        );
    }
    Ok(files::File { path, text, mark: None })
}

fn to_text(api: &Api) -> String {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_is_lost_of_a_snapshot_that_the_first_release_wrote() {
        let stored = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/first/stored");
        for file in ["cuda-10.2/cuda.json", "rocm-4.1/hip.json"] {
            let text = read_json(&stored.join(file)).unwrap().unwrap();
            assert_eq!(to_text(&from_text(&text).unwrap()), text);
        }
    }

    #[test]
    fn every_built_in_snapshot_is_sound() {
        let files: Vec<_> = BUILT_IN.dirs().flat_map(Dir::files).collect();
        assert!(!files.is_empty());
        for file in files {
            soundness::check(&from_text(file.contents_utf8().unwrap()).unwrap()).unwrap();
        }
    }
}
