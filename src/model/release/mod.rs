//! One release of CUDA or ROCm.

mod choice;
mod name;

use std::path::Path;

use itertools::Itertools;

pub use choice::{ReleaseChoice, ReleaseWord};
pub use name::{ReleaseName, VENDORS};

use crate::base::diag::{Result, bail};
use crate::base::files;
use crate::base::parallel::in_order;
use crate::model::rules::{Libraries, Library};
use crate::model::{Api, Map, Name, Shared, Vendor, Version, snapshot};

#[derive(Clone, Debug)]
pub struct Release {
    /// Such as `rocm-7.2`.
    pub name: Name,
    /// The runtime's version.
    pub version: Version,
    /// By library; only those asked for, and those that the release has.
    pub apis: Map<Name, Shared<Api>>,
    /// Whether it yields to headers that the user gives. Synced ROCm releases do too.
    pub is_built_in: bool,
}

impl Release {
    pub fn built_in(vendor: Vendor, name: &str, libraries: &Libraries) -> Result<Self> {
        let apis =
            read_each(vendor, libraries, |library| snapshot::built_in(name, library.side(vendor)))?;
        let version = runtime_version(libraries, &apis);
        Ok(Self { name: name.into(), version, apis, is_built_in: true })
    }

    /// From the snapshots that `sync` left in `dir`, else the built-in ones of the same name.
    pub fn synced(vendor: Vendor, name: &str, dir: &Path, libraries: &Libraries) -> Result<Self> {
        let dir = dir.join(name);
        let apis = read_each(vendor, libraries, |library| {
            match snapshot::on_disk(&dir, library.side(vendor))? {
                None => snapshot::built_in(name, library.side(vendor)),
                own => Ok(own),
            }
        })?;
        if !apis.contains_key(&libraries.runtime().name) {
            bail!(
                DamagedFile,
                "{name} is locked, but {} lacks its snapshots",
                dir.display(),
                help = "run `hipshim sync`"
            );
        }
        let version = runtime_version(libraries, &apis);
        // The rules spell CUDA's parameters as the built-in releases do, so no other may rename them.
        let is_built_in =
            vendor == Vendor::Rocm || snapshot::built_in_releases().any(|it| it == name);
        Ok(Self { name: name.into(), version, apis, is_built_in })
    }

    /// `None` if the release lacks the library.
    pub fn api(&self, library: &str) -> Option<&Api> {
        Some(self.apis.get(library)?)
    }

    /// One file a library, to write in `dir`.
    pub fn snapshots(
        &self,
        vendor: Vendor,
        libraries: &Libraries,
        dir: &Path,
    ) -> Result<Vec<files::File>> {
        let files = in_order(&distinct(vendor, libraries), |library| {
            let path = dir.join(snapshot::file_name(library.side(vendor)));
            self.api(&library.name).map(|api| snapshot::to_file(api, path)).transpose()
        })?;
        Ok(files.into_iter().flatten().collect())
    }
}

/// One library for each of the vendor's: HIP's runtime is the twin of two.
fn distinct(vendor: Vendor, libraries: &Libraries) -> Vec<&Library> {
    libraries.iter().unique_by(|it| &it.side(vendor).title).collect()
}

pub fn read_each(
    vendor: Vendor,
    libraries: &Libraries,
    read: impl Fn(&Library) -> Result<Option<Api>> + Sync,
) -> Result<Map<Name, Shared<Api>>> {
    let distinct = distinct(vendor, libraries);
    let apis = in_order(&distinct, |library| Ok(read(library)?.map(Shared::from)))?;
    let titles = distinct.iter().map(|library| &library.side(vendor).title);
    let by_title: Map<_, _> = titles.zip(apis).collect();
    let api = |library: &Library| by_title[&library.side(vendor).title].clone();
    Ok(libraries.iter().filter_map(|it| Some((it.name.clone(), api(it)?))).collect())
}

pub fn runtime_version(libraries: &Libraries, apis: &Map<Name, Shared<Api>>) -> Version {
    apis.get(&libraries.runtime().name).map(|api| api.version).unwrap_or_default()
}
