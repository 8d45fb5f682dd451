//! The headers that the unit tests expect of two tiny libraries compile, and do what they should.

use crate::support::{Build, read, repository, rocm_sets};

fn runs(library: &str) {
    let case = repository().join("tests/expectations").join(library);
    for build in Build::revealing("main.c", &rocm_sets()[0]) {
        let build = build.include(&case.join("expected")).include(&case.join("rocm"));
        build.run(&case.join("main.c"), &[]).succeeds_silently();
    }
}

#[test]
fn a_library_with_other_prefixes() {
    runs("mesh");
}

#[test]
fn a_library_with_no_status() {
    runs("nvtx");
}

#[test]
fn the_manual_shows_the_file_that_is_tested() {
    let file = read(repository().join("tests/expectations/nvtx/nvtx.yaml"));
    assert!(read(repository().join("docs/libraries.md")).contains(&file));
}
