//! cuBLASLt's adapters. The assertions are in `tests/c/behaviour/blas_lt.c`.

use crate::support::{
    Build, Compiler, Language, c_source, rocm_with, scratch, stand_in, system_library,
};

#[test]
fn attributes_heuristics_and_orders() {
    let (program, directory) = ("behaviour/blas_lt.c", scratch());
    for rocm in rocm_with("hipblaslt") {
        let object = directory.path().join("hipblaslt.o");
        let cxx = Build::new(Compiler::Gcc, Language::Cxx17);
        let hip = cxx.clone().strict().rocm(rocm);
        hip.compile(&c_source("stand_in/hipblaslt.cpp"), &object).succeeds_silently();
        let objects = [stand_in(rocm), &[object, system_library("stdc++")]].concat();
        for build in Build::revealing(program, rocm).into_iter().chain([cxx.with_shim(rocm)]) {
            build.run(&c_source(program), &objects).succeeds_silently();
        }
    }
}
