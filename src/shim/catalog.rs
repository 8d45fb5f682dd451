//! Everything that planning reads: the rules, and the releases of both vendors.

use std::path::Path;

use itertools::Itertools;
use rayon::prelude::*;

use crate::base::diag::{Code, Error, Result, Warnings, bail, trace, warning};
use crate::ingest::headers::read_release;
use crate::model::config::{Config, Spot};
use crate::model::lock::Lock;
use crate::model::release::{Release, ReleaseChoice, ReleaseWord};
use crate::model::rules::{Author, Libraries, Rules, library_name};
use crate::model::{Name, Vendor, snapshot};

pub struct Catalog {
    pub libraries: Libraries,
    /// Oldest first; then those that the user gave.
    pub cuda: Vec<Release>,
    /// The index in `cuda` of the release that the shims present.
    pub presented: usize,
    /// Oldest first; then those that the user gave. Of two with one version, the later counts.
    pub rocm: Vec<Release>,
    /// By library, the user's own rules and where they stand. `libraries` holds them too.
    pub overrides: Vec<(Name, Rules, Spot)>,
    pub warnings: Warnings,
}

impl Catalog {
    pub fn load(config: &Config) -> Result<Self> {
        Ok(Self::load_choosing(config)?.0)
    }

    /// Every known release is read anyway, so a name in `config.rocm` is only a choice for `report`
    /// and `port`. Also returns the indices of those chosen, else all.
    pub fn load_choosing(config: &Config) -> Result<(Self, Vec<usize>)> {
        let _stage = trace::stage("loading");
        config.refuse_urls()?;
        let wanted = config.library_names()?;
        let mut libraries = Libraries::load(&wanted)?;
        let mut overrides = Vec::new();
        for (library, rules) in &config.rules {
            let spot = config.rules_spot(library);
            let library = library_name(library)
                .map_err(|error| config.spot.key("rules").blame_if_here(error))?;
            let blame = |list: &str, index, error| spot.rule(list, index).blame(error);
            let rules = rules.clone().with_files(Author::User(config.rules_dir()), blame)?;
            libraries.override_rules(&library, &rules);
            overrides.push((library, rules, spot));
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
        match config.cuda_choice() {
            None => {}
            Some(ReleaseChoice::Named(word)) => {
                let named = catalog.cuda_named(&word);
                catalog.presented =
                    named.map_err(|error| config.spot.key("cuda").blame_if_here(error))?;
            }
            Some(ReleaseChoice::Path(path)) => {
                let release = catalog.read(Vendor::Cuda, &path, &wanted)?;
                catalog.presented = catalog.cuda.len();
                catalog.cuda.push(release);
            }
        }
        let known = catalog.rocm.len();
        let mut chosen = Vec::new();
        for choice in config.rocm_choices() {
            match choice {
                ReleaseChoice::Named(word) => {
                    let named = catalog.rocm_named(&word);
                    chosen
                        .push(named.map_err(|error| config.spot.key("rocm").blame_if_here(error))?);
                }
                ReleaseChoice::Path(path) => {
                    let release = catalog.read(Vendor::Rocm, &path, &wanted)?;
                    catalog.rocm.push(release);
                }
            }
        }
        chosen.extend(if config.rocm.is_empty() { 0 } else { known }..catalog.rocm.len());
        let names = catalog.cuda.iter().chain(&catalog.rocm).map(|release| &release.name);
        trace::info(format_args!("loaded {}", names.format(", ")));
        Ok((catalog, chosen))
    }

    fn rocm_named(&self, word: &ReleaseWord) -> Result<usize> {
        self.rocm.iter().position(|release| word.names(Vendor::Rocm, release)).ok_or_else(|| {
            let choices = self.rocm.iter().map(|release| &release.name);
            Error::unknown("ROCm release", &word.to_string(), choices)
                .with_code(Code::UnknownRelease)
                .with_help("for another, give its path, or add it with `hipshim sync`")
        })
    }

    fn cuda_named(&self, word: &ReleaseWord) -> Result<usize> {
        let known = self.cuda.iter().map(|release| release.version.major_minor()).collect_vec();
        let named = self.cuda.iter().position(|release| word.names(Vendor::Cuda, release));
        let alike = || {
            let wanted = word.version_of(Vendor::Cuda)?.major_minor();
            known.iter().rposition(|known| *known == wanted)
        };
        named.or_else(alike).ok_or_else(|| {
            Error::unknown("CUDA release", &word.to_string(), known)
                .with_code(Code::UnknownRelease)
                .with_help("for another, give the path that it is installed in")
        })
    }

    fn read(&mut self, vendor: Vendor, path: &Path, wanted: &[Name]) -> Result<Release> {
        let release = read_release(vendor, path, &self.libraries)?;
        let libraries = self.libraries.iter().filter(|library| wanted.contains(&library.name));
        let (found, missing): (Vec<_>, Vec<_>) =
            libraries.partition(|library| release.apis.contains_key(&library.name));
        if !missing.is_empty() {
            let headers = missing.iter().map(|library| &library.side(vendor).include[0]).join(", ");
            let complaint = format!("{} has no {headers}", path.display());
            if found.iter().all(|library| library.is_runtime()) {
                bail!(
                    MissingHeaders,
                    "{complaint}",
                    help = "install the library's development package"
                );
            }
            self.warnings
                .push(warning!(MissingHeaders, "{complaint}; the built-in releases stand in"));
        }
        Ok(release)
    }
}

/// The built-in releases, and those that the project has synced into `dir`. Oldest first.
fn stored(vendor: Vendor, lock: &Lock, dir: &Path, libraries: &Libraries) -> Result<Vec<Release>> {
    let synced = lock.releases.keys().map(|name| name.as_str()).collect_vec();
    let built_in = snapshot::built_in_releases().filter(|name| !synced.contains(name));
    let names = built_in.map(|name| (name, false)).chain(synced.iter().map(|name| (*name, true)));
    let names = names.filter(|(name, _)| name.starts_with(vendor.prefix())).collect_vec();
    let releases = names.par_iter().map(|&(name, is_synced)| {
        trace::debug(format_args!(
            "loading {name}, {}",
            if is_synced { "synced" } else { "built in" }
        ));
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
