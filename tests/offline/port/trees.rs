//! The command, on files and directories.

use super::{RUNTIME, names};
use crate::support::{Project, hipshim, run, tree, write};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use std::fs::{self, File, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt, symlink};
use std::process::Stdio;
use wait4::Wait4;

fn project() -> Project {
    Project::empty()
        .with("src/main.cu", "#include \"util/copy.h\"\nint main() { cudaFree(0); }\n")
        .with("src/util/copy.h", "cudaMemcpyKind kind;\n")
        .with("src/util/plain.c", "int x;\n")
        .with("src/README.md", "cudaFree\n")
}

#[test]
fn a_tree_is_written_under_out_and_then_only_what_changed() {
    let project = project().with("src/.gitignore", "build/\n").with("src/build/made.cu", "x");
    let before = tree(&project.path("src"));
    project.hipshim(&["port", "src", "--out", "hip"]).succeeds_silently();
    assert_eq!(names(&project, "hip"), ["main.cu", "util/copy.h", "util/plain.c"]);
    assert_eq!(project.read("hip/util/copy.h"), "hipMemcpyKind kind;\n");
    assert_eq!(tree(&project.path("src")), before);

    let identity = |file| fs::metadata(project.path(file)).unwrap().ino();
    let untouched = identity("hip/main.cu");
    write(project.path("src/util/copy.h"), "CUresult result;\n");
    project.hipshim(&["port", "src", "--out", "hip", "--check"]).exits_with(1);
    let again = project.hipshim(&["port", "src", "--out", "hip"]);
    assert!(again.succeeds().stdout.contains("1 written, 2 unchanged"), "{again}");
    assert_eq!(identity("hip/main.cu"), untouched);
    project.hipshim(&["port", "src", "--out", "hip", "--check"]).succeeds();
}

#[test]
fn an_output_inside_the_tree_is_no_source() {
    let project = project();
    for _ in 0..2 {
        project.hipshim(&["port", "src", "--out", "src/hip"]).succeeds();
    }
    assert_eq!(names(&project, "src/hip"), ["main.cu", "util/copy.h", "util/plain.c"]);
    project.hipshim(&["port", "src", "--out", "./src"]).exits_with(2).says("is a source");
}

#[test]
fn in_place_keeps_modes_and_does_not_follow_links() {
    let project = project().with("vendor.h", "cudaFree");
    fs::set_permissions(project.path("src/main.cu"), Permissions::from_mode(0o751)).unwrap();
    symlink("../vendor.h", project.path("src/vendor.h")).unwrap();
    project.hipshim(&["port", "src", "--in-place"]).succeeds_silently();
    assert!(project.read("src/main.cu").starts_with(RUNTIME));
    assert_eq!(fs::metadata(project.path("src/main.cu")).unwrap().mode() & 0o777, 0o751);
    assert_eq!(project.read("vendor.h"), "cudaFree");
    project.hipshim(&["port", "src", "--check"]).succeeds();
}

#[test]
fn out_follows_links_and_survives_bad_ones() {
    let project = project().with("vendor.h", "cudaFree");
    for (target, link) in [("../vendor.h", "vendor.h"), ("..", "util/up"), ("gone.h", "broken.h")] {
        symlink(target, project.path("src").join(link)).unwrap();
    }
    project.hipshim(&["port", "src", "--out", "hip"]).succeeds_silently();
    assert_eq!(project.read("hip/vendor.h"), "hipFree");
}

#[test]
fn one_bad_file_leaves_all_as_they_were() {
    let project = project().with("src/wide.cu", b"\xff\xfec\0u\0");
    let before = tree(project.root());
    project.hipshim(&["port", "src", "--in-place"]).exits_with(2).says("wide.cu").says("UTF-16");
    assert_eq!(tree(project.root()), before);
}

#[test]
fn globs_choose_the_files() {
    let chosen = |globs: &[&str]| {
        let project = project().with("src/k.cu.in", "cudaFree");
        project.hipshim(&[&["port", "src", "--out", "hip"], globs].concat()).succeeds();
        names(&project, "hip")
    };
    assert_eq!(chosen(&["--exclude", "util"]), ["main.cu"]);
    assert_eq!(chosen(&["--include", "*.h", "--include", "*.in"]), ["k.cu.in", "util/copy.h"]);
    assert_eq!(chosen(&["--include", "**", "--exclude", "util/*.c"]), ["main.cu", "util/copy.h"]);
    project().hipshim(&["port", "src", "--check", "--include", "[a"]).exits_with(2).says("`[a`");
    project()
        .hipshim(&["port", "src", "--check", "--exclude", "*"])
        .exits_with(2)
        .says("no C, C++");
}

#[test]
fn a_projects_header_or_function_with_a_vendors_name_stays() {
    let source = "#include \"cuda.h\"\n#include <cuda.h>\n__device__ int x = umin(1, 2);\n";
    let project =
        Project::empty().with("a/use.h", source).with("a/cuda.h", "long umin(long, long);");
    project.hipshim(&["port", "a", "--in-place"]).succeeds();
    assert_eq!(project.read("a/use.h"), source.replace("#include <cuda.h>", RUNTIME));
}

#[test]
fn json_has_each_change_and_counts() {
    let outcome = project().hipshim(&["port", "src/util", "--out", "hip", "--format", "json"]);
    let json: Value = serde_json::from_str(&outcome.succeeds_silently().stdout).unwrap();
    assert_eq!(
        json["counts"],
        json!({"files": 2, "stale": 2, "changes": 1, "warnings": 0, "notes": 0})
    );
    let change = json!({
        "file": "src/util/copy.h", "line": 1, "column": 1, "offset": 0, "old": "cudaMemcpyKind", "new": "hipMemcpyKind"
    });
    assert_eq!(json["changes"], json!([change]));
}

#[test]
fn warnings_fail_only_when_strict_and_point_into_the_file_that_is_left() {
    let project = Project::empty().with("k.cu", "cudaFree(__CUDA_ARCH__);\n");
    project
        .hipshim(&["port", "k.cu", "--out", "hip"])
        .succeeds()
        .says("k.cu:1:10: warning: __CUDA_ARCH__");
    project.hipshim(&["port", "k.cu", "--in-place", "--strict"]).exits_with(1).says("k.cu:2:9: ");
}

#[test]
fn standard_input_and_a_lone_file_go_to_standard_output() {
    let project = project();
    let input = File::open(project.path("src/util/copy.h")).unwrap();
    assert_eq!(run(hipshim().arg("port").stdin(input)).succeeds().stdout, "hipMemcpyKind kind;\n");
    assert_eq!(
        project.hipshim(&["port", "src/util/copy.h"]).succeeds().stdout,
        "hipMemcpyKind kind;\n"
    );
    project.hipshim(&["port", "src"]).exits_with(2).says("--out DIR");
    project.hipshim(&["port", "gone.cu"]).exits_with(2).says("gone.cu");
}

#[test]
fn the_release_and_the_users_rules_decide() {
    let rules =
        "rules: {cudart: {functions: [{match: cudaFree, unsupported: true, reason: We pool.}]}}";
    let project = Project::configured(rules).with("a.h", "cudaFree cusparseSpSV_solve");
    let newest = project.hipshim(&["port", "a.h"]);
    assert_eq!(newest.says("We pool.").stdout, "cudaFree hipsparseSpSV_solve");
    // There it takes the analysis's buffer too.
    assert_eq!(project.hipshim(&["port", "a.h", "--rocm", "5.7"]).stdout, project.read("a.h"));
}

#[test]
fn the_configurations_warnings_are_given() {
    let rules = "rules:\n  cudart: {}\n  cudart: {}\n";
    let project = Project::configured(rules).with("a.h", "cudaFree");
    project.hipshim(&["port", "a.h"]).succeeds().says("--> hipshim.yaml:3:3");
    project.hipshim(&["port", ".", "--map"]).succeeds().says("warning: `cudart`");
    project.hipshim(&["port", "a.h", "--strict"]).exits_with(1);
}

#[test]
fn json_takes_little_more_memory_than_text() {
    let project = Project::empty().with("a.h", "cudaFree(p);\n".repeat(100_000));
    let [text, json] = ["text", "json"].map(|format| {
        let mut command = hipshim();
        command.current_dir(project.root()).args(["port", "a.h", "--format", format]);
        let usage = command.stdout(Stdio::null()).spawn().unwrap().wait4().unwrap();
        assert!(usage.status.success());
        usage.rusage.maxrss
    });
    assert!(json < text * 3 / 2, "{json} bytes for JSON, {text} for text");
}

#[test]
fn every_command_counts_lines_alike() {
    let config = "outputs: [{library: cublas, header: shim.h, select_from: [a.c]}]";
    let source = "//\n//\r\n//\rcublasMissing(CUDART_VERSION); cudaFree(0);";
    let project = Project::configured(config).with("a.c", source);
    project.hipshim(&["port", "a.c"]).says("a.c:4:");
    let report = project.hipshim(&["report", "a.c", "--format", "json"]);
    assert!(report.stdout.contains("a.c:4") && !report.stdout.contains("a.c:3"), "{report}");
    project.hipshim(&["generate"]).says("a.c:4");
}
