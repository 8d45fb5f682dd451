//! Keeps `generate` from replacing what it reads.
//!
//! The headers of whole libraries replace only what hipshim wrote. A file that an output names is
//! replaced whoever wrote it, so that is compared with every input.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use same_file::is_same_file;

use crate::base::diag::{Result, bail};
use crate::base::files::real_path;
use crate::base::listing::files_under;
use crate::base::marks::is_generated;
use crate::ingest::headers::include_dir;
use crate::model::Vendor;
use crate::model::config::{Config, Output};
use crate::model::lock::{Lock, Origin};
use crate::shim::catalog::Catalog;
use crate::shim::surface::matching_files;

const INCLUDE_FLAGS: [&str; 4] = ["-I", "-isystem", "-iquote", "-idirafter"];

pub fn refuse_outputs_over_inputs(config: &Config, catalog: &Catalog) -> Result<()> {
    let named = config.outputs.iter().flat_map(Output::files);
    // `new/../a.h` leads nowhere until writing makes `new`.
    let real = named.filter_map(|file| real_path(file).ok());
    let at_risk = real.filter(|file| file.is_file() && !is_generated(file)).collect_vec();
    // After the first run there is none, and no tree is walked.
    if at_risk.is_empty() {
        return Ok(());
    }
    for (role, inputs) in inputs(config, catalog)? {
        for (input, output) in inputs.iter().cartesian_product(&at_risk) {
            if input.is_file() && is_same_file(input, output).unwrap_or(false) {
                bail!(
                    WouldOverwrite,
                    "an output would replace {}, which is {role}",
                    input.display(),
                    help = "give the output another name, or move the file away"
                );
            }
        }
    }
    Ok(())
}

/// The files of each kind that the configuration leads to.
fn inputs(config: &Config, catalog: &Catalog) -> Result<[(&'static str, Vec<PathBuf>); 6]> {
    let headers_or_archive = |(vendor, path): (Vendor, PathBuf)| {
        files_under(&include_dir(vendor, &path, &catalog.libraries).unwrap_or(path))
    };
    Ok([
        ("the configuration", config.file.iter().cloned().collect()),
        ("a file of C that a rule names", config.rule_files()),
        ("a source in `select_from`", config.outputs.iter().flat_map(sources).collect()),
        ("a header in `include`", config.outputs.iter().flat_map(included).collect()),
        (
            "part of a CUDA or ROCm that is read",
            config.release_paths().flat_map(headers_or_archive).collect(),
        ),
        ("part of a synced release", synced(config.snapshot_dir())?),
    ])
}

fn sources(output: &Output) -> impl Iterator<Item = PathBuf> {
    let patterns = output.select_from.iter().flatten();
    patterns.flat_map(|pattern| matching_files(&output.base, pattern, &[]).unwrap_or_default())
}

/// Each place where a compiler may find a header in `include`.
fn included(output: &Output) -> Vec<PathBuf> {
    // A directory follows its flag in the same word, or is the next word.
    let in_flags = output.compile_flags.iter().map(|word| {
        let dir = INCLUDE_FLAGS.iter().find_map(|flag| word.strip_prefix(flag));
        output.base.join(dir.unwrap_or(word))
    });
    let beside = output.files().filter_map(|file| Some(file.parent()?.to_owned()));
    let dirs = beside.chain([output.base.clone()]).chain(in_flags);
    let names = output.include.iter().map(|name| name.trim_matches(['<', '>']));
    dirs.cartesian_product(names).map(|(dir, name)| dir.join(name)).collect()
}

/// The lock file, its releases' snapshots, and the local archives that they came from.
fn synced(dir: &Path) -> Result<Vec<PathBuf>> {
    let mut files = vec![Lock::path(dir)];
    for (name, packages) in Lock::read(dir)?.releases {
        files.extend(files_under(&dir.join(name.as_str())));
        let archives = packages.iter().filter(|package| package.source == Origin::File);
        files.extend(archives.map(|archive| dir.join(&archive.path)));
    }
    Ok(files)
}
