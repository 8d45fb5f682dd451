//! Says what `generate` would change, symbol by symbol, and writes nothing.

mod drift;
mod outline;
mod support;
mod verdict;

use std::path::Path;

use itertools::Itertools;

pub use drift::{Change, Drift, Finding};

use crate::base::diag::{Result, warning};
use crate::base::files::File;
use crate::base::marks::{MARK, is_generated, unseal};
use crate::base::parallel::in_order;
use crate::model::config::Config;
use crate::shim::catalog::Catalog;
use crate::shim::inputs::refuse_outputs_over_inputs;
use crate::shim::render::render;
use crate::shim::{plan, surface};
use outline::{Entry, Key, Kind, outline};
use support::Unsupported;
use verdict::{Verdict, judge};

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
    let paths = ignore::WalkBuilder::new(dir)
        .standard_filters(false)
        .build()
        .flatten()
        .map(ignore::DirEntry::into_path);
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
            drift.findings = by_symbol(file, old, new, is_intact);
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

/// Explains a difference, as far as the outlines show it.
fn by_symbol(file: &File, old: &str, new: &str, is_intact: bool) -> Vec<Finding> {
    let (old, new) = (outline(old), outline(new));
    let keys = new.keys().chain(old.keys().filter(|key| !new.contains_key(*key)));
    let findings = keys.filter_map(|key| {
        let (change, detail) = classify(key, old.get(key), new.get(key))?;
        let change = if is_intact { change } else { Change::EditedByHand };
        let line = old.get(key).map_or(1, |entry| entry.line);
        Some(Finding { change, symbol: key.symbol.into(), detail, file: file.path.clone(), line })
    });
    let mut findings = findings.unique_by(|it| (it.symbol.clone(), it.change as u8)).collect_vec();
    // Guards and helpers change along with the symbols that need them.
    let is_incidental =
        |it: &Finding| it.symbol.is_empty() || it.symbol.to_lowercase().starts_with("hipshim_");
    if is_intact && !findings.iter().all(is_incidental) {
        findings.retain(|it| !is_incidental(it));
    }
    findings
}

fn classify(
    key: &Key<'_>,
    old: Option<&Entry<'_>>,
    new: Option<&Entry<'_>>,
) -> Option<(Change, String)> {
    let is_conversion = key.kind == Kind::Conversion;
    let (old, new) = match (old, new) {
        (Some(old), Some(new)) => Some((&old.lines, &new.lines)).filter(|(old, new)| old != new)?,
        (None, _) if is_conversion => {
            return Some((Change::NewlyPossible, format!("{} converts it", key.within)));
        }
        (_, None) if is_conversion => {
            return Some((Change::Lost, format!("{} no longer converts it", key.within)));
        }
        (None, _) => return Some((Change::Missing, "the file lacks it".into())),
        (_, None) => return Some((Change::Stale, "it is no longer generated".into())),
    };
    let line = |lines: &[&str], others: &[&str]| {
        lines.iter().find(|it| !others.contains(it)).map_or("nothing", |it| it.trim()).to_owned()
    };
    let first_difference = || match (line(old, new), line(new, old)) {
        (before, after) if before == after => "lines move, repeat or are indented otherwise".into(),
        (before, after) => format!("`{before}` becomes `{after}`"),
    };
    Some(match key.kind {
        Kind::Function => match Unsupported::of(old).compare(&Unsupported::of(new)) {
            Some(it) => {
                let change = if it.is_gain { Change::NewlyPossible } else { Change::Lost };
                (change, format!("from version {} of the HIP library", it.since))
            }
            None if signature(old) != signature(new) => {
                (Change::SignatureChanged, format!("it becomes `{}`", signature(new)))
            }
            None => (Change::Changed, first_difference()),
        },
        Kind::Constant => (Change::ValueChanged, first_difference()),
        Kind::Type => (Change::SignatureChanged, first_difference()),
        Kind::Conversion | Kind::Other => (Change::Changed, first_difference()),
    })
}

fn signature(lines: &[&str]) -> String {
    let from_head = lines
        .iter()
        .skip_while(|line| !line.starts_with("static ") && !line.starts_with("HIPSHIM_EXPORT"));
    let head = from_head
        .take_while_inclusive(|line| !line.ends_with('{'))
        .map(|line| line.trim())
        .join(" ");
    head.trim_start_matches("static inline ")
        .trim_start_matches("HIPSHIM_EXPORT ")
        .trim_end_matches(" {")
        .into()
}
