//! NVIDIA's manifests of redistributable archives.

use std::io::BufReader;

use serde_json::Value;
use url::Url;

use super::Entry;
use crate::base::diag::Result;
use crate::base::limits::INDEX_RECORD;
use crate::ingest::archive::Meter;
use crate::ingest::fetch::http::under;
use crate::ingest::fetch::{Fetcher, unreadable};
use crate::model::Map;

pub const PREFIX: &str = "redistrib_";
pub const SUFFIX: &str = ".json";

pub fn entries(fetcher: &Fetcher, site: &Url, release: &str) -> Result<Vec<Entry>> {
    let url = under(site, &format!("{PREFIX}{release}{SUFFIX}"));
    let meter = Meter::new(INDEX_RECORD);
    let Some(text) = fetcher.index(&url, &meter)? else { return Ok(Vec::new()) };
    // Plain strings, such as the release's date, stand beside the components.
    let manifest: Map<String, Value> =
        serde_json::from_reader(BufReader::new(text)).map_err(unreadable(&url))?;
    let entry = |(name, component): (String, Value)| {
        let archive = &component["linux-x86_64"];
        Some(Entry {
            name,
            version: component["version"].as_str()?.into(),
            path: archive["relative_path"].as_str()?.into(),
            sha256: archive["sha256"].as_str().map(String::from),
        })
    };
    Ok(manifest.into_iter().filter_map(entry).collect())
}
