//! Runs what the device pass makes of a kernel on the CPU, where `wavefront.c` stands in for the GPU's instructions.

use super::{NARROW, PYTORCH_SWITCHES, WIDE, assembly, nvcc, rocm_for_kernels, source};
use crate::support::{
    Build, Compiler, Language, Outcome, Rocm, newest_rocm, rocm_with, run, scratch, write,
};
use itertools::{Itertools, iproduct};

/// Takes out of LLVM's text all that ties it to the GPU, and makes plain calls of the GPU's intrinsics.
fn for_the_cpu(module: &str) -> String {
    let is_portable =
        |line: &&str| !line.starts_with("target ") && !line.starts_with("attributes ");
    let mut text = module.lines().filter(is_portable).join("\n");
    for space in 1..=5 {
        text = text.replace(&format!(" addrspace({space})"), "");
    }
    let text = text.replace("addrspacecast", "bitcast").replace("amdgpu_kernel ", "");
    let text = text.replace(",\n", "\n");
    let mut pieces = text.split("@llvm.amdgcn.");
    let start = pieces.next().unwrap().to_owned();
    pieces.fold(start, |text, piece| {
        let (name, rest) = piece.split_once('(').unwrap();
        format!("{text}@amdgcn_{}({rest}", name.replace('.', "_"))
    })
}

fn emulate(kernel: &str, rocm: &Rocm, gpu: &str) -> Outcome {
    emulate_with(&[], kernel, rocm, gpu)
}

fn emulate_with(options: &[&str], kernel: &str, rocm: &Rocm, gpu: &str) -> Outcome {
    let module =
        assembly(nvcc(rocm, gpu).args(options).args(["-Xcompiler", "-emit-llvm"]), &source(kernel));
    run_module(&module, gpu)
}

fn run_module(module: &str, gpu: &str) -> Outcome {
    let directory = scratch();
    let portable = directory.path().join("kernel.ll");
    write(&portable, for_the_cpu(module));
    let lanes = if gpu == WIDE { "LANES=64" } else { "LANES=32" };
    let build =
        Build::new(Compiler::Clang, Language::C11).define(lanes).arg("-Wno-override-module");
    build.run(&source("wavefront.c"), &[portable])
}

fn passes_on_each_rocm(kernel: &str) {
    for rocm in rocm_for_kernels() {
        emulate(kernel, rocm, NARROW).succeeds_silently();
    }
}

#[test]
fn a_check_can_fail() {
    emulate("failing.cu", newest_rocm(), NARROW).exits_with(1).says("line 3 fails in lane 31");
}

#[test]
fn warp_functions() {
    passes_on_each_rocm("warp.cu");
}

#[test]
fn cooperative_groups_with_32_lanes_and_with_64() {
    passes_on_each_rocm("groups.cu");
    emulate("groups.cu", newest_rocm(), WIDE).succeeds_silently();
}

#[test]
fn intrinsics() {
    passes_on_each_rocm("intrinsics.cu");
}

#[test]
fn the_members_of_pairs_are_numbers() {
    passes_on_each_rocm("half_pairs.cu");
}

#[test]
fn pairs_are_as_right_in_plain_hip_source_with_hips_header_first_or_not() {
    for (rocm, order) in iproduct!(rocm_for_kernels(), ["HIP_FIRST", "SHIM_FIRST"]) {
        let build = Build::new(Compiler::Clang, Language::Cxx17).with_shim(rocm).define(order);
        let build = build
            .args(["-xhip", "--cuda-device-only", "-nogpulib", "-O2", "-S", "-emit-llvm", "-o-"])
            .arg(format!("--offload-arch={NARROW}"))
            .arg(format!("--rocm-path={}", rocm.prefix.display()));
        let module = run(&mut build.command(&source("half_pairs.cu")));
        run_module(&module.succeeds().stdout, NARROW).succeeds_silently();
    }
}

#[test]
fn raw_halves_hold_bits() {
    passes_on_each_rocm("raw_halves.cu");
}

#[test]
fn vectors_keep_the_programs_operators() {
    passes_on_each_rocm("vectors.cu");
}

#[test]
fn textures_and_surfaces() {
    passes_on_each_rocm("images.cu");
}

#[test]
fn cubs_warp_stripes_have_32_threads() {
    for (rocm, gpu) in iproduct!(rocm_with("hipcub"), [NARROW, WIDE]) {
        // rocPRIM's assertions would need the device libraries.
        emulate_with(&["-DNDEBUG"], "warp_striped.cu", rocm, gpu).succeeds_silently();
    }
}

#[test]
fn a_program_can_replace_the_operators_of_halves_and_bfloat16() {
    let kernel = "own_operators.cu";
    for rocm in rocm_for_kernels() {
        emulate_with(&[PYTORCH_SWITCHES], kernel, rocm, NARROW).succeeds_silently();
    }
    for name in ["HALF", "HALF2", "BFLOAT162"] {
        let switch = format!("-D__CUDA_NO_{name}_OPERATORS__");
        emulate_with(&[&switch], kernel, newest_rocm(), NARROW).succeeds_silently();
    }
}
