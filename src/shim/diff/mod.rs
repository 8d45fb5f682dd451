//! API changes between two releases of one vendor.

mod compare;

use std::fmt;
use std::path::Path;

use askama::Template;
use itertools::Itertools;
use serde::Serialize;

use crate::base::diag::{Code, Error, Result, bail};
use crate::base::markup::markdown;
use crate::ingest::headers::{Headers, read_release};
use crate::model::config::Config;
use crate::model::release::{Release, ReleaseChoice};
use crate::model::rules::Libraries;
use crate::model::{Api, Declarations, Name, Vendor};
use crate::shim::catalog::Catalog;
use compare::Comparison;

/// What [`diff`] found: breaking changes first.
#[derive(Debug, Serialize)]
pub struct ApiDiff {
    pub old: Name,
    pub new: Name,
    pub changes: Vec<ApiChange>,
}

/// How one symbol differs between two releases.
#[derive(Debug, Serialize)]
pub struct ApiChange {
    pub library: Name,
    pub kind: ChangeKind,
    /// Code or binaries made for the old release may fail with the new.
    pub breaking: bool,
    pub symbol: Name,
    pub detail: String,
}

/// What kind of difference an [`ApiChange`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ChangeKind {
    Renumbered,
    LayoutChanged,
    SignatureChanged,
    Removed,
    Deprecated,
    Added,
}

#[derive(Template)]
#[template(path = "report/diff.md")]
struct DiffTable<'a> {
    diff: &'a ApiDiff,
}

/// Each of `old` and `new` is a release's name, such as `rocm-6.4`, or a path.
pub fn diff(config: &Config, old: &Path, new: &Path) -> Result<ApiDiff> {
    let catalog = Catalog::load(&Config { cuda: None, rocm: Vec::new(), ..config.clone() })?;
    let (old, new) = rayon::join(|| find(&catalog, old), || find(&catalog, new));
    let ((vendor, old), (other_vendor, new)) = (old?, new?);
    if vendor != other_vendor {
        bail!(
            Usage,
            "{} is {vendor} and {} is {other_vendor}",
            old.name,
            new.name,
            help = "give two releases of one vendor"
        );
    }
    let wanted = config.library_names()?;
    let mut changes = Vec::new();
    for library in catalog.libraries.iter().filter(|library| wanted.contains(&library.name)) {
        let side = library.side(vendor);
        let whole = |kind, api: &Api| {
            let (library, detail) =
                (side.title.clone(), format!("the whole library, version {}", api.version));
            ApiChange {
                symbol: library.clone(),
                library,
                kind,
                breaking: kind == ChangeKind::Removed,
                detail,
            }
        };
        match (old.apis.get(&library.name), new.apis.get(&library.name)) {
            (Some(old), Some(new)) => {
                changes.extend(
                    Comparison {
                        side,
                        old: &with_variants(old),
                        new: &with_variants(new),
                        changes: Vec::new(),
                    }
                    .run(),
                );
            }
            (Some(old), None) => changes.push(whole(ChangeKind::Removed, old)),
            (None, Some(new)) => changes.push(whole(ChangeKind::Added, new)),
            (None, None) => {}
        }
    }
    changes.sort_by_key(|change| (!change.breaking, change.kind));
    Ok(ApiDiff { old: old.name, new: new.name, changes })
}

/// Adds the functions that only some setting declares, such as those for C++.
fn with_variants(api: &Api) -> Declarations {
    let mut all = api.declarations.clone();
    for (name, function) in api.variants.values().flat_map(|variant| &variant.functions) {
        all.functions.entry(name.clone()).or_insert_with(|| function.clone());
    }
    all
}

fn find(catalog: &Catalog, word: &Path) -> Result<(Vendor, Release)> {
    let name = match ReleaseChoice::new(word) {
        ReleaseChoice::Named(name) => Some(name),
        ReleaseChoice::Path(path) if path.exists() => return read(&path, &catalog.libraries),
        ReleaseChoice::Path(_) => None,
    };
    let all = || {
        [(Vendor::Rocm, &catalog.rocm), (Vendor::Cuda, &catalog.cuda)]
            .into_iter()
            .flat_map(|(vendor, all)| all.iter().map(move |it| (vendor, it)))
    };
    let found = name.and_then(|name| all().find(|(vendor, release)| name.names(*vendor, release)));
    found.map(|(vendor, release)| (vendor, release.clone())).ok_or_else(|| {
        Error::unknown("release or path", &word.to_string_lossy(), all().map(|it| &it.1.name))
            .with_code(Code::UnknownRelease)
    })
}

/// As a release of the vendor whose headers are there. Two may have one version, so the path names it.
fn read(path: &Path, libraries: &Libraries) -> Result<(Vendor, Release)> {
    let mut failures = Vec::new();
    for vendor in [Vendor::Rocm, Vendor::Cuda] {
        match Headers::open(vendor, path, libraries) {
            Ok(headers) => {
                let release = read_release(vendor, &headers.include_dir, libraries)
                    .map_err(Error::within(path.display()))?;
                let name = format!("{} ({})", release.name, path.display()).into();
                return Ok((vendor, Release { name, ..release }));
            }
            Err(failure) => failures.push(failure.to_string()),
        }
    }
    bail!(MissingHeaders, "{}", failures.iter().dedup().join("\n"))
}

impl ApiDiff {
    pub fn markdown(&self) -> String {
        DiffTable { diff: self }.to_string()
    }

    /// The breaking changes and the others, each with a heading; none that is empty.
    fn groups(&self) -> Vec<(&'static str, &[ApiChange])> {
        let groups = self.changes.chunk_by(|a, b| a.breaking == b.breaking);
        groups
            .map(|group| (if group[0].breaking { "Breaking" } else { "Compatible" }, group))
            .collect_vec()
    }
}

impl fmt::Display for ChangeKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Renumbered => "renumbered",
            Self::LayoutChanged => "layout changed",
            Self::SignatureChanged => "signature changed",
            Self::Removed => "removed",
            Self::Deprecated => "deprecated",
            Self::Added => "added",
        })
    }
}

impl fmt::Display for ApiDiff {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (heading, changes) in self.groups() {
            writeln!(f, "{heading}: {}", changes.len())?;
            for ApiChange { library, kind, symbol, detail, .. } in changes {
                writeln!(f, "  {library}: {kind}: {symbol}: {detail}")?;
            }
        }
        write!(f, "Changes from {} to {}: {}", self.old, self.new, self.changes.len())
    }
}
