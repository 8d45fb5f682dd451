//! `rules/sync/sources.yaml`: the sites and their package names.

use std::sync::LazyLock;

use serde::Deserialize;

use super::checkout::Checkout;
use super::index::Index;
use crate::diag::{Error, Result};
use crate::model::{Map, Name, Vendor};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Known {
    sources: Map<Name, Source>,
    checkouts: Vec<Checkout>,
}

static KNOWN: LazyLock<Known> = LazyLock::new(|| {
    let text = include_str!("../../rules/sync/sources.yaml");
    let mut known: Known = yaml_serde::from_str(text).expect("a valid sources.yaml");
    known.sources.iter_mut().for_each(|(name, source)| source.name = name.clone());
    known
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
        KNOWN.sources.values()
    }

    pub fn named(name: &str) -> Result<&'static Self> {
        KNOWN.sources.get(name).ok_or_else(|| Error::unknown("source", name, KNOWN.sources.keys()))
    }

    pub fn serves(&self, vendor: Vendor) -> bool {
        vendor.prefix().trim_end_matches('-') == self.vendor
    }
}

pub fn checkouts() -> &'static [Checkout] {
    &KNOWN.checkouts
}
