//! What HIP receives, and what the caller gets back. The assertions are in `tests/c/behaviour/`.

use crate::support::{
    Build, Compiler, Language, Rocm, c_source, cuda, newest_rocm, rocm_sets, rocm_with_hipblas,
    shim_presenting, stand_in,
};

/// There the optimiser would see HIP write values of its own types.
const HIP_IN_THE_SAME_FILE: &str = "-fno-strict-aliasing";

fn passes(build: Build, rocm: &Rocm, program: &str) {
    build.run(&c_source(&format!("behaviour/{program}")), stand_in(rocm)).succeeds_silently();
}

fn passes_on<'a>(sets: impl IntoIterator<Item = &'a Rocm>, program: &str, extra: &[&str]) {
    for rocm in sets {
        for build in Build::revealing(program, rocm) {
            passes(build.args(extra), rocm, program);
        }
    }
}

#[test]
fn handles_and_streams() {
    passes_on(rocm_sets(), "handles.c", &[]);
}

#[test]
fn sparse_enums() {
    passes_on(rocm_sets(), "sparse_enums.c", &[]);
}

/// Left in force, it would make hipSPARSE's header renumber enums under a library that stays the same.
#[test]
fn sparse_enums_with_the_callers_cudart_version() {
    for rocm in rocm_sets() {
        let build = Build::new(Compiler::Gcc, Language::C11).with_shim(rocm);
        passes(build.define("CUDART_VERSION=11000"), rocm, "sparse_enums.c");
    }
}

#[test]
fn sparse_outputs() {
    passes_on(rocm_sets(), "sparse_outputs.c", &[]);
}

#[test]
fn triangular_solve() {
    let elsewhere = c_source("behaviour/triangular_solve_elsewhere.c");
    passes_on(rocm_sets(), "triangular_solve.c", &[elsewhere.to_str().unwrap()]);
}

#[test]
fn state_of_a_handle() {
    let elsewhere = c_source("behaviour/state_elsewhere.c");
    passes_on([newest_rocm()], "state.c", &["-pthread", elsewhere.to_str().unwrap()]);
}

#[test]
fn runtime() {
    passes_on(rocm_sets(), "runtime.cpp", &[HIP_IN_THE_SAME_FILE]);
}

#[test]
fn last_error() {
    let elsewhere = c_source("behaviour/last_error_elsewhere.c");
    passes_on(rocm_sets(), "last_error.c", &["-pthread", elsewhere.to_str().unwrap()]);
}

#[test]
fn special_streams_with_either_default() {
    passes_on(rocm_sets(), "streams.c", &[]);
    passes_on(rocm_sets(), "streams.c", &["-DCUDA_API_PER_THREAD_DEFAULT_STREAM"]);
}

#[test]
fn solver_memory() {
    let flags = ["-Wno-unused-parameter", HIP_IN_THE_SAME_FILE];
    passes_on(rocm_with_hipblas(), "solver_memory.c", &flags);
}

#[test]
fn driver() {
    let flags = ["-DCUDA_API_PER_THREAD_DEFAULT_STREAM", HIP_IN_THE_SAME_FILE];
    passes_on(rocm_sets(), "driver.c", &flags);
}

#[test]
fn random_numbers() {
    passes_on(rocm_sets(), "random_numbers.c", &[]);
}

#[test]
fn blas_enums() {
    passes_on(rocm_with_hipblas(), "blas_enums.c", &[]);
}

#[test]
fn blas_data_types() {
    passes_on(rocm_with_hipblas(), "blas_data_types.c", &[]);
}

#[test]
fn blas_data_types_with_the_callers_hipblas_v2() {
    passes_on(rocm_with_hipblas(), "blas_data_types.c", &["-DHIPBLAS_V2"]);
}

#[test]
fn trmm() {
    passes_on(rocm_with_hipblas(), "trmm.c", &[]);
}

#[test]
fn complex_by_value() {
    passes_on(rocm_sets(), "complex_by_value.c", &[]);
}

#[test]
fn complex_operators() {
    passes_on(rocm_sets(), "complex_operators.cpp", &[]);
}

#[test]
fn half_precision_and_overloads() {
    passes_on(rocm_with_hipblas(), "cxx_only.cpp", &[]);
}

#[test]
fn the_newest_cuda_is_presented_by_default() {
    passes_on(rocm_sets(), "presented_version.c", &["-DPRESENTED_CUDART=13020"]);
}

#[test]
fn another_cuda_can_be_presented() {
    let build =
        Build::new(Compiler::Gcc, Language::C11).strict().include(shim_presenting(cuda("12.9")));
    passes(
        build.rocm(newest_rocm()).define("PRESENTED_CUDART=12090"),
        newest_rocm(),
        "presented_version.c",
    );
}
