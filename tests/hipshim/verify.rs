//! `verify` as a command. `mutation` tests what it can find.

use crate::support::{
    Outcome, Rocm, generate, hipshim, llvm_tool, read, rocm_sets, run, scratch, shim, write,
};
use serde_json::Value;
use std::path::Path;
use std::process::Command;

fn verify(out: &Path, rocm: &Rocm) -> Command {
    let mut command = hipshim();
    command.arg("verify").arg("--rocm").arg(&rocm.prefix).arg("--out").arg(out);
    command
}

fn default_out() -> &'static Path {
    shim().parent().unwrap()
}

fn prints(outcome: &Outcome, text: &str) {
    assert!(outcome.stdout.contains(text), "expected `{text}`\n{outcome}");
}

#[test]
fn every_library_passes_on_every_rocm() {
    for rocm in rocm_sets() {
        let outcome = run(verify(default_out(), rocm).args(["--format", "json"]));
        let verdict: Value = serde_json::from_str(&outcome.succeeds().stdout).unwrap();
        assert_eq!(verdict["sanitized"], true);
        let verifications = verdict["verifications"].as_array().unwrap();
        let count = |library: &str, key: &str| {
            let found = verifications.iter().find(|it| it["library"] == library);
            found.unwrap()[key].as_u64().unwrap()
        };
        assert!(count("cusparse", "forwarded") > 460 && count("cusparse", "calls") > 10_000);
        assert_eq!(count("cublas", "forwarded") > 230, rocm.hipblas.is_some());
        for it in verifications {
            println!(
                "{} on {}: {} forwarded, {} values",
                it["library"], it["hip_library"], it["forwarded"], it["calls"]
            );
        }
    }
}

#[test]
fn it_works_with_clang_on_an_older_cuda_and_finds_rocm_and_the_libraries_itself() {
    let out = scratch();
    generate(out.path(), &["--library", "cusparse", "--cuda", "11.8"]);
    let mut command = hipshim();
    command.env("CC", llvm_tool("clang")).env("CXX", llvm_tool("clang++"));
    command.env("ROCM_PATH", &rocm_sets()[1].prefix).args(["verify", "--out"]).arg(out.path());
    let outcome = run(&mut command);
    prints(outcome.succeeds(), "cusparse on rocm-5.7");
    assert!(!outcome.stdout.contains("cublas"));
}

#[test]
fn a_fault_names_the_function_the_argument_and_both_values() {
    let out = scratch();
    let header = generate(out.path(), &["--library", "cublas"]).join("cublas_api.h");
    write(
        &header,
        read(&header).replace("*out = HIPBLAS_FILL_MODE_UPPER", "*out = HIPBLAS_FILL_MODE_LOWER"),
    );
    prints(
        run(&mut verify(out.path(), &rocm_sets()[1])).exits_with(1),
        "cublasSsyr_v2, argument `uplo`: expected HIPBLAS_FILL_MODE_UPPER (121), but saw 122",
    );
}

#[test]
fn the_users_rules_are_what_is_expected() {
    let project = scratch();
    let rules =
        "rules: {cublas: {functions: [{match: cublasSaxpy_v2*, unsupported: true, reason: r},
        {match: 'cublas?gemm3m', call: hipblas$1gemm, reason: r}]}}";
    write(project.path().join("hipshim.yaml"), format!("libraries: [cublas]\n{rules}"));
    let verify = |out: &Path| run(verify(out, &rocm_sets()[1]).current_dir(project.path()));
    prints(
        verify(default_out()).exits_with(1),
        "cublasSaxpy_v2: expected no call, but saw a call of hipblasSaxpy",
    );
    run(hipshim().current_dir(project.path()).arg("generate")).succeeds();
    verify(Path::new("generated")).succeeds();
}

#[test]
fn what_keeps_it_from_running_is_an_error_not_a_fault() {
    let rocm = &rocm_sets()[0];
    run(&mut verify(scratch().path(), rocm)).exits_with(2).says("hipshim generate");
    run(verify(default_out(), rocm).env("CXX", "no-such-c++")).exits_with(2).says("no-such-c++");
    run(verify(default_out(), rocm).env("CC", "false")).exits_with(2).says("set CC");
}
