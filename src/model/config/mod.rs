//! `hipshim.yaml`.

mod brackets;
mod nodes;
mod output;
#[cfg(test)]
mod schema;
mod spot;
mod yaml;

use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::{Deserialize, Deserializer};

pub use output::{Backend, ExtraFunction, Linkage, Output, Statuses};
pub use spot::Spot;
pub use yaml::Yaml;

use crate::base::diag::{Error, Result, Warnings, error, warning};
use crate::base::files::refuse_url;
use crate::model::release::ReleaseChoice;
use crate::model::rules::{self, Rules, list};
use crate::model::{Map, Name, Vendor};

pub const FILE_NAME: &str = "hipshim.yaml";

/// What hipshim writes, and from which releases. Paths are relative to the file.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default, expecting = "keys such as `libraries:`")]
pub struct Config {
    /// The libraries to write headers for. The default is all.
    #[serde(deserialize_with = "list::one_or_many")]
    pub libraries: Vec<String>,
    /// The CUDA release to present: a version or a path. The default is the newest.
    pub cuda: Option<PathBuf>,
    /// ROCm installations to read besides the known releases. `report` and `port` use only these,
    /// and so a known release may be named too.
    #[serde(deserialize_with = "list::versions")]
    pub rocm: Vec<PathBuf>,
    /// Headers go in `include/` under this directory.
    /// The default is `generated`, unless there are `outputs`.
    #[serde(deserialize_with = "given")]
    pub out: Option<PathBuf>,
    /// Headers fitted to a host project.
    pub outputs: Vec<Output>,
    /// By library: rules that go before the built-in ones.
    pub rules: Map<String, Rules>,
    /// Where `sync` keeps snapshots and the lock file. The default is `headers`.
    #[serde(deserialize_with = "given")]
    pub snapshots: Option<PathBuf>,
    /// By source, the URL that `sync` downloads from.
    pub mirrors: Map<Name, String>,
    /// The file that this was read from, which no output may replace.
    #[serde(skip)]
    pub file: Option<PathBuf>,
    /// What was doubtful in that file.
    #[serde(skip)]
    pub warnings: Warnings,
    /// That file's text, for diagnostics to point into.
    #[doc(hidden)]
    #[serde(skip)]
    pub spot: Spot,
}

/// A key with no value is an empty one, where serde would take it for no key.
fn given<'de, D: Deserializer<'de>, T: Deserialize<'de>>(value: D) -> Result<Option<T>, D::Error> {
    T::deserialize(value).map(Some)
}

/// As [`given`], for a list that may be written as its only item.
fn given_list<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Vec<String>>, D::Error> {
    list::one_or_many(value).map(Some)
}

impl Config {
    /// Reads a configuration file. Paths in it are relative to its directory.
    pub fn read(path: &Path) -> Result<Self> {
        #[derive(Default, Deserialize)]
        struct LoneRocm {
            rocm: PathBuf,
        }
        let yaml = Yaml::read(path)?;
        let mut config: Self = yaml.parse()?;
        // Asked for text, the parser gives `6.10` as it is written.
        if config.rocm == [Path::new("")]
            && let Ok(LoneRocm { rocm }) = yaml.parse()
        {
            config.rocm = vec![rocm];
        }
        config.warnings = yaml.warnings.clone();
        config.spot = Spot::top(yaml);
        config.file = Some(path.to_owned());
        for (library, rules) in &config.rules {
            for (index, rule) in rules.functions.iter().enumerate() {
                let Some(contradiction) = rule.contradiction() else { continue };
                let warning = warning!(
                    ContradictoryKeys,
                    "{contradiction}",
                    help = "delete the keys that you do not mean"
                );
                let spot = config.rules_spot(library).rule("functions", index);
                config.warnings.push(spot.mark(warning));
            }
        }

        let base = path.parent().unwrap_or(Path::new(""));
        for (index, output) in config.outputs.iter_mut().enumerate() {
            let spot = config.spot.key("outputs").item(index);
            output
                .validate()
                .map_err(|error| spot.blame(error))
                .map_err(Error::within(output.header.display()))?;
            output.base = base.to_owned();
        }
        // The defaults lie beside the file too, wherever the command is run.
        config.out = config.out_dir().map(Path::to_owned);
        config.snapshots = Some(config.snapshot_dir().to_owned());
        let is_path = |word: &Path| ReleaseChoice::relative_to(base, word).path().is_some();
        let resolve = |spot: &Spot, key: &str, path: &mut PathBuf| {
            if path.as_os_str().is_empty() {
                let error = error!(
                    InvalidConfig,
                    "`{key}` has an empty value",
                    help = "give one, or drop the key"
                );
                return Err(spot.blame(error.about(key)));
            }
            *path = base.join(&path);
            Ok(())
        };
        let cuda = config.cuda.iter_mut().map(|word| ("cuda", word));
        let releases = cuda.chain(config.rocm.iter_mut().map(|word| ("rocm", word)));
        let paths = releases
            .filter(|(_, word)| is_path(word))
            .chain(config.out.iter_mut().map(|dir| ("out", dir)))
            .chain(config.snapshots.iter_mut().map(|dir| ("snapshots", dir)));
        for (key, path) in paths {
            resolve(&config.spot, key, path)?;
        }
        for (index, output) in config.outputs.iter_mut().enumerate() {
            let spot = config.spot.key("outputs").item(index);
            resolve(&spot, "header", &mut output.header)?;
            output.source.iter_mut().try_for_each(|source| resolve(&spot, "source", source))?;
        }
        Ok(config)
    }

    /// Reads `hipshim.yaml` in the current directory, if there is one.
    pub fn discover() -> Result<Self> {
        let path = Path::new(FILE_NAME);
        if path.symlink_metadata().is_ok() { Self::read(path) } else { Ok(Self::default()) }
    }

    /// Where `output`, which is one of `self.outputs`, stands in the file.
    pub(crate) fn spot_of(&self, output: &Output) -> Spot {
        let index = self.outputs.iter().position(|own| std::ptr::eq(own, output));
        index.map(|index| self.spot.key("outputs").item(index)).unwrap_or_default()
    }

    /// Where the rules stand that `self.rules` has under `library`.
    pub(crate) fn rules_spot(&self, library: &str) -> Spot {
        self.spot.key("rules").key(library)
    }

    pub(crate) fn library_of(&self, output: &Output) -> Result<Name> {
        let blame = |error: Error| self.spot_of(output).blame(error.under("library"));
        rules::library_name(&output.library).map_err(blame)
    }

    /// What the paths in `rules` are relative to.
    pub(crate) fn rules_dir(&self) -> &Path {
        self.file.as_deref().and_then(Path::parent).unwrap_or(Path::new(""))
    }

    /// The user's files of C that `rules` name.
    pub(crate) fn rule_files(&self) -> Vec<PathBuf> {
        self.rules.values().flat_map(|rules| rules.own_files(self.rules_dir())).collect()
    }

    pub(crate) fn cuda_choice(&self) -> Option<ReleaseChoice> {
        self.cuda.as_deref().map(ReleaseChoice::new)
    }

    pub(crate) fn rocm_choices(&self) -> impl Iterator<Item = ReleaseChoice> {
        self.rocm.iter().map(|word| ReleaseChoice::new(word))
    }

    /// The installations and archives among the releases that are chosen.
    pub(crate) fn release_paths(&self) -> impl Iterator<Item = (Vendor, PathBuf)> {
        let cuda = self.cuda_choice().map(|choice| (Vendor::Cuda, choice));
        let choices =
            cuda.into_iter().chain(self.rocm_choices().map(|choice| (Vendor::Rocm, choice)));
        choices.filter_map(|(vendor, choice)| Some((vendor, choice.path()?.to_owned())))
    }

    pub(crate) fn refuse_urls(&self) -> Result<()> {
        let paths = self.cuda.iter().chain(&self.rocm).chain(&self.out).chain(&self.snapshots);
        paths
            .chain(self.outputs.iter().flat_map(Output::files))
            .try_for_each(|path| refuse_url(path))
    }

    /// Where the headers of whole libraries go, if any do.
    pub(crate) fn include_dir(&self) -> Option<PathBuf> {
        Some(self.out_dir()?.join("include"))
    }

    fn out_dir(&self) -> Option<&Path> {
        let default = self.outputs.is_empty().then_some(Path::new("generated"));
        self.out.as_deref().or(default)
    }

    pub(crate) fn snapshot_dir(&self) -> &Path {
        self.snapshots.as_deref().unwrap_or(Path::new("headers"))
    }

    pub(crate) fn library_names(&self) -> Result<Vec<Name>> {
        let listed = |word| {
            rules::library_name(word)
                .map_err(|error| self.spot.key("libraries").blame_if_here(error))
        };
        let names: Vec<Name> = match (self.libraries.is_empty(), self.include_dir()) {
            (false, _) => self.libraries.iter().map(String::as_str).map(listed).try_collect()?,
            (true, Some(_)) => rules::library_names().into_iter().map(listed).try_collect()?,
            (true, None) => {
                self.outputs.iter().map(|output| self.library_of(output)).try_collect()?
            }
        };
        Ok(names.into_iter().sorted().dedup().collect())
    }
}
