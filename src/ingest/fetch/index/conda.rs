//! A conda channel's `repodata.json`.

use std::fmt;
use std::io::BufReader;

use serde::Deserialize;
use serde::de::{self, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, Visitor};
use url::Url;

use super::{Entry, Offer};
use crate::base::diag::Result;
use crate::base::limits::{INDEX_EXPANDED, INDEX_MATCHES, INDEX_RECORD};
use crate::ingest::archive::Meter;
use crate::ingest::fetch::http::under;
use crate::ingest::fetch::{Fetcher, unreadable};
use crate::model::Name;

/// Keeps the records of some packages as they stream by: a channel has most of a million.
struct Sieve<'a> {
    names: &'a [&'a str],
    subdir: &'a str,
    meter: &'a Meter,
    kept: &'a mut Vec<(String, Record)>,
    /// Whether this is inside a table of files, or still at the top.
    is_in_table: bool,
}

impl<'de> DeserializeSeed<'de> for Sieve<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        json.deserialize_map(self)
    }
}

impl<'de> Visitor<'de> for Sieve<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<(), M::Error> {
        while let Some(key) = self.meter.part(INDEX_RECORD, || map.next_key::<String>())? {
            if self.is_in_table {
                let record: Record = self.meter.part(INDEX_RECORD, || map.next_value())?;
                if self.names.contains(&record.name.as_str()) {
                    self.kept.push((format!("{}/{key}", self.subdir), record));
                    INDEX_MATCHES.check(self.kept.len() as u64).map_err(de::Error::custom)?;
                }
            } else if key == "packages" || key == "packages.conda" {
                map.next_value_seed(Sieve { kept: self.kept, is_in_table: true, ..self })?;
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(())
    }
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
            let meter = &Meter::new(INDEX_EXPANDED);
            let Some(text) = fetcher.index(&url, meter)? else { continue };
            let mut json = serde_json::Deserializer::from_reader(BufReader::new(text));
            let sieve = Sieve { names, subdir, meter, kept: &mut builds, is_in_table: false };
            sieve.deserialize(&mut json).map_err(unreadable(&url))?;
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
