//! The crate and the sdist. The release workflow installs from each; here, what they hold is checked.

use super::cargo::{cargo, files_in, maturin, only_file};
use crate::support::{read, repository, run, scratch};
use path_clean::PathClean;
use std::path::Path;
use std::sync::LazyLock;

const REGISTRY_LIMIT: u64 = 10_000_000;

/// The repository's files that the compiler opened, for `include_dir!` and askama too.
static READ_BY_THE_BUILD: LazyLock<Vec<String>> = LazyLock::new(|| {
    let target = scratch();
    run(&mut cargo(target.path(), "build")).succeeds();
    let rule = read(target.path().join("debug/hipshim.d"));
    let paths = shlex::split(&rule).unwrap().into_iter().skip(1).map(|it| Path::new(&it).clean());
    (paths.filter(|path| path.is_file()))
        .filter_map(|path| Some(path.strip_prefix(repository()).ok()?.to_str()?.to_owned()))
        .collect()
});

#[track_caller]
fn assert_holds_the_sources_and_no_tests(archive: &Path) {
    for kind in ["src/", "include/", "rules/", "headers/", "templates/", "generated/"] {
        assert!(READ_BY_THE_BUILD.iter().any(|it| it.starts_with(kind)), "{kind} was not read");
    }
    let files = files_in(archive);
    let others = ["Cargo.lock", "LICENSE", "askama.toml"].map(String::from);
    let missing: Vec<_> =
        READ_BY_THE_BUILD.iter().chain(&others).filter(|it| !files.contains(it)).collect();
    assert!(missing.is_empty(), "add to `include` in Cargo.toml: {missing:?}");
    assert_eq!(files.iter().find(|it| it.starts_with("tests/") || it.starts_with("target/")), None);
}

#[test]
fn the_crate_holds_all_that_the_build_reads_and_fits_the_registry() {
    let target = scratch();
    run(&mut cargo(target.path(), "package --no-verify --allow-dirty")).succeeds();
    let archive = only_file(&target.path().join("package"), "crate");
    assert_holds_the_sources_and_no_tests(&archive);
    let size = archive.metadata().unwrap().len();
    assert!(size < REGISTRY_LIMIT, "{size} bytes");
}

#[test]
fn the_sdist_holds_all_that_the_build_reads() {
    let target = scratch();
    run(&mut maturin(target.path(), "sdist")).succeeds();
    let archive = only_file(target.path(), "tar.gz");
    assert_holds_the_sources_and_no_tests(&archive);
    assert!(files_in(&archive).contains(&"pyproject.toml".into()));
}
