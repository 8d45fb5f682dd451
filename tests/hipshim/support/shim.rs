//! The `hipshim` binary, and the headers it generates.

use super::run;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::UNIX_EPOCH;

const BINARY: &str = env!("CARGO_BIN_EXE_hipshim");
const TMPDIR: &str = env!("CARGO_TARGET_TMPDIR");

/// The binary, started outside the repository's root so that it finds no `hipshim.yaml`.
pub fn hipshim() -> Command {
    let mut command = Command::new(BINARY);
    command.current_dir(TMPDIR);
    command
}

/// Runs `hipshim generate ARGS --out OUT`, and returns the include directory.
pub fn generate(out: &Path, args: &[&str]) -> PathBuf {
    run(hipshim().arg("generate").args(args).arg("--out").arg(out)).succeeds();
    out.join("include")
}

/// The include directory of the default output, generated once a run.
pub fn shim() -> &'static Path {
    static INCLUDE: LazyLock<PathBuf> = LazyLock::new(|| generate(&directory_of_this_build(), &[]));
    &INCLUDE
}

/// No header of an earlier build may linger, yet test processes that run side by side
/// must not remove each other's: so each build of the binary has its own directory.
fn directory_of_this_build() -> PathBuf {
    let built = fs::metadata(BINARY)
        .and_then(|file| file.modified())
        .unwrap();
    let parent = Path::new(TMPDIR).join("shim");
    let ours = parent.join(
        built
            .duration_since(UNIX_EPOCH)
            .unwrap()
            .as_nanos()
            .to_string(),
    );
    for earlier in fs::read_dir(parent).into_iter().flatten().flatten() {
        if earlier.path() != ours {
            fs::remove_dir_all(earlier.path()).ok();
        }
    }
    ours
}
