//! Fetches releases, and refreshes a project's snapshots and lock file.

mod resolve;
mod summary;

use std::path::{Path, PathBuf};

use itertools::Itertools;
use rayon::prelude::*;

pub use summary::{SyncOutcome, SyncSummary, SyncedRelease};

use crate::base::diag::{Code, Diagnostic, Error, Result, error, trace, warning};
use crate::base::files::{self, refuse_url};
use crate::ingest::archive::Tree;
use crate::ingest::fetch::{Fetcher, HOW_TO_GIVE_CREDENTIALS, Source};
use crate::ingest::headers::{include_dir, read_release, read_tree};
use crate::model::config::Config;
use crate::model::lock::{Lock, Origin, Package};
use crate::model::release::{Release, ReleaseName};
use crate::model::rules::{Libraries, all_libraries};
use crate::model::{Version, snapshot};
use resolve::{Resolver, Wanted};

const PARALLEL_DOWNLOADS: usize = 6;

/// The arguments of `hipshim sync`.
#[derive(Clone, Debug, Default)]
pub struct SyncOptions {
    /// Such as `rocm-7.2`. None means all that are locked.
    pub releases: Vec<String>,
    /// Sources, paths and URLs that together make the one release named.
    pub from: Vec<String>,
    /// `NAME` or `NAME=VERSION`, in place of a source's usual packages.
    pub packages: Vec<String>,
    /// Adds the releases after the newest known, from the sources in `from` or else from all.
    pub latest: bool,
    /// Uses only the download cache.
    pub offline: bool,
}

/// Nothing is written until every release has been fetched and read.
pub fn sync(config: &Config, options: &SyncOptions) -> Result<SyncSummary> {
    let (dir, libraries) = (config.snapshot_dir(), all_libraries()?);
    refuse_url(dir)?;
    let (lock, mut warnings) = (Lock::read(dir)?, config.warnings.clone());
    let fetcher = Fetcher::new(&config.mirrors, options.offline)
        .map_err(|error| config.spot.key("mirrors").blame_if_here(error))?;
    let base = files::real_path(dir).map_err(Error::io("read", dir))?;
    let mut wanted =
        Resolver { fetcher: &fetcher, options, lock: &lock, dir: &base, warnings: &mut warnings }
            .resolve()?;
    if wanted.is_empty() && !options.latest {
        warnings.push(warning!(
            NothingLocked,
            "no release is locked",
            help = "add one, as in `hipshim sync rocm-7.2`"
        ));
    }
    let downloads = download(&fetcher, &mut wanted, &base)?;

    let (mut files, mut stale, mut releases) = (Vec::new(), Vec::new(), Vec::new());
    for ((name, packages), paths) in std::iter::zip(&wanted, downloads) {
        let (locked, home) = (lock.releases.get(name), dir.join(name.as_str()));
        let mut report = |outcome, libraries| {
            releases.push(SyncedRelease { name: name.to_string(), outcome, libraries });
        };
        let absent = std::iter::zip(packages, &paths).filter(|(_, path)| path.is_none());
        let absent = absent.map(|(package, _)| package).collect_vec();
        if !absent.is_empty() {
            let gone = absent.iter().filter(|it| it.source != Origin::Directory).join(", ");
            let complaint = match &gone[..] {
                "" => format!("{name} was read from a directory"),
                _ => format!("{name}: not found at the source: {gone}"),
            };
            // Some servers tell a stranger that a private file does not exist.
            let has_url = absent.iter().any(|package| package.source == Origin::Url);
            let hint = |diagnostic: Diagnostic| {
                if has_url { diagnostic.with_help(HOW_TO_GIVE_CREDENTIALS) } else { diagnostic }
            };
            if locked != Some(packages) || !home.is_dir() {
                let advice = if gone.is_empty() { "run" } else { "try another mirror, or run" };
                let error = error!(
                    NoPackage,
                    "{complaint}",
                    help = "{advice} `hipshim sync {name} --from ...`"
                );
                return Err(error.amend(hint));
            }
            if !gone.is_empty() {
                warnings.push(hint(warning!(NoPackage, "{complaint}; its snapshots stay")));
            }
            report(SyncOutcome::Kept, Vec::new());
            continue;
        }

        let paths = paths.into_iter().flatten().collect_vec();
        let release = read(name, packages, &paths, &libraries).map_err(Error::within(name))?;
        warnings.extend(Vec::from_iter(misnamed(name, &release, &options.from, &libraries)));
        let snapshots = release.snapshots(name.vendor(), &libraries, &home)?;
        let lacking = libraries.iter().filter(|it| !release.apis.contains_key(&it.name));
        let lacking = lacking.map(|it| home.join(snapshot::file_name(it.side(name.vendor()))));
        let lacking =
            lacking.filter(|file| locked.is_some() && snapshot::is_snapshot(file)).collect_vec();
        let outcome = match locked {
            None => SyncOutcome::Added,
            Some(old)
                if old.iter().cloned().eq(packages.iter().map(Package::recorded))
                    && lacking.is_empty()
                    && snapshots.iter().all(snapshot::is_current) =>
            {
                SyncOutcome::Unchanged
            }
            Some(_) => SyncOutcome::Updated,
        };
        report(outcome, versions(name, &release, &libraries));
        files.extend(snapshots);
        stale.extend(lacking);
    }

    for name in lock.holding_secrets() {
        warnings.push(warning!(
            ExposedSecret,
            "a query or token was removed from the locked URL of {name}",
            help = "if it was secret and the lock file was shared, revoke it\n\
                    {HOW_TO_GIVE_CREDENTIALS}"
        ));
    }
    if !files.is_empty() || lock.holding_secrets().next().is_some() {
        let turn = files::Turn::in_dir(dir);
        // Another run may have added a release in the meantime.
        let mut lock = Lock::read(dir)?;
        lock.releases.extend(wanted);
        lock.releases.values_mut().flatten().for_each(|package| *package = package.recorded());
        files.push(lock.into_file(dir));
        files.retain(|file| !snapshot::is_current(file));
        turn.write_all(&files)?;
        for file in stale.iter().filter(|file| snapshot::is_snapshot(file)) {
            std::fs::remove_file(file).map_err(Error::io("remove", file))?;
        }
    }
    Ok(SyncSummary { directory: dir.into(), releases, warnings })
}

/// Distributions mix versions, so a source's numbering is taken on trust, and so is a built-in
/// release's.
fn misnamed(
    name: &ReleaseName,
    release: &Release,
    from: &[String],
    libraries: &Libraries,
) -> Option<Diagnostic> {
    let (named, found) = (name.label().parse::<Version>().ok()?, release.version.major_minor());
    let is_users_choice = from.iter().any(|word| Source::named(word).is_err());
    let is_as_built_in = || {
        let built_in = snapshot::built_in(name.as_str(), libraries.runtime().side(name.vendor()));
        built_in.ok().flatten().is_some_and(|api| api.version.major_minor() == found)
    };
    (is_users_choice && named.major_minor() != found && !is_as_built_in()).then(|| {
        warning!(
            MisnamedRelease,
            "the headers given for {name} are those of {} {found}",
            name.vendor()
        )
    })
}

/// Where each package of each release is on disk, if it can be had. Fills in missing checksums.
fn download(
    fetcher: &Fetcher,
    wanted: &mut Wanted,
    base: &Path,
) -> Result<Vec<Vec<Option<PathBuf>>>> {
    let _stage = trace::stage("downloading");
    let get = |package: &mut Package| {
        if package.source == Origin::Directory {
            return Ok((!package.path.is_empty()).then(|| package.path.clone().into()));
        }
        let Some((file, sha256)) = fetcher.get(package, base)? else { return Ok(None) };
        package.sha256 = Some(sha256);
        Ok(Some(file))
    };
    // These threads mostly wait, so there are more of them than a small machine has cores.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(PARALLEL_DOWNLOADS).build();
    pool.map_err(Code::Io.within("cannot start a thread"))?.install(|| {
        wanted.par_iter_mut().map(|(_, it)| it.par_iter_mut().map(get).collect()).collect()
    })
}

fn read(
    name: &ReleaseName,
    packages: &[Package],
    paths: &[PathBuf],
    libraries: &Libraries,
) -> Result<Release> {
    if let [prefix] = paths
        && prefix.is_dir()
    {
        return read_release(name.vendor(), prefix, libraries);
    }
    let tree = Tree::new()?;
    for (package, path) in std::iter::zip(packages, paths) {
        if path.is_dir() {
            tree.add_include_dir(&include_dir(name.vendor(), path, libraries)?)?;
        } else {
            tree.add_archive(path, package)?;
        }
    }
    read_tree(name.vendor(), &tree, libraries)
}

fn versions(name: &ReleaseName, release: &Release, libraries: &Libraries) -> Vec<String> {
    let versions = libraries.iter().filter_map(|library| {
        let api = release.apis.get(&library.name)?;
        Some(format!("{} {}", library.side(name.vendor()).title, api.version))
    });
    versions.unique().collect()
}
