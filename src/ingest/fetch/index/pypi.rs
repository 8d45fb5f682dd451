//! Python's simple index.

use url::Url;

use super::Entry;
use super::links::{file_name, on_page};
use crate::base::diag::Result;
use crate::ingest::fetch::Fetcher;
use crate::ingest::fetch::http::under;
use crate::model::lock::Package;

fn files(fetcher: &Fetcher, index: &Url, project: &str) -> Result<Vec<Url>> {
    let project = project.to_lowercase().replace(['_', '.'], "-");
    on_page(fetcher, &under(index, &format!("{project}/")))
}

/// The wheels for x86-64 Linux. The path is the file's name: its address differs between mirrors.
pub fn entries(fetcher: &Fetcher, index: &Url, project: &str) -> Result<Vec<Entry>> {
    let wheel = |link: &Url| {
        let path = file_name(link);
        let platform = path.strip_suffix(".whl")?.rsplit('-').next()?;
        let fits = platform == "any" || platform.contains("linux") && platform.ends_with("x86_64");
        let version = path.split('-').nth(1).filter(|_| fits)?.into();
        let sha256 = link.fragment().and_then(|it| it.strip_prefix("sha256=")).map(String::from);
        Some(Entry { name: project.into(), version, path, sha256 })
    };
    let mut entries: Vec<_> = files(fetcher, index, project)?.iter().filter_map(wheel).collect();
    entries.sort_by(|one, other| one.path.cmp(&other.path));
    Ok(entries)
}

pub fn locate(fetcher: &Fetcher, index: &Url, package: &Package) -> Result<Option<Url>> {
    let mut links = files(fetcher, index, &package.name)?.into_iter();
    Ok(links.find(|link| file_name(link) == package.path))
}
