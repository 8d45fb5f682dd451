//! The built-in files of C that adapters share. A rule gets each whose names its C mentions.

use std::sync::LazyLock;

use include_dir::Dir;
use itertools::Itertools;

use super::c_file::{Definitions, Mention, definitions, mentions};
use super::{BUILT_IN, HAND_WRITTEN};
use crate::model::{Map, Name, Set};

/// The directory of `include/` with what belongs to no one library.
const SHARED: &str = "adapters";

struct Index {
    mentions: Map<&'static str, Vec<Mention>>,
    file_defining: Map<&'static str, &'static str>,
}

static INDEX: LazyLock<Index> = LazyLock::new(|| {
    let files = BUILT_IN.dirs().chain(HAND_WRITTEN.get_dir(SHARED)).flat_map(Dir::files);
    let files = files.filter_map(|file| {
        let path = file.path().to_str().filter(|path| path.ends_with(".h"))?;
        Some((path, file.contents_utf8()?))
    });
    let mut index = Index { mentions: Map::default(), file_defining: Map::default() };
    for (path, text) in files {
        index.mentions.insert(path, mentions(text).into_iter().unique().collect());
        index.file_defining.extend(offered_by(text).map(|name| (name, path)));
    }
    index
});

fn is_ours(name: &str) -> bool {
    name.starts_with("hipshim_") || name.starts_with("HIPSHIM_")
}

/// A macro that is called at file scope looks like a function's definition, but for its capitals.
fn offered_by(text: &str) -> impl Iterator<Item = &str> {
    let Definitions { macros, others } = definitions(text);
    let others = others.into_iter().filter(|name| !name.starts_with(char::is_uppercase));
    macros.into_iter().chain(others).filter(|name| is_ours(name))
}

impl Index {
    /// A name with a placeholder stands for those that start as it does.
    fn file_defining(&self, name: &str) -> Option<&'static str> {
        match name.split_once('$') {
            None => self.file_defining.get(name).copied(),
            Some((stem, _)) => {
                let mut all = self.file_defining.iter();
                all.find(|(name, _)| name.starts_with(stem)).map(|(_, file)| *file)
            }
        }
    }
}

/// The support files of one rule, each after those that it needs.
#[derive(Default)]
pub struct Needs {
    pub files: Vec<Name>,
    /// All the names in those files and in the rule's own C.
    pub mentions: Set<Mention>,
    entered: Set<Name>,
}

impl Needs {
    pub fn add_code(&mut self, code: &str) {
        self.add_mentions(&mentions(code));
    }

    pub fn add_built_in(&mut self, file: &str) {
        if self.entered.insert(file.into()) {
            self.add_mentions(INDEX.mentions.get(file).map_or(&[], Vec::as_slice));
            self.files.push(file.into());
        }
    }

    pub fn add_own(&mut self, name: &Name, code: &str) {
        if self.entered.insert(name.clone()) {
            self.add_code(code);
            self.files.push(name.clone());
        }
    }

    fn add_mentions(&mut self, mentions: &[Mention]) {
        for mention in mentions {
            if !is_ours(&mention.name) {
                self.mentions.insert(mention.clone());
            } else if let Some(file) = INDEX.file_defining(&mention.name) {
                self.add_built_in(file);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::rules::built_in_text;

    #[test]
    fn no_name_is_defined_in_two_files() {
        for file in INDEX.mentions.keys() {
            for name in offered_by(built_in_text(file).unwrap()) {
                assert_eq!(INDEX.file_defining[name], *file, "{name}");
            }
        }
    }

    #[test]
    fn a_file_comes_after_those_that_it_needs() {
        let mut needs = Needs::default();
        needs.add_code("hipshim_find_handle(1); /* hipshim_rectangle */ hipshim_element_$1 x;");
        let files = ["adapters/state.h", "cudart/numbered_handles.h", "cusolver/workspace.h"];
        assert_eq!(needs.files, files);
    }
}
