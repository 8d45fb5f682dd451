//! Adapters that do more than convert, judged by the numbers they give.
//!
//! To add one, define its HIP functions in a file under `tests/c/cpu/`, and compare with a direct
//! computation in one under `tests/c/adapters/`.

use crate::support::{Build, Rocm, c_source, cpu_stand_in, rocm_sets, rocm_with_hipblas};

fn computes_right_on<'a>(sets: impl IntoIterator<Item = &'a Rocm>, program: &str) {
    let source = c_source(&format!("adapters/{program}"));
    for rocm in sets {
        for build in Build::revealing(program, rocm) {
            build.run(&source, cpu_stand_in(rocm)).succeeds_silently();
        }
    }
}

#[test]
fn trmm() {
    computes_right_on(rocm_with_hipblas(), "trmm.c");
}

#[test]
fn gemm_ex() {
    computes_right_on(rocm_with_hipblas(), "gemm_ex.c");
}

#[test]
fn gemm_ex_overloads() {
    computes_right_on(rocm_with_hipblas(), "gemm_ex_overloads.cpp");
}

#[test]
fn complex_products() {
    computes_right_on(rocm_with_hipblas(), "complex_products.c");
}

#[test]
fn grouped_gemm() {
    computes_right_on(rocm_with_hipblas(), "grouped_gemm.c");
}

#[test]
fn level_1_ex() {
    computes_right_on(rocm_with_hipblas(), "level_1_ex.c");
}

#[test]
fn buffer_size_ext() {
    computes_right_on(rocm_sets(), "buffer_size_ext.c");
}

#[test]
fn triangular_solve() {
    computes_right_on(rocm_sets(), "triangular_solve.c");
}

#[test]
fn gtsv() {
    computes_right_on(rocm_sets(), "gtsv.c");
}

#[test]
fn solver_linear() {
    computes_right_on(rocm_with_hipblas(), "solver_linear.c");
}

#[test]
fn solver_spectral() {
    computes_right_on(rocm_with_hipblas(), "solver_spectral.c");
}

#[test]
fn solver_settings() {
    computes_right_on(rocm_with_hipblas(), "solver_settings.c");
}
