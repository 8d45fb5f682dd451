//! Reads a release from its headers on disk.

use std::path::{Path, PathBuf};

use smol_str::format_smolstr;

#[cfg(feature = "sync")]
use super::archive::Tree;
use super::parse::{main_header, parse_library};
use crate::base::diag::{Error, Result, bail, error, trace};
use crate::base::environment::path_variable;
use crate::base::files::{refuse_url, write_all};
use crate::model::release::{Release, read_each, runtime_version};
use crate::model::rules::{Libraries, Library, all_libraries};
use crate::model::{Vendor, snapshot};

/// Where headers lie in the install prefixes of vendors, distributions and conda.
const INCLUDE_DIRS: [&str; 5] =
    ["include", "", "usr/include", "targets/x86_64-linux/include", "targets/sbsa-linux/include"];

/// Parses an install prefix, an include directory or an archive.
pub fn read_release(vendor: Vendor, path: &Path, libraries: &Libraries) -> Result<Release> {
    trace::info(format_args!("reading the {vendor} headers in {}", path.display()));
    let _stage = trace::stage("parsing");
    let headers = Headers::open(vendor, path, libraries)?;
    let release = parse(vendor, &headers.include_dir, libraries);
    if path.is_file() { release.map_err(Error::within(path.display())) } else { release }
}

#[cfg(feature = "sync")]
pub fn read_tree(vendor: Vendor, tree: &Tree, libraries: &Libraries) -> Result<Release> {
    parse(vendor, &unpacked_include_dir(vendor, tree, libraries)?, libraries)
}

fn parse(vendor: Vendor, dir: &Path, libraries: &Libraries) -> Result<Release> {
    let apis =
        read_each(vendor, libraries, |library| {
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
    Ok(Release { name, version, apis, is_built_in: false })
}

/// A release's headers on disk. Those of an archive are there for as long as this lives.
pub struct Headers {
    pub include_dir: PathBuf,
    #[cfg(feature = "sync")]
    _unpacked: Option<Tree>,
}

impl Headers {
    pub fn open(vendor: Vendor, path: &Path, libraries: &Libraries) -> Result<Self> {
        if path.is_file() {
            return Self::unpack(vendor, path, libraries);
        }
        Ok(Self {
            include_dir: include_dir(vendor, path, libraries)?,
            #[cfg(feature = "sync")]
            _unpacked: None,
        })
    }

    #[cfg(not(feature = "sync"))]
    fn unpack(_: Vendor, path: &Path, _: &Libraries) -> Result<Self> {
        bail!(
            Usage,
            "{} is a file; to read an archive, turn on hipshim's feature `sync`",
            path.display()
        )
    }

    #[cfg(feature = "sync")]
    fn unpack(vendor: Vendor, path: &Path, libraries: &Libraries) -> Result<Self> {
        let tree = Tree::new()?;
        tree.add_archive(path, path.display())?;
        let dir = unpacked_include_dir(vendor, &tree, libraries);
        Ok(Self { include_dir: dir.map_err(Error::within(path.display()))?, _unpacked: Some(tree) })
    }
}

#[cfg(feature = "sync")]
fn unpacked_include_dir(vendor: Vendor, tree: &Tree, libraries: &Libraries) -> Result<PathBuf> {
    include_dir(vendor, &tree.include_dir(), libraries).map_err(|_| {
        error!(
            MissingHeaders,
            "there is no {}",
            libraries.runtime().side(vendor).include[0],
            help = "a release needs the runtime's headers too: \
                    `hipshim sync {}X.Y --from RUNTIME LIBRARY...` makes one of several archives",
            vendor.prefix()
        )
    })
}

/// The directory at or under `path` that holds the runtime's headers.
pub fn include_dir(vendor: Vendor, path: &Path, libraries: &Libraries) -> Result<PathBuf> {
    let root = path.canonicalize().map_err(Error::io("read", path))?;
    let runtime = libraries.runtime().side(vendor);
    let mut dirs = INCLUDE_DIRS.iter().map(|dir| root.join(dir).components().collect::<PathBuf>());
    match dirs.find(|dir| main_header(runtime, dir).is_some()) {
        Some(dir) => Ok(dir),
        None => bail!(
            MissingHeaders,
            "{} holds no {vendor} headers: there is no {} in it or in its include directory",
            path.display(),
            runtime.include[0],
            help = "give the prefix that {vendor} is installed in"
        ),
    }
}

/// The ROCm that `ROCM_PATH` names, else that of AMD's packages, else the distribution's.
pub fn installed_rocm(libraries: &Libraries) -> Result<PathBuf> {
    rocm_prefix(|prefix| include_dir(Vendor::Rocm, prefix, libraries).is_ok())
}

/// As [`installed_rocm`], for a caller that has not loaded the rules.
pub fn rocm_prefix(holds_rocm: impl Fn(&Path) -> bool) -> Result<PathBuf> {
    if let Some(path) = path_variable("ROCM_PATH") {
        return Ok(path);
    }
    let mut usual = ["/opt/rocm", "/usr"].map(PathBuf::from).into_iter();
    match usual.find(|prefix| holds_rocm(prefix)) {
        Some(prefix) => Ok(prefix),
        None => bail!(
            MissingHeaders,
            "there is no ROCm in /opt/rocm or /usr",
            help = "set ROCM_PATH to its prefix"
        ),
    }
}

/// A library's directory without its main header is damage, not a library left out.
fn refuse_remains(library: &Library, vendor: Vendor, include_dir: &Path) -> Result<()> {
    let header = include_dir.join(library.side(vendor).include[0].as_str());
    if header.parent().is_some_and(|dir| dir != include_dir && dir.is_dir()) {
        bail!(
            MissingHeaders,
            "{} is missing from its directory",
            header.display(),
            help = "reinstall the headers"
        );
    }
    Ok(())
}

/// Parses the headers at `path`, and saves a snapshot of each library in `dir`.
pub fn save_snapshots(vendor: Vendor, path: &Path, dir: &Path) -> Result<Vec<PathBuf>> {
    refuse_url(path).and(refuse_url(dir))?;
    let libraries = all_libraries()?;
    let files = read_release(vendor, path, &libraries)?.snapshots(vendor, &libraries, dir)?;
    write_all(&files)?;
    Ok(files.into_iter().map(|file| file.path).collect())
}
