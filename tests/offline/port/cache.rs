//! Planned names are kept between runs, and never outlive what they were planned from.

use crate::support::{Project, hipshim, read, repository, run, tree, write};

const SOURCE: &str = "cudaFree cusparseSpSV_solve";
const PORTED: &str = "hipFree hipsparseSpSV_solve";

fn port(project: &Project, rocm: &str) -> String {
    let mut command = hipshim();
    command.current_dir(project.root()).env("HIPSHIM_CACHE", project.path("cache"));
    run(command.args(["port", "a.h", "--rocm", rocm])).succeeds().stdout.clone()
}

#[test]
fn another_release_or_rule_plans_again() {
    let project = Project::empty().with("a.h", SOURCE);
    for _ in 0..2 {
        assert_eq!(port(&project, "7.2"), PORTED);
        assert_eq!(port(&project, "5.7"), "hipFree cusparseSpSV_solve");
    }
    assert_eq!(tree(&project.path("cache/names")).len(), 2);
    let rules = "rules: {cudart: {functions: [{match: cudaFree, unsupported: true, reason: No.}]}}";
    assert_eq!(port(&project.with("hipshim.yaml", rules), "7.2"), "cudaFree hipsparseSpSV_solve");
}

#[test]
fn a_changed_snapshot_plans_again() {
    let project = Project::empty()
        .with("a.h", SOURCE)
        .with("headers/hipshim.lock", r#"{"format": 1, "releases": {"rocm-7.2": []}}"#)
        .with_copy("headers/rocm-7.2", &repository().join("headers/rocm-7.2"));
    assert_eq!(port(&project, "7.2"), PORTED);
    let snapshot = project.path("headers/rocm-7.2/hip.json");
    write(&snapshot, read(&snapshot).replace("\"hipFree\"", "\"hipGone\""));
    assert_eq!(port(&project, "7.2"), "cudaFree hipsparseSpSV_solve");
}

#[test]
fn a_damaged_or_unwritable_cache_changes_nothing() {
    let project = Project::empty().with("a.h", SOURCE);
    port(&project, "7.2");
    for name in tree(&project.path("cache")).keys() {
        let entry = project.path("cache").join(name);
        write(&entry, read(&entry).replace("hipFree", "hipGone"));
    }
    assert_eq!(port(&project, "7.2"), PORTED);
    assert_eq!(port(&Project::empty().with("a.h", SOURCE).with("cache", "a file"), "7.2"), PORTED);
}
