//! `--paths`.

use super::names;
use crate::support::{Project, tree};
use pretty_assertions::assert_eq;
use std::collections::BTreeMap;

fn with_files(files: &[&str]) -> Project {
    files.iter().fold(Project::empty(), |project, file| project.with(&format!("src/{file}"), ""))
}

#[test]
fn pytorchs_map() {
    let expected = BTreeMap::from([
        ("aten/cuda/CUDAContext.h", "aten/hip/HIPContext.h"),
        ("aten/THC/THCTensor.cu", "aten/THH/THHTensor.hip"),
        ("native/cuda_utils/cuda_sum.cuh", "native/hip_utils/hip_sum.cuh"),
        ("operators/relu_op.cu", "operators/hip/relu_op.hip"),
        ("top.cu", "hip/top.hip"),
        ("ship/a.h", "ship/hip/a.h"),
        ("utils/cub_namespace.cuh", "utils/cub_namespace.cuh"),
        ("core/THCCachingAllocator.cu", "core/hip/THCCachingAllocator.hip"),
        ("other/core/THCStream.h", "other/core/hip/THHStream.h"),
    ]);
    let project = with_files(&Vec::from_iter(expected.keys().copied()));
    let map = project.hipshim(&["port", "src", "--paths", "pytorch", "--map"]);
    let map: BTreeMap<&str, &str> = serde_json::from_str(&map.succeeds().stdout).unwrap();
    assert_eq!(map, expected);
}

#[test]
fn includes_follow_and_a_second_port_moves_nothing() {
    let includes = [
        ("<ATen/cuda/CUDAContext.h>", "<ATen/hip/HIPContext.h>"),
        ("\"sum_cuda.h\"", "\"sum_hip.h\""),
        ("\"../util/math.h\"", "\"../../util/hip/math.h\""),
        ("\"table.txt\"", "\"../table.txt\""),
        ("<math.h>", "<math.h>"),
        ("<cuda.h>", "<hip/hip_runtime.h>"),
    ];
    let (old, new): (String, String) = includes
        .iter()
        .map(|(old, new)| (format!("#include {old}\n"), format!("#include {new}\n")))
        .unzip();
    let files = [
        "aten/ATen/cuda/CUDAContext.h",
        "ops/sum_cuda.h",
        "ops/table.txt",
        "util/math.h",
        "torch/cuda.h",
    ];
    let project = with_files(&files).with("src/ops/sum.cpp", old);
    project.hipshim(&["port", "src", "--paths", "pytorch", "--in-place"]).succeeds_silently();
    assert_eq!(project.read("src/ops/hip/sum.cpp"), new);
    assert!(!project.path("src/ops/sum.cpp").exists());
    project.hipshim(&["port", "src", "--paths", "pytorch", "--check"]).succeeds();
}

#[test]
fn two_files_on_one_path_are_an_error() {
    let project = with_files(&["a/cuda/k.cu", "a/k.cu", "b/k.cu"]);
    let before = tree(project.root());
    let outcome = project.hipshim(&["port", "src", "--paths", "pytorch", "--out", "out"]);
    outcome.exits_with(2).says("a/cuda/k.cu and src/a/k.cu would both become out/a/hip/k.hip");
    project
        .hipshim(&["port", "src/a/k.cu", "src/b/k.cu", "--out", "out"])
        .exits_with(2)
        .says("both");
    assert_eq!(tree(project.root()), before);
}

#[test]
fn a_move_replaces_no_file() {
    let project = with_files(&["k.cu"]).with("src/hip/k.hip", "by hand");
    let args = ["port", "src", "--paths", "pytorch", "--in-place", "--exclude", "hip"];
    project.hipshim(&args).exits_with(2).says("which exists");
    assert_eq!(project.read("src/hip/k.hip"), "by hand");
}

#[test]
fn rules_can_be_the_users_own() {
    let project = with_files(&["gpu/k.cu"]).with("paths.yaml", "extensions: {cu: cpp}");
    project.hipshim(&["port", "src", "--paths", "paths.yaml", "--out", "out"]).succeeds();
    assert!(project.path("out/gpu/k.cpp").is_file());
    let project = project.with("paths.yaml", "parent: ..");
    project
        .hipshim(&["port", "src", "--paths", "paths.yaml", "--map"])
        .exits_with(2)
        .says("\"..\"");
}

#[test]
fn an_include_may_name_the_directory_that_is_ported() {
    let project = with_files(&["cuda/CUDAContext.h", "other/png.h"]);
    let project =
        project.with("src/cuda/a.h", "#include <src/cuda/CUDAContext.h>\n#include <png.h>\n");
    let outcome = project.hipshim(&["port", "src", "--paths", "pytorch", "--in-place"]);
    outcome.succeeds().says("<png.h>: A file of this name has moved");
    assert_eq!(project.read("src/hip/a.h"), "#include <src/hip/HIPContext.h>\n#include <png.h>\n");
}

#[test]
fn a_list_of_files_keeps_its_directories() {
    let project = with_files(&["cuda/k.cu", "ops/k.cu"]);
    let map = project.hipshim(&["port", "src/cuda/k.cu", "src/ops", "--paths", "pytorch", "--map"]);
    let map: Vec<(&str, &str)> =
        Vec::from_iter(serde_json::from_str::<BTreeMap<_, _>>(&map.succeeds().stdout).unwrap());
    assert_eq!(map, [("src/cuda/k.cu", "src/hip/k.hip"), ("src/ops/k.cu", "src/ops/hip/k.hip")]);
}

#[test]
fn a_tree_can_be_ported_beside_its_sources_again_and_again() {
    let mut project = with_files(&["core/THCStream.h"]);
    for (cuda, hip) in [("cudaFree", "hipFree"), ("cudaMalloc", "hipMalloc")] {
        project = project.with("src/ops/k.h", cuda);
        project.hipshim(&["port", "src", "--paths", "pytorch", "--out", "src"]).succeeds_silently();
        assert_eq!([project.read("src/ops/k.h"), project.read("src/ops/hip/k.h")], [cuda, hip]);
        assert_eq!(names(&project, "src").len(), 4);
    }
}
