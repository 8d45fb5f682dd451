//! Says what `generate` would change, symbol by symbol, and writes nothing.

mod drift;
mod findings;
mod symbols;
mod verdict;

use std::path::Path;

use itertools::Itertools;

pub use drift::{Change, Drift, Finding};

use crate::base::diag::{Result, warning};
use crate::base::files::File;
use crate::base::listing::everything_in;
use crate::base::marks::{MARK, is_generated, unseal};
use crate::base::parallel::in_order;
use crate::model::config::Config;
use crate::shim::catalog::Catalog;
use crate::shim::inputs::refuse_outputs_over_inputs;
use crate::shim::render::{label, render};
use crate::shim::{plan, surface};
use findings::by_symbol;
use symbols::Symbols;
use verdict::{Verdict, judge};

const OTHER_HIPSHIM: &str = "it was written by another hipshim; run `hipshim generate`";
const NO_LABELS: &str =
    "its checksum does not match, and it lacks the labels that would show where";

/// Compares the files on disk with those that [`generate`](crate::generate()) would write.
pub fn check(config: &Config) -> Result<Drift> {
    let catalog = Catalog::load(config)?;
    let surfaces = surface::surfaces(&catalog, config)?;
    refuse_outputs_over_inputs(config, &catalog)?;
    let files = render(&plan::plan(&catalog, &surfaces)?)?;
    let mut findings = Vec::new();
    let mut warnings = catalog.warnings.clone();
    let configured = config.file.as_deref().map(Config::read).transpose()?.unwrap_or_default();
    let tries_a_rocm = config.rocm.iter().any(|rocm| !configured.rocm.contains(rocm));
    for drift in in_order(&files, |file| compare(file, tries_a_rocm))? {
        findings.extend(drift.findings);
        warnings.extend(drift.warnings);
    }
    // With some libraries named, the directory may rightly hold the headers of others.
    if let Some(dir) = config.include_dir().filter(|_| config.libraries.is_empty()) {
        findings.extend(stale_files(&dir, &files));
    }
    findings.sort_by_key(|finding| finding.change);
    Ok(Drift { findings, warnings })
}

fn about_file(file: &Path, change: Change, detail: &str) -> Finding {
    Finding { change, symbol: String::new(), detail: detail.into(), file: file.into(), line: 1 }
}

fn stale_files(dir: &Path, files: &[File]) -> Vec<Finding> {
    let paths = everything_in(dir).build().flatten().map(ignore::DirEntry::into_path);
    let is_wanted = |path: &Path| files.iter().any(|file| file.path == path);
    let stale = paths.filter(|path| !is_wanted(path) && path.is_file() && is_generated(path));
    stale
        .sorted()
        .map(|path| about_file(&path, Change::Stale, "it is no longer generated; delete it"))
        .collect()
}

/// `tries_a_rocm`: the question is whether an installation that the project does not name would change the code.
fn compare(file: &File, tries_a_rocm: bool) -> Result<Drift> {
    let mut drift = Drift::default();
    let only = |change, detail| {
        Ok(Drift { findings: vec![about_file(&file.path, change, detail)], ..Drift::default() })
    };
    let Some(bytes) = crate::base::files::read_existing(&file.path)? else {
        return only(Change::Missing, "there is no such file");
    };
    if bytes == file.text.as_bytes() {
        return Ok(drift);
    }
    // Git and editors may change these, and a compiler does not mind.
    let text = String::from_utf8_lossy(&bytes);
    let text = text.strip_prefix('\u{feff}').unwrap_or(&text).replace("\r\n", "\n");
    if !text.contains(MARK) {
        return only(Change::EditedByHand, "hipshim did not write it");
    }
    let (old, is_intact) = unseal(&text);
    let new = unseal(&file.text).0;
    match judge(old, new) {
        Verdict::Differs { line, detail } => {
            match (label::Reader::new(old), label::Reader::new(new)) {
                (Some(old_labels), Some(new_labels)) => {
                    let (old, new) = rayon::join(
                        || Symbols::read(old, &old_labels),
                        || Symbols::read(new, &new_labels),
                    );
                    drift.findings = by_symbol(&file.path, &old, &new, is_intact);
                }
                (None, Some(_)) if is_intact => return only(Change::Changed, OTHER_HIPSHIM),
                (None, Some(_)) => return only(Change::EditedByHand, NO_LABELS),
                _ => {}
            }
            if drift.findings.is_empty() {
                let change = if is_intact { Change::Changed } else { Change::EditedByHand };
                drift.findings.push(Finding { line, ..about_file(&file.path, change, &detail) });
            }
        }
        _ if !is_intact || str::from_utf8(&bytes).is_err() => {
            return only(Change::EditedByHand, "its checksum does not match");
        }
        Verdict::KnowsOtherReleases if !tries_a_rocm => {
            return only(Change::Changed, "it knows other ROCm releases");
        }
        Verdict::KnowsOtherReleases => drift.warnings.push(warning!(
            OutdatedHeader,
            "{} has the right code, but knows other ROCm releases",
            file.path.display(),
            help = "`hipshim generate` updates that"
        )),
        Verdict::Same => {}
    }
    Ok(drift)
}
