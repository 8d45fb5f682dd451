//! What a library is called, in source code and to the linker. Each compile asks, so these few keys
//! are read without parsing the rules around them.

use std::sync::LazyLock;

use memchr::memmem;
use serde::Deserialize;

use super::{BUILT_IN, library_names};
use crate::model::Name;

/// The keys of a library's file that an [`Outline`] holds.
const KEYS: [&str; 3] = ["needs", "prefixes", "link"];

#[derive(Debug, Deserialize)]
pub struct Outline {
    #[serde(skip)]
    pub name: &'static str,
    #[serde(default)]
    needs: Vec<Name>,
    #[serde(default)]
    pub prefixes: Prefixes,
    pub link: Link,
}

/// How CUDA's names start.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Prefixes {
    /// A name that goes on from here with a capital is this library's, or a mistake.
    pub own: Option<Name>,
    /// Other libraries' names start so too, or those of projects.
    pub shared: Vec<Name>,
}

/// Names as they follow `-l`.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    pub cuda: Name,
    pub hip: Name,
    /// CUDA's static editions of the library.
    #[serde(default, rename = "static")]
    pub statics: Vec<Name>,
    /// Helpers that link lines name, and ROCm does without.
    #[serde(default)]
    pub empty: Vec<Name>,
    /// Its name after `CUDA::`, where that is not `cuda`.
    pub cmake: Option<Name>,
    /// How the further entries that it needs in ROCm's include and library directories start.
    #[serde(default)]
    pub parts: Vec<Name>,
}

impl Outline {
    pub fn is_runtime(&self) -> bool {
        self.needs.is_empty()
    }

    /// Whether `name` starts as this library's names do, in CUDA or in HIP, in any letter case.
    pub fn is_likely_home_of(&self, name: &str) -> bool {
        let mut starts = self.prefixes.own.iter().chain([&self.link.hip]);
        starts.any(|start| starts_in_any_case(name, start))
    }
}

impl Prefixes {
    /// Whether `name` is formed as only this library's functions are.
    pub fn claims(&self, name: &str) -> bool {
        let rest = self.own.as_ref().and_then(|own| name.strip_prefix(own.as_str()));
        rest.is_some_and(|rest| rest.starts_with(char::is_uppercase))
    }
}

/// One for each built-in library. A file with a fault is left out: loading it reports the line.
pub fn outlines() -> &'static [Outline] {
    static ALL: LazyLock<Vec<Outline>> =
        LazyLock::new(|| library_names().into_iter().filter_map(read).collect());
    &ALL
}

/// Those of all built-in libraries.
pub fn cuda_prefixes() -> impl Iterator<Item = &'static str> {
    let each = outlines().iter().map(|outline| &outline.prefixes);
    each.flat_map(|prefixes| prefixes.own.iter().chain(&prefixes.shared)).map(Name::as_str)
}

/// In any letter case.
pub fn has_cuda_prefix(name: &str) -> bool {
    cuda_prefixes().any(|prefix| starts_in_any_case(name, prefix))
}

fn starts_in_any_case(name: &str, start: &str) -> bool {
    name.get(..start.len()).is_some_and(|head| head.eq_ignore_ascii_case(start))
}

fn read(name: &'static str) -> Option<Outline> {
    let file = BUILT_IN.get_file(format!("{name}.yaml"))?.contents();
    let text = KEYS.map(|key| top_level_entry(file, key)).join(&b'\n');
    Some(Outline { name, ..yaml_serde::from_slice(&text).ok()? })
}

/// From `key:` at the start of a line to the next such key; empty if there is none.
fn top_level_entry<'a>(file: &'a [u8], key: &str) -> &'a [u8] {
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    let key = format!("{key}:");
    let starts_line = |at: &usize| *at == 0 || file[at - 1] == b'\n';
    let Some(start) = memmem::find_iter(file, &key).find(starts_line) else { return &[] };
    let entry = &file[start..];
    let mut lines = memchr::memchr_iter(b'\n', entry).map(|end| end + 1);
    let next_key = lines.find(|&line| entry.get(line).is_some_and(u8::is_ascii_alphabetic));
    &entry[..next_key.unwrap_or(entry.len())]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::rules::all_libraries;

    #[test]
    fn each_outline_says_what_its_whole_file_does() {
        for library in all_libraries().unwrap().iter() {
            let outline = outlines().iter().find(|outline| outline.name == library.name).unwrap();
            assert_eq!(outline.needs, library.needs);
            assert_eq!(outline.prefixes, library.prefixes);
            assert_eq!(outline.link, library.link);
        }
    }

    #[test]
    fn an_entry_runs_to_the_next_key() {
        let file =
            "\u{feff}needs: [a]\r\nhip:\r\n  link: x\r\nlink:\r\n# why\r\n\r\n  hip: b\r\nz: 1";
        let entry = |key| str::from_utf8(top_level_entry(file.as_bytes(), key)).unwrap();
        assert_eq!(entry("needs"), "needs: [a]\r\n");
        assert_eq!(entry("link"), "link:\r\n# why\r\n\r\n  hip: b\r\n");
        assert_eq!(entry("z"), "z: 1");
        assert_eq!(entry("prefixes"), "");
    }
}
