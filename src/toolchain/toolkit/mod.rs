//! A directory laid out as a CUDA installation, whose headers are the shims and whose libraries are ROCm's.

mod cache;
mod flags;
mod layout;
mod links;
mod rocm;

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub use flags::Flags;
pub use rocm::Rocm;

use super::words::strings;
use crate::base::diag::{Error, Result, error};
use crate::base::environment::variable;
use crate::model::config::Config;
use crate::model::rules::{Link, outlines};
use crate::model::{Name, Version};
use crate::shim::catalog::Catalog;

/// Holds a [`Toolkit`], so that a compile need not read the rules.
const MANIFEST: &str = "hipshim-toolkit.json";

/// Which ROCm to build on, and which CUDA to present.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    /// An install prefix. The default is `ROCM_PATH`, `/opt/rocm` or `/usr`.
    pub rocm: Option<PathBuf>,
    /// A version or a path. The default is the newest.
    pub cuda: Option<PathBuf>,
}

/// The shim headers and what a build needs to use them, on disk.
#[derive(Debug, Serialize, Deserialize)]
pub struct Toolkit {
    pub(super) root: String,
    pub(super) cuda: Version,
    pub(super) rocm: Rocm,
    /// The runtime is first.
    pub(super) libraries: Vec<Library>,
    /// As in [`Choice`], and absolute if it is a path.
    #[serde(default)]
    chosen_cuda: Option<PathBuf>,
    /// Each file and link, from the root.
    #[serde(default)]
    entries: Vec<PathBuf>,
}

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Library {
    /// As in `-lcublasLt`.
    pub cuda: String,
    /// As in `-lhipblaslt`.
    pub hip: String,
    /// CUDA's main header.
    pub header: String,
    pub is_installed: bool,
    /// The installed HIP libraries that its shim may call besides.
    pub needs: Vec<String>,
}

impl Choice {
    /// `HIPSHIM_CUDA` stands in for a missing `cuda`.
    pub fn or_environment(rocm: Option<PathBuf>, cuda: Option<PathBuf>) -> Self {
        Self { rocm, cuda: cuda.or_else(|| variable("HIPSHIM_CUDA").map(PathBuf::from)) }
    }

    /// The working directory differs from compile to compile, so nothing in it may count.
    fn config(&self, out: &Path) -> Config {
        let snapshots = Some(out.join("headers"));
        Config { cuda: self.cuda.clone(), out: Some(out.into()), snapshots, ..Config::default() }
    }

    pub(super) fn presented_cuda(&self) -> Result<Version> {
        let catalog = Catalog::load(&self.config(&crate::base::environment::cache_dir()?))?;
        Ok(catalog.cuda[catalog.presented].version)
    }
}

impl Toolkit {
    /// Writes one in `dir`, or brings the one there up to date.
    pub fn write(choice: &Choice, dir: &Path) -> Result<Self> {
        let rocm = Rocm::find(choice.rocm.as_deref())?;
        let dir = std::path::absolute(dir).map_err(Error::io("write in", dir))?;
        let dir: PathBuf = dir.components().collect();
        layout::write(choice, rocm, &dir, &dir)
    }

    pub(super) fn open(dir: &Path) -> Result<Self> {
        let file = dir.join(MANIFEST);
        let text = std::fs::read(&file).map_err(Error::io("read", &file))?;
        let toolkit = serde_json::from_slice::<Self>(&text).ok();
        toolkit.filter(|it| !it.libraries.is_empty()).ok_or_else(|| {
            let (file, dir) = (file.display(), dir.display());
            error!(
                DamagedFile,
                "{file} is damaged",
                help = "remove it, and run `hipshim flags --out {dir}`"
            )
        })
    }

    /// What is lost, as after a sweep of old files.
    fn missing_entries(&self) -> Vec<&PathBuf> {
        let is_there = |entry: &PathBuf| {
            Path::new(&self.root).join(entry).symlink_metadata().is_ok_and(|file| file.len() > 0)
        };
        self.entries.iter().filter(|entry| !is_there(entry)).collect()
    }

    /// This one if it is whole, and else its like in the cache, which is repaired.
    pub(super) fn or_cached(self) -> Result<Self> {
        if !self.entries.is_empty() && self.missing_entries().is_empty() {
            return Ok(self);
        }
        // The manifest of an older hipshim has neither entries nor a choice.
        let presented =
            || self.entries.is_empty().then(|| self.cuda.major_minor().to_string().into());
        let cuda = self.chosen_cuda.clone().or_else(presented);
        Self::cached(&Choice { rocm: Some(self.rocm.prefix.into()), cuda })
    }

    pub(super) fn include_dir(&self) -> String {
        format!("{}/include", self.root)
    }

    pub(super) fn library_dir(&self) -> String {
        format!("{}/lib", self.root)
    }

    pub(super) fn include_dirs(&self) -> Vec<String> {
        [self.include_dir()].into_iter().chain(self.rocm.own_include_dir()).collect()
    }

    pub(super) fn include_arguments(&self) -> Vec<String> {
        self.include_dirs().iter().flat_map(|dir| strings!["-isystem", dir]).collect()
    }

    pub(super) fn runtime(&self) -> &Library {
        &self.libraries[0]
    }

    /// What stands for `-lNAME`; `None` if that is not one of CUDA's.
    pub(super) fn hip_libraries_for(&self, name: &str) -> Option<Vec<&str>> {
        if empty_libraries().contains(&name) {
            return Some(Vec::new());
        }
        let is_named =
            |library: &&Library| library.cuda == name || library.statics().contains(&name);
        Some(self.libraries.iter().find(is_named)?.hip_libraries())
    }
}

impl Library {
    /// `None` in the manifest of a hipshim that knew other libraries.
    fn link(&self) -> Option<&'static Link> {
        outlines().iter().map(|library| &library.link).find(|link| link.cuda == self.cuda)
    }

    /// As in `-lcublasLt_static`.
    fn statics(&self) -> impl Iterator<Item = &str> {
        self.link().into_iter().flat_map(|link| &link.statics).map(Name::as_str)
    }

    /// As in `CUDA::cublasLt`.
    fn cmake_targets(&self) -> impl Iterator<Item = &str> {
        let shared = self.link().and_then(|link| link.cmake.as_deref()).unwrap_or(&self.cuda);
        [shared].into_iter().chain(self.statics())
    }

    fn hip_libraries(&self) -> Vec<&str> {
        [&self.hip].into_iter().chain(&self.needs).map(String::as_str).unique().collect()
    }
}

/// What link lines name, and ROCm does without.
fn empty_libraries<'a>() -> impl Iterator<Item = &'a str> {
    outlines().iter().flat_map(|library| &library.link.empty).map(Name::as_str)
}

/// Paths go into commands and build files as text.
pub fn text_of(path: &Path) -> Result<String> {
    let text = path.to_str().map(String::from);
    text.ok_or_else(|| error!(Usage, "the path {} is not UTF-8", path.display()))
}
