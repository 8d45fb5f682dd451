//! Asks a source which releases it has, and which packages make one.

mod apt;
mod conda;
mod links;
mod pypi;
mod redist;

use itertools::Itertools;
use url::Url;

use super::Fetcher;
use super::http::under;
use super::sources::{Index, Source};
use crate::base::diag::{Result, bail};
use crate::model::Version;
use crate::model::lock::{Origin, Package};

/// A release that a source has.
#[derive(Clone, Debug)]
pub struct Offer {
    pub version: Version,
    /// How the source spells it: a suite, a directory, a tag.
    pub place: String,
}

impl Offer {
    /// For a place that is spelled as its version.
    fn at(place: &str) -> Option<Self> {
        Some(Self { version: place.parse().ok()?, place: place.into() })
    }
}

/// A package to look for: `NAME` or `NAME=VERSION`.
#[derive(Clone, Debug)]
pub struct Request {
    name: String,
    version: Option<String>,
}

impl Request {
    pub fn new(text: &str) -> Self {
        let (name, version) = text.split_once('=').unzip();
        let version = version.map(|it| it.trim_start_matches('=').into());
        Self { name: name.unwrap_or(text).into(), version }
    }
}

/// A package as an index lists it.
#[derive(Clone, Default)]
struct Entry {
    name: String,
    version: String,
    path: String,
    sha256: Option<String>,
}

impl Source {
    /// The releases that the source lists.
    pub fn offers(&self, fetcher: &Fetcher) -> Result<Vec<Offer>> {
        let site = || fetcher.mirrors.of(self);
        match &self.index {
            Index::Debian { suites, named_after } => {
                apt::suite_offers(fetcher, &site()?, suites, named_after)
            }
            Index::AptPerRelease { .. } => links::offers(fetcher, &site()?, "", ""),
            Index::AptVersionedNames { suite } => {
                apt::versioned_name_offers(fetcher, &site()?, suite, &self.packages[0])
            }
            Index::Conda { release_package } => {
                conda::offers(fetcher, &site()?, release_package, &self.packages[0])
            }
            Index::Redist => links::offers(fetcher, &site()?, redist::PREFIX, redist::SUFFIX),
            Index::Pypi | Index::GitTags { .. } => Ok(Vec::new()),
        }
    }

    /// The place of the release `number`. `6.4` means the last 6.4.x.
    pub fn find(&self, fetcher: &Fetcher, number: &str) -> Result<Option<String>> {
        let Ok(version) = number.parse::<Version>() else { return Ok(None) };
        if let Index::GitTags { tag, before } = &self.index {
            return Ok((version < *before).then(|| tag.replace("{version}", &version.to_string())));
        }
        let fits =
            |it: &Offer| it.version.to_string() == number || it.version.major_minor() == number;
        let offers = self.offers(fetcher)?.into_iter().filter(fits);
        Ok(offers.max_by_key(|offer| offer.version).map(|offer| offer.place))
    }

    /// Whether its packages stand alone, in no release.
    pub fn needs_requests(&self) -> bool {
        self.packages.is_empty()
    }

    /// The packages at `place`: all that `requests` names, or else the usual ones that are there.
    pub fn packages(
        &self,
        fetcher: &Fetcher,
        place: &str,
        requests: &[Request],
    ) -> Result<Vec<Package>> {
        let usual = self.packages.iter().map(|name| Request::new(name)).collect_vec();
        let (requests, required) =
            if requests.is_empty() { (&usual[..], 1) } else { (requests, requests.len()) };
        let names = requests.iter().map(|request| request.name.as_str()).collect_vec();
        let entries = self.entries(fetcher, place, &names)?;
        let mut packages = Vec::new();
        for (position, Request { name, version }) in requests.iter().enumerate() {
            let fits = |it: &&Entry| {
                it.name == *name && version.as_ref().is_none_or(|version| it.version == *version)
            };
            match entries.iter().filter(fits).max_by_key(|it| numbers(&it.version)).cloned() {
                Some(Entry { name, version, path, sha256 }) => {
                    let source = Origin::Source(self.name.clone());
                    packages.push(Package { name, version, source, path, sha256 });
                }
                None if position >= required => {}
                None => {
                    let package = std::iter::once(name).chain(version).join(" ");
                    bail!(
                        NoPackage,
                        "{} has no package {package}",
                        format!("{} {place}", self.name).trim()
                    );
                }
            }
        }
        Ok(packages)
    }

    /// Of two with one name and version, the later is the better.
    fn entries(&self, fetcher: &Fetcher, place: &str, names: &[&str]) -> Result<Vec<Entry>> {
        let site = &fetcher.mirrors.of(self)?;
        match &self.index {
            Index::Debian { .. } => apt::in_suites(fetcher, site, place, names),
            Index::AptPerRelease { suites } => {
                apt::in_directory(fetcher, site, place, suites, names)
            }
            Index::AptVersionedNames { suite } => {
                apt::with_suffix(fetcher, site, suite, place, names)
            }
            Index::Conda { release_package } => {
                conda::entries(fetcher, site, release_package, place, names)
            }
            Index::Pypi => {
                names.iter().map(|it| pypi::entries(fetcher, site, it)).flatten_ok().collect()
            }
            Index::Redist => redist::entries(fetcher, site, place),
            Index::GitTags { .. } => {
                let archive = |repository: &&str| Entry {
                    name: repository.to_string(),
                    version: place.into(),
                    path: format!("{repository}/archive/refs/tags/{place}.tar.gz"),
                    sha256: None,
                };
                Ok(names.iter().map(archive).collect())
            }
        }
    }

    /// Where to download `package`; `None` if the source no longer lists it.
    pub(super) fn locate(&self, fetcher: &Fetcher, package: &Package) -> Result<Option<Url>> {
        let site = fetcher.mirrors.of(self)?;
        match self.index {
            Index::Pypi => pypi::locate(fetcher, &site, package),
            _ => Ok(Some(under(&site, &package.path))),
        }
    }
}

/// Orders the versions of one package well enough, whatever the packaging system.
fn numbers(version: &str) -> Vec<u64> {
    version.split(|it: char| !it.is_ascii_digit()).filter_map(|part| part.parse().ok()).collect()
}
