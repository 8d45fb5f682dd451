//! apt archives: Debian's, and the two layouts of AMD's.

use std::io::{BufRead, BufReader};

use itertools::Itertools;
use url::Url;

use super::{Entry, Offer, numbers};
use crate::base::diag::Result;
use crate::base::limits::{INDEX_EXPANDED, INDEX_MATCHES, INDEX_RECORD};
use crate::ingest::archive::Meter;
use crate::ingest::fetch::http::under;
use crate::ingest::fetch::{Fetcher, unreadable};
use crate::model::Version;

/// The packages whose names are `wanted`; none if there is no such suite.
fn read(
    fetcher: &Fetcher,
    archive: &Url,
    suite: &str,
    wanted: impl Fn(&str) -> bool,
) -> Result<Vec<Entry>> {
    for file in ["Packages.gz", "Packages.xz", "Packages"] {
        let url = under(archive, &format!("dists/{suite}/main/binary-amd64/{file}"));
        let meter = Meter::new(INDEX_EXPANDED);
        if let Some(text) = fetcher.index(&url, &meter)? {
            return parse(BufReader::new(text), &meter, wanted).map_err(unreadable(&url));
        }
    }
    Ok(Vec::new())
}

fn parse(
    text: impl BufRead,
    meter: &Meter,
    wanted: impl Fn(&str) -> bool,
) -> std::io::Result<Vec<Entry>> {
    let (mut entries, mut entry) = (Vec::new(), Entry::default());
    let mut lines = text.split(b'\n').chain([Ok(Vec::new())]);
    while let Some(line) = meter.part(INDEX_RECORD, || lines.next()) {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        match line.trim_end().split_once(": ") {
            Some(("Package", name)) => entry.name = name.into(),
            Some(("Version", version)) => entry.version = version.into(),
            Some(("Filename", path)) => entry.path = path.trim_start_matches("./").into(),
            Some(("SHA256", sha256)) => entry.sha256 = Some(sha256.into()),
            None if line.trim().is_empty() => {
                entries.extend(Some(std::mem::take(&mut entry)).filter(|it| wanted(&it.name)));
                INDEX_MATCHES.check(entries.len() as u64)?;
            }
            _ => {}
        }
    }
    Ok(entries)
}

/// `suites` has commas between them. Each package comes from the first that has it.
pub fn in_suites(
    fetcher: &Fetcher,
    archive: &Url,
    suites: &str,
    names: &[&str],
) -> Result<Vec<Entry>> {
    let mut entries: Vec<Entry> = Vec::new();
    for suite in suites.split(',') {
        let is_missing = |name: &str| entries.iter().all(|entry| entry.name != name);
        if names.iter().any(|name| is_missing(name)) {
            let found = read(fetcher, archive, suite, |it| names.contains(&it) && is_missing(it))?;
            entries.extend(found);
        }
    }
    Ok(entries)
}

pub fn suite_offers(
    fetcher: &Fetcher,
    archive: &Url,
    suites: &[String],
    named_after: &str,
) -> Result<Vec<Offer>> {
    let mut offers = Vec::new();
    // Of two suites with one release the last counts, and it should be the one that moves less.
    for suite in suites.iter().rev() {
        let entries = in_suites(fetcher, archive, suite, &[named_after])?;
        let newest = entries.iter().map(|entry| numbers(&entry.version)).max().unwrap_or_default();
        let version = newest.iter().take(3).join(".").parse::<Version>();
        offers.extend(version.map(|version| Offer { version, place: suite.clone() }));
    }
    Ok(offers)
}

/// From the first of `suites` that the archive in `directory` has.
pub fn in_directory(
    fetcher: &Fetcher,
    site: &Url,
    directory: &str,
    suites: &[String],
    names: &[&str],
) -> Result<Vec<Entry>> {
    for suite in suites {
        let entries = read(fetcher, &under(site, directory), suite, |name| names.contains(&name))?;
        if !entries.is_empty() {
            let from_site = |it: Entry| Entry { path: format!("{directory}/{}", it.path), ..it };
            return Ok(entries.into_iter().map(from_site).collect());
        }
    }
    Ok(Vec::new())
}

pub fn versioned_name_offers(
    fetcher: &Fetcher,
    archive: &Url,
    suite: &str,
    runtime: &str,
) -> Result<Vec<Offer>> {
    let entries = read(fetcher, archive, suite, |name| name.starts_with(runtime))?;
    Ok(entries.iter().filter_map(|entry| Offer::at(&entry.name[runtime.len()..])).collect())
}

/// The packages named each of `names` and then `suffix`, under their plain names.
pub fn with_suffix(
    fetcher: &Fetcher,
    archive: &Url,
    suite: &str,
    suffix: &str,
    names: &[&str],
) -> Result<Vec<Entry>> {
    let wanted = |name: &str| name.strip_suffix(suffix).is_some_and(|name| names.contains(&name));
    let mut entries = read(fetcher, archive, suite, wanted)?;
    entries.iter_mut().for_each(|entry| entry.name.truncate(entry.name.len() - suffix.len()));
    Ok(entries)
}
