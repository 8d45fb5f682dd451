//! A library's source tree, such as a git tag, which lacks the headers that its build writes.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;
use serde::Deserialize;

use crate::model::Map;
use crate::model::rules::built_in_yaml;

pub fn checkouts() -> &'static [Checkout] {
    static CHECKOUTS: LazyLock<Vec<Checkout>> =
        LazyLock::new(|| built_in_yaml("sync/checkouts.yaml").expect("valid checkouts"));
    &CHECKOUTS
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Checkout {
    /// A file by which to know the tree.
    pub marker: PathBuf,
    /// The directory of the public headers.
    pub include: PathBuf,
    /// Where that goes under the include directory.
    pub into: PathBuf,
    version_files: Vec<PathBuf>,
    /// A regular expression, whose groups are `$1`, `$2`, ... in `built`.
    version: String,
    /// The text of each header that the build would write.
    built: Map<PathBuf, String>,
}

impl Checkout {
    /// Whether an archive's `file` is one that this reads.
    pub fn reads(&self, file: &Path) -> bool {
        self.version_files.iter().chain([&self.marker]).any(|it| file.ends_with(it))
    }

    /// The missing headers of the tree at `root`, with their paths under the include directory.
    pub fn build(&self, root: &Path) -> io::Result<Vec<(PathBuf, String)>> {
        let pattern = Regex::new(&self.version).map_err(io::Error::other)?;
        let files = self.version_files.iter().filter_map(|it| std::fs::read(root.join(it)).ok());
        let text = files.flatten().collect::<Vec<u8>>();
        let text = String::from_utf8_lossy(&text);
        let version = pattern.captures(&text).ok_or_else(|| {
            io::Error::other(format!("{} states no version", self.version_files[0].display()))
        })?;
        let headers = self.built.iter().map(|(name, template)| {
            let mut header = String::new();
            version.expand(template, &mut header);
            (self.into.join(name), header)
        });
        Ok(headers.collect())
    }
}
