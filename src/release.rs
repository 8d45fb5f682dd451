//! One release of CUDA or ROCm, from snapshots or from headers on disk.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use smol_str::format_smolstr;

use crate::config::Config;
use crate::diag::{Error, Result, bail};
use crate::fetch::Tree;
use crate::model::{Api, Map, Name, Shared, Vendor, Version};
use crate::parse::{main_header, parse_library};
use crate::rules::{Libraries, Library};
use crate::secrets::refuse_url;
use crate::{output, snapshot};

/// Where headers lie in the install prefixes of vendors, distributions and conda.
const INCLUDE_DIRS: [&str; 5] =
    ["include", "", "usr/include", "targets/x86_64-linux/include", "targets/sbsa-linux/include"];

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
                "{name} is locked, but {} lacks its snapshots; run `hipshim sync`",
                dir.display()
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

    /// Parses an install prefix, an include directory or an archive.
    pub fn read(vendor: Vendor, path: &Path, libraries: &Libraries) -> Result<Self> {
        let headers = Headers::open(vendor, path, libraries)?;
        let release = Self::parse(vendor, &headers.include_dir, libraries);
        if headers.unpacked.is_some() {
            release.map_err(Error::within(path.display()))
        } else {
            release
        }
    }

    pub fn read_tree(vendor: Vendor, tree: &Tree, libraries: &Libraries) -> Result<Self> {
        Self::parse(vendor, &unpacked_include_dir(vendor, tree, libraries)?, libraries)
    }

    /// One file a library, to write in `dir`.
    pub fn snapshots(
        &self,
        vendor: Vendor,
        libraries: &Libraries,
        dir: &Path,
    ) -> Result<Vec<output::File>> {
        let files = output::in_order(&distinct(vendor, libraries), |library| {
            let path = dir.join(snapshot::file_name(library.side(vendor)));
            self.api(&library.name).map(|api| snapshot::to_file(api, path)).transpose()
        })?;
        Ok(files.into_iter().flatten().collect())
    }

    fn parse(vendor: Vendor, dir: &Path, libraries: &Libraries) -> Result<Self> {
        let apis = read_each(vendor, libraries, |library| {
            let api = parse_library(libraries, library, vendor, dir)?;
            match &api {
                // Else a snapshot of it could be saved, and then not opened.
                Some(api) => snapshot::check_soundness(api).map_err(Error::within(
                    format_args!("cannot read {} in {}", library.side(vendor).title, dir.display()),
                ))?,
                None => refuse_remains(library, vendor, dir)?,
            }
            Ok(api)
        })?;
        let version = runtime_version(libraries, &apis);
        let name = format_smolstr!("{}{}", vendor.prefix(), version.major_minor());
        Ok(Self { name, version, apis, is_built_in: false })
    }
}

/// A release's headers on disk. Those of an archive are there for as long as this lives.
pub struct Headers {
    pub include_dir: PathBuf,
    unpacked: Option<Tree>,
}

impl Headers {
    pub fn open(vendor: Vendor, path: &Path, libraries: &Libraries) -> Result<Self> {
        if !path.is_file() {
            return Ok(Self { include_dir: include_dir(vendor, path, libraries)?, unpacked: None });
        }
        let tree = Tree::new()?;
        tree.add_archive(path, path.display())?;
        let dir = unpacked_include_dir(vendor, &tree, libraries);
        Ok(Self { include_dir: dir.map_err(Error::within(path.display()))?, unpacked: Some(tree) })
    }
}

fn unpacked_include_dir(vendor: Vendor, tree: &Tree, libraries: &Libraries) -> Result<PathBuf> {
    include_dir(vendor, &tree.include_dir(), libraries).map_err(|_| {
        Error::Input(format!(
            "there is no {}. A release needs the runtime's headers too: \
             `hipshim sync {}X.Y --from RUNTIME LIBRARY...` makes one of several archives.",
            libraries.runtime().side(vendor).include[0],
            vendor.prefix()
        ))
    })
}

/// One library for each of the vendor's: HIP's runtime is the twin of two.
fn distinct(vendor: Vendor, libraries: &Libraries) -> Vec<&Library> {
    libraries.iter().unique_by(|it| &it.side(vendor).title).collect()
}

fn read_each(
    vendor: Vendor,
    libraries: &Libraries,
    read: impl Fn(&Library) -> Result<Option<Api>> + Sync,
) -> Result<Map<Name, Shared<Api>>> {
    let distinct = distinct(vendor, libraries);
    let apis = output::in_order(&distinct, |library| Ok(read(library)?.map(Shared::from)))?;
    let titles = distinct.iter().map(|library| &library.side(vendor).title);
    let by_title: Map<_, _> = titles.zip(apis).collect();
    let api = |library: &Library| by_title[&library.side(vendor).title].clone();
    Ok(libraries.iter().filter_map(|it| Some((it.name.clone(), api(it)?))).collect())
}

fn runtime_version(libraries: &Libraries, apis: &Map<Name, Shared<Api>>) -> Version {
    apis.get(&libraries.runtime().name).map(|api| api.version).unwrap_or_default()
}

/// The directory at or under `path` that holds the runtime's headers.
pub fn include_dir(vendor: Vendor, path: &Path, libraries: &Libraries) -> Result<PathBuf> {
    let root = path.canonicalize().map_err(Error::io("read", path))?;
    let runtime = libraries.runtime().side(vendor);
    let mut dirs = INCLUDE_DIRS.iter().map(|dir| root.join(dir).components().collect::<PathBuf>());
    match dirs.find(|dir| main_header(runtime, dir).is_some()) {
        Some(dir) => Ok(dir),
        None => bail!(
            "{} holds no {vendor} headers: there is no {} in it or in its include directory. \
             Give the prefix that {vendor} is installed in.",
            path.display(),
            runtime.include[0]
        ),
    }
}

/// The ROCm that `ROCM_PATH` names, else that of AMD's packages, else the distribution's.
pub fn installed_rocm(libraries: &Libraries) -> Result<PathBuf> {
    rocm_prefix(|prefix| include_dir(Vendor::Rocm, prefix, libraries).is_ok())
}

/// As [`installed_rocm`], for a caller that has not loaded the rules.
pub fn rocm_prefix(holds_rocm: impl Fn(&Path) -> bool) -> Result<PathBuf> {
    if let Some(path) = std::env::var_os("ROCM_PATH").filter(|path| !path.is_empty()) {
        return Ok(path.into());
    }
    let mut usual = ["/opt/rocm", "/usr"].map(PathBuf::from).into_iter();
    match usual.find(|prefix| holds_rocm(prefix)) {
        Some(prefix) => Ok(prefix),
        None => bail!("there is no ROCm in /opt/rocm or /usr; set ROCM_PATH to its prefix"),
    }
}

/// A library's directory without its main header is damage, not a library left out.
fn refuse_remains(library: &Library, vendor: Vendor, include_dir: &Path) -> Result<()> {
    let header = include_dir.join(library.side(vendor).include[0].as_str());
    if header.parent().is_some_and(|dir| dir != include_dir && dir.is_dir()) {
        bail!("{} is missing from its directory; reinstall the headers", header.display());
    }
    Ok(())
}

pub fn all_libraries() -> Result<Libraries> {
    Libraries::load(&Config::default().library_names()?)
}

/// Parses the headers at `path`, and saves a snapshot of each library in `dir`.
pub fn save_snapshots(vendor: Vendor, path: &Path, dir: &Path) -> Result<Vec<PathBuf>> {
    refuse_url(path).and(refuse_url(dir))?;
    let libraries = all_libraries()?;
    let files = Release::read(vendor, path, &libraries)?.snapshots(vendor, &libraries, dir)?;
    output::write_all(&files)?;
    Ok(files.into_iter().map(|file| file.path).collect())
}
