//! Where ported files go.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::base::diag::{Code, Result, Warnings, bail, error};
use crate::model::Map;
use crate::model::config::{Spot, Yaml};
use crate::model::rules::built_in_text;

/// How to rename files. The default renames none. `docs/port.md` is the reference.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct PathRules {
    /// Text to replace in the names of directories, in order.
    directories: Map<String, String>,
    /// Text to replace in the names of files, before the extension.
    files: Map<String, String>,
    extensions: Map<String, String>,
    /// The directory to insert where the directories do not change.
    parent: Option<String>,
    exceptions: Vec<Exception>,
    #[serde(skip)]
    warnings: Warnings,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Exception {
    /// A file's name without its extension; any, if not given.
    file: Option<String>,
    /// The whole of its directory; any, if none is given.
    #[serde(default)]
    directories: Vec<PathBuf>,
    /// Text in `files` that stays.
    #[serde(default)]
    keep: Vec<String>,
    #[serde(default)]
    no_parent: bool,
    #[serde(rename = "reason")]
    _reason: String,
}

fn replace_all<'a>(
    text: &str,
    pairs: impl IntoIterator<Item = (&'a String, &'a String)>,
) -> String {
    pairs.into_iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new))
}

impl PathRules {
    /// `choice` is `pytorch`, or a YAML file.
    pub fn named(choice: &Path) -> Result<Self> {
        let built_in = format!("port/paths/{}.yaml", choice.to_string_lossy().to_lowercase());
        let mut spot = Spot::default();
        let rules: Self = match built_in_text(&built_in) {
            Ok(text) => yaml_serde::from_str(text).map_err(Code::Internal.within(built_in))?,
            Err(_) if choice.extension().is_some() => {
                let yaml = Yaml::read(choice)?;
                let rules = Self { warnings: yaml.warnings.clone(), ..yaml.parse()? };
                spot = Spot::top(yaml);
                rules
            }
            Err(_) => {
                bail!(Usage, "`--paths` takes `pytorch` or a YAML file, not `{}`", choice.display())
            }
        };
        let pairs = rules.directories.iter().chain(&rules.files).chain(&rules.extensions);
        for word in pairs.flat_map(|(old, new)| [old, new]).chain(&rules.parent) {
            if word.trim_matches('.').is_empty() || word.contains(['/', '"', '>', '\n']) {
                let error = error!(InvalidConfig, "{word:?} cannot be part of a file's name");
                return Err(spot.blame(error.about(word)));
            }
        }
        Ok(rules)
    }

    /// What was doubtful in their file.
    pub fn warnings(&self) -> &Warnings {
        &self.warnings
    }

    pub(super) fn renames_any(&self) -> bool {
        *self != Self::default()
    }

    pub(super) fn directory(&self, directory: &Path) -> PathBuf {
        directory.to_str().map_or(directory.into(), |it| replace_all(it, &self.directories).into())
    }

    pub(super) fn in_renamed_directory(&self, file: &Path) -> PathBuf {
        self.directory(file.parent().unwrap_or(file)).join(file.file_name().unwrap_or_default())
    }

    /// `file` is relative to the tree that it is in.
    pub(super) fn file(&self, file: &Path) -> PathBuf {
        let (Some(directory), Some(stem)) =
            (file.parent(), file.file_stem().and_then(|it| it.to_str()))
        else {
            return file.into();
        };
        let exceptions = || {
            self.exceptions.iter().filter(|it| {
                it.file.as_ref().is_none_or(|file| file == stem)
                    && (it.directories.is_empty()
                        || it.directories.iter().any(|it| it == directory))
            })
        };
        let pairs =
            self.files.iter().filter(|(old, _)| !exceptions().any(|it| it.keep.contains(old)));
        let mut name = std::ffi::OsString::from(replace_all(stem, pairs));
        if let Some(extension) = file.extension() {
            let new = self.extensions.iter().find(|(old, _)| extension.eq_ignore_ascii_case(old));
            name.extend([".".as_ref(), new.map_or(extension, |it| it.1.as_ref())]);
        }
        let mut new = self.directory(directory);
        let has_moved_before = file.file_name() == Some(&name) && self.is_renamed(directory);
        if new == directory && !has_moved_before && !exceptions().any(|it| it.no_parent) {
            new.extend(&self.parent);
        }
        new.join(name)
    }

    /// Whether a word in `directory` starts as a renamed one does: `hip_utils`, but not `ship`.
    fn is_renamed(&self, directory: &Path) -> bool {
        let directory = directory.to_string_lossy();
        let mut words = directory.split(|letter: char| !letter.is_alphabetic());
        words.any(|word| {
            self.directories.values().chain(&self.parent).any(|it| word.starts_with(it))
        })
    }
}
