//! `rules/sync/sources.yaml`: the sites and their package names.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::base::diag::{Error, Result};
use crate::model::rules::built_in_yaml;
use crate::model::{Map, Name, Vendor, Version};

static SOURCES: LazyLock<Map<Name, Source>> = LazyLock::new(|| {
    let mut sources: Map<Name, Source> = built_in_yaml("sync/sources.yaml").expect("valid sources");
    sources.iter_mut().for_each(|(name, source)| source.name = name.clone());
    sources
});

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Source {
    #[serde(skip)]
    pub name: Name,
    vendor: Name,
    /// A vendor's own address. Package registries have none.
    pub(super) site: Option<String>,
    pub(super) index: Index,
    /// The runtime's is first.
    #[serde(default)]
    pub(super) packages: Vec<String>,
}

impl Source {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        SOURCES.values()
    }

    pub fn named(name: &str) -> Result<&'static Self> {
        SOURCES.get(name).ok_or_else(|| Error::unknown("source", name, SOURCES.keys()))
    }

    pub fn serves(&self, vendor: Vendor) -> bool {
        vendor.prefix().trim_end_matches('-') == self.vendor
    }
}

#[derive(Deserialize)]
#[serde(tag = "layout", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Index {
    /// An apt archive with one release in each suite.
    Debian {
        suites: Vec<String>,
        named_after: String,
    },
    /// A directory for each release, with an apt archive in it that has one of `suites`.
    AptPerRelease {
        suites: Vec<String>,
    },
    /// One apt archive, in which each package's name ends in its release.
    AptVersionedNames {
        suite: String,
    },
    /// A conda channel, in which each package depends on a version of `release_package`.
    Conda {
        release_package: String,
    },
    Pypi,
    /// A `redistrib_X.Y.Z.json` for each release.
    Redist,
    GitTags {
        tag: String,
        before: Version,
    },
}
