//! `hipshim.yaml`.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::Deserialize;

use crate::catalog::release_version;
use crate::diag::{Error, Result, bail};
use crate::model::{Map, Name, Vendor};
use crate::rules::{self, Rules};

pub const FILE_NAME: &str = "hipshim.yaml";

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Config {
    /// Empty means all.
    pub libraries: Vec<String>,
    /// The CUDA release to present: a version or a path. The default is the newest.
    pub cuda: Option<PathBuf>,
    /// ROCm installations to read besides the built-in releases.
    pub rocm: Vec<PathBuf>,
    /// Headers go in `include/` under this directory.
    pub out: PathBuf,
    /// By library: rules that go before the built-in ones.
    pub rules: Map<String, Rules>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            libraries: Vec::new(),
            cuda: None,
            rocm: Vec::new(),
            out: "generated".into(),
            rules: Map::default(),
        }
    }
}

impl Config {
    /// Reads a configuration file. Paths in it are relative to its directory.
    pub fn read(path: &Path) -> Result<Self> {
        let text = std::fs::read_to_string(path).map_err(Error::io("read", path))?;
        let config: Option<Self> = yaml_serde::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(Error::within(path.display()))?;
        let mut config = config.unwrap_or_default();
        let file = path.display();
        let base = path.parent().unwrap_or(Path::new(""));
        let cuda = config.cuda.iter_mut().filter(|it| release_version(Vendor::Cuda, it).is_none());
        for path in cuda.chain(&mut config.rocm).chain([&mut config.out]) {
            if path.as_os_str().is_empty() {
                bail!(
                    "{file}: `cuda`, `rocm` or `out` has an empty value; give one, or drop the key"
                );
            }
            *path = base.join(&path);
        }
        Ok(config)
    }

    /// Reads `hipshim.yaml` in the current directory, if there is one.
    pub fn discover() -> Result<Self> {
        let path = Path::new(FILE_NAME);
        if path.symlink_metadata().is_ok() { Self::read(path) } else { Ok(Self::default()) }
    }

    pub(crate) fn include_dir(&self) -> PathBuf {
        self.out.join("include")
    }

    pub(crate) fn library_names(&self) -> Result<Vec<Name>> {
        if self.libraries.is_empty() {
            return Ok(rules::library_names().into_iter().map(Name::from).collect());
        }
        let names = self.libraries.iter().map(|word| rules::library_name(word));
        names.process_results(|names| names.sorted().dedup().collect())
    }
}
