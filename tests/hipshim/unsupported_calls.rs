//! Two opt-in macros turn a call of an unsupported function into a compile-time diagnostic.

use crate::support::{
    Build, Compiler, Language, Outcome, Version, c_source, newest_rocm, rocm_sets, scratch,
};
use itertools::iproduct;

const WARN: &str = "HIPSHIM_WARN_UNSUPPORTED";
const ERROR: &str = "HIPSHIM_ERROR_UNSUPPORTED";

/// Some diagnostics come only with code generation.
fn compile(build: Build, source: &str) -> Outcome {
    build.compile(&c_source(source), &scratch().path().join("caller.o"))
}

fn builds() -> impl Iterator<Item = Build> {
    iproduct!(Compiler::ALL, [Language::C11, Language::Cxx17]).map(|(compiler, language)| {
        Build::new(compiler, language).with_shim(newest_rocm()).arg("-O2")
    })
}

/// The compiler also quotes the header's source, so the reason has to be on the diagnostic's own line.
#[track_caller]
fn check_diagnostic(outcome: &Outcome, severity: &str, function: &str, reason: &str) {
    let matches = |line: &str| [severity, function, reason].iter().all(|part| line.contains(part));
    assert!(
        outcome.stderr.lines().any(matches),
        "expected {severity} {function} {reason}\n{outcome}"
    );
}

fn check_logger_diagnostic(outcome: &Outcome, severity: &str) {
    check_diagnostic(outcome, severity, "cusparseLoggerForceDisable", "hipSPARSE");
}

#[test]
fn by_default_nothing_is_said() {
    for build in builds() {
        compile(build, "compile/unsupported_call.c").succeeds_silently();
    }
}

#[test]
fn a_warning_gives_the_reason() {
    for build in builds() {
        let outcome = compile(build.define(WARN).arg("-Wno-error"), "compile/unsupported_call.c");
        check_logger_diagnostic(outcome.succeeds(), "warning:");
    }
}

#[test]
fn an_error_gives_the_reason() {
    for build in builds() {
        let outcome = compile(build.define(ERROR).arg("-Wno-error"), "compile/unsupported_call.c");
        check_logger_diagnostic(outcome.exits_with(1), "error:");
    }
}

#[test]
fn a_supported_call_is_left_alone() {
    for (rocm, compiler, switch) in iproduct!(rocm_sets(), Compiler::ALL, [WARN, ERROR]) {
        for language in [Language::C11, Language::Cxx14] {
            let build = Build::new(compiler, language).with_shim(rocm).define(switch);
            compile(build, "compile/supported_call.c").succeeds_silently();
        }
    }
}

#[test]
fn the_diagnostic_follows_the_release() {
    for (rocm, compiler) in iproduct!(rocm_sets(), Compiler::ALL) {
        let build = Build::new(compiler, Language::C11).with_shim(rocm).define(ERROR);
        let outcome = compile(build, "compile/call_since_hipblas_2.c");
        if rocm.hipblas >= Some(Version(2, 0, 0)) {
            outcome.succeeds_silently();
        } else {
            check_diagnostic(outcome.exits_with(1), "error:", "cublasGetMathMode", "hipBLAS");
        }
    }
}
