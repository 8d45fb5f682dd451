//! Pages of links: a web server's listing of a directory, and PyPI's simple index.

use std::io::Read;

use regex_lite::Regex;
use url::Url;

use super::Offer;
use crate::base::diag::Result;
use crate::base::limits::{INDEX_MATCHES, INDEX_PAGE};
use crate::ingest::archive::Meter;
use crate::ingest::fetch::http::under;
use crate::ingest::fetch::{Fetcher, unreadable};

/// None if there is no such page.
pub fn on_page(fetcher: &Fetcher, page: &Url) -> Result<Vec<Url>> {
    let (meter, mut html) = (Meter::new(INDEX_PAGE), Vec::new());
    let Some(mut body) = fetcher.index(page, &meter)? else { return Ok(Vec::new()) };
    body.read_to_end(&mut html).map_err(unreadable(page))?;
    let html = String::from_utf8_lossy(&html);
    let href = Regex::new(r#"(?i)href=["']([^"']+)"#).expect("a valid pattern");
    let links = href.captures_iter(&html).map(|link| page.join(&link[1].replace("&amp;", "&")));
    let links: Vec<_> = links.flatten().take(INDEX_MATCHES.most as usize + 1).collect();
    INDEX_MATCHES.check(links.len() as u64).map_err(unreadable(page))?;
    Ok(links)
}

pub fn file_name(link: &Url) -> String {
    let name = link.path().trim_end_matches('/').rsplit('/').next().unwrap_or_default();
    name.replace("%2B", "+")
}

/// The entries of a directory that are named `prefix`, a version, then `suffix`.
pub fn offers(fetcher: &Fetcher, site: &Url, prefix: &str, suffix: &str) -> Result<Vec<Offer>> {
    let offer = |link| Offer::at(file_name(link).strip_prefix(prefix)?.strip_suffix(suffix)?);
    let links = on_page(fetcher, &under(site, ""))?;
    Ok(links.iter().filter_map(offer).collect())
}
