//! Everything that planning reads: the rules, and the releases of both vendors.

use std::path::Path;

use itertools::Itertools;
use rayon::prelude::*;

use crate::config::Config;
use crate::diag::{Error, Result, bail};
use crate::model::{Name, Vendor, Version};
use crate::release::Release;
use crate::rules::{Libraries, Rules, library_name};
use crate::snapshot;
use crate::sync::Lock;

pub struct Catalog {
    pub libraries: Libraries,
    /// Oldest first; then those that the user gave.
    pub cuda: Vec<Release>,
    /// The index in `cuda` of the release that the shims present.
    pub presented: usize,
    /// Oldest first; then those that the user gave. Of two with one version, the later counts.
    pub rocm: Vec<Release>,
    /// By library, the user's own rules. `libraries` holds them too.
    pub overrides: Vec<(Name, Rules)>,
    pub warnings: Vec<String>,
}

impl Catalog {
    pub fn load(config: &Config) -> Result<Self> {
        config.refuse_urls()?;
        let wanted = config.library_names()?;
        let mut libraries = Libraries::load(&wanted)?;
        let mut overrides = Vec::new();
        for (library, rules) in &config.rules {
            let library = library_name(library)?;
            libraries.override_rules(&library, rules);
            overrides.push((library, rules.clone()));
        }
        let dir = config.snapshot_dir();
        let lock = Lock::read(dir)?;
        let (cuda, rocm) = rayon::join(
            || stored(Vendor::Cuda, &lock, dir, &libraries),
            || stored(Vendor::Rocm, &lock, dir, &libraries),
        );
        let (cuda, rocm) = (cuda?, rocm?);
        let presented = cuda.len().saturating_sub(1);
        let warnings = config.warnings.clone();
        let mut catalog = Self { libraries, cuda, presented, rocm, overrides, warnings };
        if let Some(choice) = &config.cuda {
            catalog.presented = catalog.choose_cuda(choice, &wanted)?;
        }
        for path in &config.rocm {
            if !path.exists() && is_release_name(path) {
                // Every known release is read anyway. The name is a choice for `report` and `port`.
                catalog.rocm_named(path)?;
                continue;
            }
            let release = catalog.read(Vendor::Rocm, path, &wanted)?;
            catalog.rocm.push(release);
        }
        Ok(catalog)
    }

    /// Here `config.rocm` chooses releases, by name or path. Returns their indices, else all.
    pub fn load_choosing(config: &Config) -> Result<(Self, Vec<usize>)> {
        let (names, paths): (Vec<_>, Vec<_>) =
            config.rocm.iter().cloned().partition(|it| is_release_name(it));
        let read = if config.rocm.is_empty() { usize::MAX } else { paths.len() };
        let catalog = Self::load(&Config { rocm: paths, ..config.clone() })?;
        let named = names.iter().map(|name| catalog.rocm_named(name));
        let from_paths = catalog.rocm.len().saturating_sub(read)..catalog.rocm.len();
        let chosen = named.chain(from_paths.map(Ok)).collect::<Result<_>>()?;
        Ok((catalog, chosen))
    }

    fn rocm_named(&self, name: &Path) -> Result<usize> {
        self.rocm.iter().position(|it| is_named(Vendor::Rocm, it, name)).ok_or_else(|| {
            let choices = self.rocm.iter().map(|it| &it.name);
            let unknown = Error::unknown("ROCm release", &name.to_string_lossy(), choices);
            Error::Input(format!(
                "{unknown}. For another, give its path, or add it with `hipshim sync`."
            ))
        })
    }

    /// `choice` is a path, or a built-in or synced release: `12.9`, `cuda-12.9`.
    fn choose_cuda(&mut self, choice: &Path, wanted: &[Name]) -> Result<usize> {
        let Some(version) = release_version(Vendor::Cuda, choice) else {
            let release = self.read(Vendor::Cuda, choice, wanted)?;
            self.cuda.push(release);
            return Ok(self.cuda.len() - 1);
        };
        let known = self.cuda.iter().map(|release| release.version.major_minor()).collect_vec();
        let named = self.cuda.iter().position(|release| is_named(Vendor::Cuda, release, choice));
        let alike = || known.iter().rposition(|known| *known == version.major_minor());
        named.or_else(alike).ok_or_else(|| {
            let unknown = Error::unknown("CUDA release", &choice.to_string_lossy(), known);
            Error::Input(format!("{unknown}. For another, give the path that it is installed in."))
        })
    }

    fn read(&mut self, vendor: Vendor, path: &Path, wanted: &[Name]) -> Result<Release> {
        let release = Release::read(vendor, path, &self.libraries)?;
        let libraries = self.libraries.iter().filter(|library| wanted.contains(&library.name));
        let (found, missing): (Vec<_>, Vec<_>) =
            libraries.partition(|library| release.apis.contains_key(&library.name));
        if !missing.is_empty() {
            let headers = missing.iter().map(|library| &library.side(vendor).include[0]).join(", ");
            let complaint = format!("{} has no {headers}", path.display());
            if found.iter().all(|library| library.is_runtime()) {
                bail!("{complaint}; install the library's development package");
            }
            self.warnings.push(format!("{complaint}; the built-in releases stand in"));
        }
        Ok(release)
    }
}

/// The version in `12.9` or `cuda-12.9`. A directory of the longer name wins over the release.
pub fn release_version(vendor: Vendor, word: &Path) -> Option<Version> {
    let text = word.to_str()?.to_lowercase();
    match text.strip_prefix(vendor.prefix()) {
        Some(_) if word.exists() => None,
        number => number.unwrap_or(&text).parse().ok(),
    }
}

/// A synced release may have any label, as in `rocm-nightly`.
pub fn is_release_name(word: &Path) -> bool {
    let text = word.to_string_lossy().to_lowercase();
    let has_prefix = text.starts_with(Vendor::Rocm.prefix()) && !text.contains('/');
    release_version(Vendor::Rocm, word).is_some() || has_prefix && !word.exists()
}

/// `rocm-7.2`, `7.2` and `7.2.0` all name one release.
pub fn is_named(vendor: Vendor, release: &Release, word: &Path) -> bool {
    let named = release.name.strip_prefix(vendor.prefix()).and_then(|number| number.parse().ok());
    release.name.eq_ignore_ascii_case(&word.to_string_lossy())
        || named.is_some_and(|it| release_version(vendor, word) == Some(it))
}

/// The built-in releases, and those that the project has synced into `dir`. Oldest first.
fn stored(vendor: Vendor, lock: &Lock, dir: &Path, libraries: &Libraries) -> Result<Vec<Release>> {
    let synced = lock.releases.keys().map(|name| name.as_str()).collect_vec();
    let built_in = snapshot::built_in_releases().filter(|name| !synced.contains(name));
    let names = built_in.map(|name| (name, false)).chain(synced.iter().map(|name| (*name, true)));
    let names = names.filter(|(name, _)| name.starts_with(vendor.prefix())).collect_vec();
    let releases = names.par_iter().map(|&(name, is_synced)| {
        if is_synced {
            Release::synced(vendor, name, dir, libraries)
        } else {
            Release::built_in(vendor, name, libraries)
        }
    });
    let mut releases: Vec<_> = releases.collect::<Result<_>>()?;
    releases.sort_by_key(|release| release.version);
    Ok(releases)
}
