//! hipshim as a library, in `examples/build_rs`.

use super::cargo::cargo;
use crate::support::{newest_rocm, run, scratch, write};
use itertools::Itertools;
use std::os::unix::fs::symlink;
use std::process::Command;

const HIPSPARSE: &str = r#"
#include <stdio.h>
int hipsparseCreate(void **handle) { *handle = stderr; return fputs("created, ", stderr) < 0; }
int hipsparseDestroy(void *handle) { return fputs("destroyed", handle) < 0; }
"#;

#[test]
fn the_example_compiles_c_against_its_own_shims_and_calls_hip() {
    let (rocm, target) = (scratch(), scratch());
    let lib = rocm.path().join("lib");
    symlink(&newest_rocm().include, rocm.path().join("include")).unwrap();
    write(lib.join("hipsparse.c"), HIPSPARSE);
    let mut gcc = Command::new("gcc");
    gcc.args(["-shared", "-fPIC", "hipsparse.c", "-o", "libhipsparse.so"]);
    run(gcc.current_dir(&lib)).succeeds();

    let mut test = cargo(target.path(), "test --lib --package build-rs-example");
    let outcome = run(test.env("ROCM_PATH", rocm.path()).env("LD_LIBRARY_PATH", &lib));
    assert!(outcome.succeeds().says("created, destroyed").stdout.contains("1 passed"), "{outcome}");
}

#[test]
fn a_library_user_builds_at_most_80_crates_and_nothing_of_the_command_line_or_the_network() {
    let target = scratch();
    let dependencies = |package: &str| {
        let arguments = format!("tree --edges no-dev --prefix none --package {package}");
        run(&mut cargo(target.path(), &arguments)).succeeds().stdout.clone()
    };
    let (program, example) = (dependencies("hipshim"), dependencies("build-rs-example"));
    for name in ["clap", "mimalloc", "reqwest", "rustls"] {
        assert!(program.contains(name) && !example.contains(name), "{name} in\n{example}");
    }
    let library = dependencies("hipshim --no-default-features");
    let crates = library.lines().map(|line| line.trim_end_matches(" (*)")).unique().count();
    assert!(crates <= 80, "{crates} crates:\n{library}");
}
