//! `hipshim port`.

mod cache;
mod constants;
mod diagnostics;
mod diffs;
mod included;
mod paths;
mod properties;
mod replacing;
mod text;
mod trees;

use crate::support::{Outcome, Project, run, tree};
use hipshim::port::{Ported, Porter, SourceKind};
use std::process::Command;
use std::sync::LazyLock;

static PORTER: LazyLock<Porter> = LazyLock::new(Porter::default);

const RUNTIME: &str = "#include <hip/hip_runtime.h>";

fn port(source: impl AsRef<[u8]>, kind: SourceKind) -> Ported {
    PORTER.port(source.as_ref(), kind).unwrap()
}

/// The files under `directory`, but for the record that a port keeps there.
fn names(project: &Project, directory: &str) -> Vec<String> {
    tree(&project.path(directory)).into_keys().filter(|name| name != ".hipshim-port").collect()
}

/// Runs a script in the project, with this build of `hipshim` as `$HIPSHIM`.
fn shell(project: &Project, script: &str) -> Outcome {
    let mut shell = Command::new("bash");
    shell.current_dir(project.root()).env("HIPSHIM", crate::support::BINARY);
    run(shell.args(["-euo", "pipefail", "-c", script]))
}
