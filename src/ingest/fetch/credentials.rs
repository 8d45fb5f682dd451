//! The secret parts of a URL: left out of the lock file, and given again in the environment.

use itertools::Itertools;
use url::Url;

use super::http::{parse_url, under};
use crate::base::diag::{Error, Result};
use crate::base::environment::variable;

const VARIABLE: &str = "HIPSHIM_CREDENTIALS";

pub const HOW_TO_GIVE_CREDENTIALS: &str = "the lock file holds no user name, password, token or \
    query. If the URL needs one, set HIPSHIM_CREDENTIALS to the whole URL, \
    as it was given to `--from`";

/// Without its user name, password, query, fragment, `;parameters` and conda's `/t/TOKEN`.
pub fn without_credentials(url: &Url) -> Url {
    let mut segments =
        url.path().split('/').flat_map(|segment| segment.split(';').next()).collect_vec();
    // In an apt pool, `t` holds the packages that start with that letter.
    let marker = segments
        .iter()
        .take_while(|&&segment| segment != "pool")
        .position(|&segment| segment == "t");
    if let Some(marker) = marker.filter(|marker| marker + 2 < segments.len()) {
        segments.drain(marker..marker + 2);
    }
    let mut public = url.clone();
    let _ = (public.set_username(""), public.set_password(None));
    public.set_path(&segments.join("/"));
    public.set_query(None);
    public.set_fragment(None);
    public
}

/// Each way to ask for a `locked` URL, the most specific first. There is at least one.
pub fn with_credentials(locked: &Url) -> Result<Vec<Url>> {
    let given = variable(VARIABLE).unwrap_or_default();
    let given: Vec<_> =
        given.split_whitespace().map(parse_url).try_collect().map_err(Error::within(VARIABLE))?;
    let public = without_credentials(locked);
    let whole = given.iter().filter(|url| without_credentials(url) == public).cloned();
    let longest_first = given.iter().sorted_by_key(|base| std::cmp::Reverse(base.path().len()));
    let below = longest_first.filter_map(|base| {
        let directory = without_credentials(&under(base, ""));
        Some(under(base, public.as_str().strip_prefix(directory.as_str())?))
    });
    let mut urls = whole.chain(below).collect_vec();
    if urls.is_empty() || *locked != public {
        urls.push(locked.clone());
    }
    Ok(urls)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_paths_parameters_are_secret() {
        let url = Url::parse("https://host/a;key=S/r.tar;session=S").unwrap();
        assert_eq!(without_credentials(&url).as_str(), "https://host/a/r.tar");
    }
}
