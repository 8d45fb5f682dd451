//! Finds and downloads packages. Nothing else touches the network.

mod cache;
mod credentials;
mod http;
mod index;
mod mirrors;
mod package;
mod sources;

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use url::Url;

pub use credentials::HOW_TO_GIVE_CREDENTIALS;
pub use index::Request;
pub use sources::Source;

use crate::base::diag::{Code, Error, Result, bail};
use crate::base::limits::{ARCHIVE_SIZE, INDEX_SIZE};
use crate::ingest::archive::{self, Meter};
use crate::model::lock::{Origin, Package};
use crate::model::{Map, Name};
use cache::Cache;
use credentials::{with_credentials, without_credentials};
use http::Http;
use mirrors::Mirrors;

/// What one run knows of the network.
pub struct Fetcher {
    http: Http,
    cache: Cache,
    mirrors: Mirrors,
    /// As served. Finding a release and listing its packages read the same index.
    indexes: Mutex<Map<Url, Arc<[u8]>>>,
}

impl Fetcher {
    pub fn new(mirrors: &Map<Name, String>, offline: bool) -> Result<Self> {
        Ok(Self {
            http: Http::new(offline)?,
            cache: Cache::find()?,
            mirrors: Mirrors::new(mirrors)?,
            indexes: Mutex::default(),
        })
    }

    /// The package as a file, with its checksum. Local paths are relative to `base`.
    /// `None` if its source does not have it.
    pub fn get(&self, package: &Package, base: &Path) -> Result<Option<(PathBuf, String)>> {
        if let Some(sha256) = &package.sha256
            && let Some(file) = self.cache.get(sha256)
        {
            return Ok(Some((file, sha256.clone())));
        }
        match &package.source {
            Origin::Directory => Ok(None),
            Origin::File => package.checked_file(base),
            _ if self.http.is_offline() => {
                bail!(
                    Download,
                    "{package} is not in the download cache",
                    help = "run once without `--offline`"
                )
            }
            Origin::Url => self.download_locked_url(package),
            Origin::Source(name) => match Source::named(name)?.locate(self, package)? {
                Some(url) => self.download(package, &url),
                None => Ok(None),
            },
        }
    }

    /// Fetches a package that is named by URL, whose credentials the package itself leaves out.
    pub fn get_url(&self, url: &str) -> Result<Package> {
        let url = http::parse_url(url).map_err(Error::within("`--from`"))?;
        let public = without_credentials(&url);
        let name = public.path().rsplit('/').next().unwrap_or_default();
        let package = Package::new(Origin::Url, name, public.as_str());
        let Some((_, sha256)) = self.download(&package, &url)? else {
            bail!(NoPackage, "there is nothing at {url}");
        };
        Ok(Package { sha256: Some(sha256), ..package })
    }

    /// URLs that differ only in their queries are locked alike, and the checksum tells them apart.
    fn download_locked_url(&self, package: &Package) -> Result<Option<(PathBuf, String)>> {
        let mut outcome = Ok(None);
        for url in with_credentials(&http::parse_url(&package.path)?)? {
            match self.download(package, &url) {
                Ok(Some(found)) => return Ok(Some(found)),
                failure => outcome = outcome.and(failure),
            }
        }
        // A server may as well answer a stranger with a page to log in, or with another file.
        outcome.map_err(|error| error.with_help(HOW_TO_GIVE_CREDENTIALS))
    }

    fn download(&self, package: &Package, url: &Url) -> Result<Option<(PathBuf, String)>> {
        let mut file = self.cache.staging_file()?;
        if !self.http.download(url, file.as_file_mut(), ARCHIVE_SIZE)? {
            return Ok(None);
        }
        let sha256 = package.check(file.path())?;
        Ok(Some((self.cache.put(file, &sha256)?, sha256)))
    }

    /// A source's index, decompressed; `None` if the site has no such file.
    fn index<'a>(&self, url: &Url, meter: &'a Meter) -> Result<Option<impl Read + use<'a>>> {
        let known = || self.indexes.lock().unwrap_or_else(PoisonError::into_inner);
        let cached = known().get(url).cloned();
        let bytes = match cached {
            Some(bytes) => bytes,
            None => match self.http.read(url, INDEX_SIZE)? {
                Some(bytes) => known().entry(url.clone()).or_insert(bytes.into()).clone(),
                None => return Ok(None),
            },
        };
        let text = archive::decompress(meter.packed(std::io::Cursor::new(bytes)));
        Ok(Some(meter.expanded(text.map_err(unreadable(url))?)))
    }
}

/// For `map_err`.
fn unreadable<E: std::fmt::Display + 'static>(index: &Url) -> impl FnOnce(E) -> Error {
    Code::Download.within(format!("cannot read the index {index}"))
}
