//! A conda channel's `repodata.json`.

use std::io::BufReader;

use serde::Deserialize;
use url::Url;

use super::{Entry, Offer};
use crate::diag::Result;
use crate::fetch::http::under;
use crate::fetch::{Fetcher, unreadable};
use crate::model::{Map, Name};

#[derive(Default, Deserialize)]
#[serde(default)]
struct Repodata {
    packages: Map<String, Record>,
    #[serde(rename = "packages.conda")]
    conda_packages: Map<String, Record>,
}

#[derive(Deserialize)]
struct Record {
    name: Name,
    version: Name,
    #[serde(default)]
    build_number: u64,
    #[serde(default)]
    depends: Vec<Name>,
    sha256: Option<String>,
}

impl Record {
    /// `12.9`, from the dependency `RELEASE_PACKAGE >=12.9,<12.10.0a0`.
    fn release(&self, release_package: &str) -> Option<&str> {
        let range = self.depends.iter().find_map(|it| it.strip_prefix(release_package))?;
        range.strip_prefix(" >=")?.split(',').next()
    }
}

/// Each build of `names` with its path, the later builds last.
fn builds(fetcher: &Fetcher, channel: &Url, names: &[&str]) -> Result<Vec<(String, Record)>> {
    let mut builds = Vec::new();
    for subdir in ["noarch", "linux-64"] {
        for file in ["repodata.json.zst", "repodata.json"] {
            let url = under(channel, &format!("{subdir}/{file}"));
            let Some(text) = fetcher.index(&url)? else { continue };
            let all: Repodata =
                serde_json::from_reader(BufReader::new(text)).map_err(unreadable(&url))?;
            let all = all.packages.into_iter().chain(all.conda_packages);
            let wanted = all.filter(|(_, record)| names.contains(&record.name.as_str()));
            builds.extend(wanted.map(|(file, record)| (format!("{subdir}/{file}"), record)));
            break;
        }
    }
    builds.sort_by_key(|(_, record)| record.build_number);
    Ok(builds)
}

pub fn offers(
    fetcher: &Fetcher,
    channel: &Url,
    release_package: &str,
    runtime: &str,
) -> Result<Vec<Offer>> {
    let builds = builds(fetcher, channel, &[runtime])?;
    Ok(builds.iter().filter_map(|(_, it)| Offer::at(it.release(release_package)?)).collect())
}

pub fn entries(
    fetcher: &Fetcher,
    channel: &Url,
    release_package: &str,
    release: &str,
    names: &[&str],
) -> Result<Vec<Entry>> {
    let builds = builds(fetcher, channel, names)?.into_iter();
    let builds = builds.filter(|(_, record)| record.release(release_package) == Some(release));
    let entry = |(path, Record { name, version, sha256, .. })| Entry {
        name: name.into(),
        version: version.into(),
        path,
        sha256,
    };
    Ok(builds.map(entry).collect())
}
