//! The shim declares what the real CUDA headers do, with their types and their numbers.

use crate::support::{
    Build, Compiler, Cuda, LIBRARIES, Language, Reference, Rocm, c_source, cuda, cuda_sets,
    library_of, list_header, newest_rocm, rocm_sets, shim, shim_presenting,
};
use itertools::iproduct;
use pretty_assertions::assert_eq;
use std::collections::BTreeMap;
use std::path::Path;

fn gcc() -> Build {
    Build::new(Compiler::Gcc, Language::C11)
}

/// C takes an enum for its integer type, so only C++ proves that a signature has the right enums.
const LANGUAGES: [Language; 2] = [Language::C11, Language::Cxx14];

fn check_signatures(reference: &Reference, include: &Path, rocm: &Rocm, language: Language) {
    let list = list_header(reference.signatures(language));
    let build = Build::new(Compiler::Clang, language)
        .strict()
        .include(include)
        .rocm(rocm)
        .include(list.path());
    build.check_syntax(&c_source("reference/signatures.c")).succeeds_silently();
}

#[test]
fn the_reference_is_whole() {
    let union = Reference::union();
    let count =
        |library| union.c_functions.keys().filter(|name| library_of(name) == Some(library)).count();
    assert_eq!(LIBRARIES.map(count), [541, 517, 29, 57, 58, 603, 371]);
    for cxx_only in ["cublasHgemm", "cusparseHpruneDense2csr", "cublasMigrateComputeType"] {
        assert!(
            union.cxx_functions.contains_key(cxx_only) && !union.c_functions.contains_key(cxx_only)
        );
    }
    assert_eq!(union.cxx_functions["cublasGemmEx"].len(), 2);
    assert_eq!(union.aliases["cublasSgemm"], "cublasSgemm_v2");
    assert_eq!(union.pointer_types["cublasHandle_t"], "struct cublasContext *");
    for enumerator in
        ["CUSPARSE_MV_ALG_DEFAULT", "CUBLAS_OP_HERMITAN", "CUDA_R_4F_E2M1", "PATCH_LEVEL"]
    {
        assert!(union.enumerators.contains(enumerator), "{enumerator}");
    }
}

#[test]
fn every_function_of_every_release_has_its_newest_signature() {
    let union = Reference::union();
    for (rocm, language) in iproduct!(rocm_sets(), LANGUAGES) {
        check_signatures(&union, shim(), rocm, language);
    }
}

#[test]
fn a_presented_release_has_its_own_signatures() {
    for (cuda, language) in iproduct!(cuda_sets(), LANGUAGES) {
        // The oldest ROCm has the least const, and the newest the most.
        for rocm in [&rocm_sets()[0], newest_rocm()] {
            check_signatures(Reference::of(cuda), shim_presenting(cuda), rocm, language);
        }
    }
}

type Values = BTreeMap<String, String>;

fn values<'a>(build: Build, names: impl IntoIterator<Item = &'a String>) -> Values {
    let list = list_header(names.into_iter().map(|name| format!("CONSTANT({name})")));
    let outcome = build.include(list.path()).run(&c_source("reference/constants.c"), &[]);
    let lines = outcome.succeeds().stdout.lines().map(|line| line.split_once(' ').unwrap());
    lines.map(|(name, value)| (name.into(), value.into())).collect()
}

/// The enumerators and version macros of one release.
fn real_values(cuda: &Cuda) -> Values {
    let parts = ["VERSION", "VER_MAJOR", "VER_MINOR", "VER_PATCH", "VER_BUILD"];
    let macros: Vec<_> = iproduct!(LIBRARIES.map(str::to_uppercase), parts)
        .filter(|(library, _)| !["CUBLASLT", "CUDART"].contains(&library.as_str()))
        .map(|(library, part)| format!("{library}_{part}"))
        .collect();
    values(gcc().cuda(cuda).arg("-w"), Reference::of(cuda).enumerators.iter().chain(&macros))
}

#[test]
fn every_constant_of_every_release_has_its_newest_value() {
    let real: Values = cuda_sets().iter().flat_map(real_values).collect();
    for rocm in rocm_sets() {
        assert_eq!(values(gcc().with_shim(rocm), real.keys()), real, "{rocm:?}");
    }
}

#[test]
fn a_presented_release_has_its_own_values() {
    for cuda in cuda_sets() {
        let real = real_values(cuda);
        let build = gcc().strict().include(shim_presenting(cuda)).rocm(newest_rocm());
        assert_eq!(values(build, real.keys()), real, "{cuda:?}");
    }
}

#[test]
fn complex_types_have_cudas_layout_and_arithmetic() {
    let source = c_source("reference/complex_arithmetic.c");
    let real = gcc().cuda(cuda("13.2")).arg("-w").run(&source, &[]);
    for (rocm, language) in iproduct!(rocm_sets(), LANGUAGES) {
        let shim = Build::new(Compiler::Gcc, language).with_shim(rocm).run(&source, &[]);
        assert_eq!(shim.succeeds().stdout, real.succeeds().stdout, "{rocm:?} {language:?}");
    }
}

#[test]
fn guards_and_calling_convention_macros_are_defined() {
    let builds = rocm_sets().iter().map(|rocm| gcc().with_shim(rocm));
    for build in builds.chain([gcc().cuda(cuda("13.2")).arg("-w")]) {
        build.check_syntax(&c_source("reference/guards.c")).succeeds_silently();
    }
}
