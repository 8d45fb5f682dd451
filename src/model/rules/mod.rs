//! The libraries that hipshim knows: one file of rules each, built into the binary.

mod c_file;
mod device;
mod files;
mod function;
mod glob;
mod handle;
mod header;
mod library;
pub mod list;
mod mapping;
mod outline;
mod port;
mod support;

use std::path::Path;

use include_dir::{Dir, include_dir};
use itertools::Itertools;
use serde::de::DeserializeOwned;

pub use c_file::AdapterSignature;
pub use device::{DeviceHeaders, DeviceRule, Treatment};
pub use files::Author;
pub use function::{Action, Body, Call, FunctionRule, Payload, Strings, within};
pub use glob::{Glob, Globs};
pub use handle::NumberedRule;
pub use header::{Header, Headers, Provision};
pub use library::{KeptStatus, Library, Side, Status};
pub use mapping::{HistoryRule, Rules};
pub use outline::{Link, Prefixes, cuda_prefixes, has_cuda_prefix, outlines};
pub use port::{Concern, PortRule, Role};

use crate::base::diag::{Code, Error, Result};
use crate::model::{Map, Name};

static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/rules");
static HAND_WRITTEN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/include");

pub fn library_names() -> Vec<&'static str> {
    let names = BUILT_IN.files().filter_map(|file| file.path().to_str()?.strip_suffix(".yaml"));
    names.sorted().collect()
}

/// The library that `word` names, in any letter case.
pub fn library_name(word: &str) -> Result<Name> {
    let names = library_names();
    match names.iter().find(|name| name.eq_ignore_ascii_case(word)) {
        Some(name) => Ok(Name::new_static(name)),
        None => Err(Error::unknown("library", word, names).with_code(Code::UnknownLibrary)),
    }
}

/// A file under `rules/` or `include/`.
pub fn built_in_text(path: &str) -> Result<&'static str> {
    let file = BUILT_IN.get_file(path).or_else(|| HAND_WRITTEN.get_file(path));
    file.and_then(|file| file.contents_utf8()).ok_or_else(|| {
        let files = BUILT_IN
            .dirs()
            .chain(HAND_WRITTEN.dirs())
            .flat_map(Dir::files)
            .filter_map(|file| file.path().to_str());
        Error::unknown("built-in file", path, files)
    })
}

/// Every file below a directory of `include/`, by its path from there.
pub fn built_in_tree(directory: &str) -> Result<Vec<(&'static Path, &'static str)>> {
    let directories = HAND_WRITTEN.dirs().filter_map(|it| it.path().to_str());
    let unknown = || Error::unknown("built-in directory", directory, directories);
    let mut pending = vec![HAND_WRITTEN.get_dir(directory).ok_or_else(unknown)?];
    let mut files = Vec::new();
    while let Some(next) = pending.pop() {
        pending.extend(next.dirs());
        files.extend(next.files().filter_map(|file| {
            Some((file.path().strip_prefix(directory).ok()?, file.contents_utf8()?))
        }));
    }
    Ok(files)
}

pub fn preset(name: &str) -> Result<&'static str> {
    built_in_text(&format!("presets/{}.yaml", name.to_lowercase())).map_err(|_| {
        let presets = BUILT_IN.get_dir("presets").into_iter().flat_map(Dir::files);
        Error::unknown("preset", name, presets.filter_map(|file| file.path().file_stem()?.to_str()))
    })
}

pub fn built_in_library(name: &str) -> Result<Library> {
    Library::parse(name, built_in_text(&format!("{name}.yaml"))?)
}

pub fn built_in_yaml<T: DeserializeOwned>(path: &str) -> Result<T> {
    yaml_serde::from_str(built_in_text(path)?).map_err(Code::Internal.within(path))
}

/// Some libraries and all that they need; each stands after its needs, so the runtime is first.
#[derive(Clone, Debug, Default)]
pub struct Libraries(Map<Name, Library>);

impl Libraries {
    pub fn load(names: &[Name]) -> Result<Self> {
        let mut libraries = Self::default();
        names.iter().try_for_each(|name| libraries.add(name))?;
        Ok(libraries)
    }

    /// Each must stand after those it needs.
    #[cfg(test)]
    pub fn of(libraries: impl IntoIterator<Item = Library>) -> Self {
        Self(libraries.into_iter().map(|library| (library.name.clone(), library)).collect())
    }

    fn add(&mut self, name: &Name) -> Result<()> {
        if !self.0.contains_key(name) {
            let library = built_in_library(name)?;
            library.needs.iter().try_for_each(|need| self.add(need))?;
            self.0.insert(name.clone(), library);
        }
        Ok(())
    }

    pub fn override_rules(&mut self, library: &str, rules: &Rules) {
        if let Some(library) = self.0.get_mut(library) {
            library.rules.override_with(rules);
        }
    }

    pub fn get(&self, name: &str) -> Option<&Library> {
        self.0.get(name)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Library> {
        self.0.values()
    }

    pub fn runtime(&self) -> &Library {
        &self.0[0]
    }

    /// `library`, then those it needs.
    pub fn chain<'a>(&'a self, library: &'a Library) -> impl Iterator<Item = &'a Library> {
        std::iter::once(library).chain(library.needs.iter().map(|need| &self.0[need]))
    }

    /// The names that the twin of `cuda` may have, best first.
    pub fn twin_names<'a>(
        &'a self,
        library: &'a Library,
        cuda: &'a str,
    ) -> impl Iterator<Item = String> {
        let rules = self.chain(library).flat_map(|library| &library.rules.names);
        rules.filter_map(move |rule| rule.cuda.rewrite(cuda, &rule.hip))
    }
}

pub fn all_libraries() -> Result<Libraries> {
    Libraries::load(&library_names().into_iter().map(Name::new_static).collect_vec())
}
