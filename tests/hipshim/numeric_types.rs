//! The vector types and the floating-point types of 16 bits and fewer behave as CUDA's do on a host.

use crate::support::{Build, Compiler, Language, c_source, cuda, newest_rocm, rocm_sets};
use itertools::iproduct;
use pretty_assertions::assert_eq;

fn prints_as_with_cuda(program: &str, release: &str, language: Language) {
    let source = c_source(program);
    let real = Build::new(Compiler::Gcc, language).cuda(cuda(release)).arg("-w").run(&source, &[]);
    for compiler in Compiler::ALL {
        let shim = Build::new(compiler, language).with_shim(newest_rocm()).run(&source, &[]);
        assert_eq!(shim.succeeds().stdout, real.succeeds().stdout, "{compiler:?} {language:?}");
    }
}

#[test]
fn vectors_have_cudas_layout() {
    for language in [Language::C11, Language::Cxx14] {
        prints_as_with_cuda("reference/vector_layout.c", "13.2", language);
    }
}

#[test]
fn narrow_floats_compute_what_cudas_do() {
    prints_as_with_cuda("reference/narrow_floats.cpp", "12.9", Language::Cxx14);
}

#[test]
fn hips_headers_may_come_before_or_after() {
    let orders = [(Compiler::Gcc, "HIP_FIRST"), (Compiler::Clang, "HIP_LAST")];
    for (rocm, (compiler, order)) in iproduct!(rocm_sets(), orders) {
        let build = Build::new(compiler, Language::Cxx17).with_shim(rocm).define(order);
        build.run(&c_source("behaviour/numeric_types.cpp"), &[]).succeeds_silently();
    }
}
