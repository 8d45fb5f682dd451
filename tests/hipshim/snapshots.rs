//! What the parser reads from real headers.

use crate::support::{
    copy_tree, cuda, cuda_sets, generate, hipshim, libclangs, read, repository, rocm_sets, run,
    scratch, tree, write,
};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::path::Path;

fn snapshots(flag: &str, prefix: &Path, libclang: &Path) -> BTreeMap<String, Vec<u8>> {
    let out = scratch();
    let mut command = hipshim();
    command.env("LIBCLANG_PATH", libclang).args(["snapshot", flag]).arg(prefix);
    run(command.arg("--out").arg(out.path())).succeeds();
    tree(out.path())
}

fn built_in(release: &str, library: &str) -> Value {
    let text = read(repository().join(format!("headers/{release}/{library}.json")));
    serde_json::from_str::<Value>(&text).unwrap()["api"].take()
}

#[test]
fn both_libclangs_give_the_same_bytes_and_those_are_the_built_in_snapshots() {
    let cuda =
        cuda_sets().iter().map(|it| ("--cuda", &it.prefix, Some(format!("cuda-{}", it.release()))));
    // The last two sets follow suites that move on from their snapshots.
    let releases = [Some("rocm-5.3".into()), Some("rocm-5.7".into()), None, None];
    let rocm = std::iter::zip(rocm_sets(), releases).map(|(it, name)| ("--rocm", &it.prefix, name));
    for (flag, prefix, release) in cuda.chain(rocm) {
        let [older, newer] = libclangs().map(|libclang| snapshots(flag, prefix, &libclang));
        assert!(older == newer, "the libclangs disagree on {}", prefix.display());
        if let Some(release) = release {
            assert!(
                newer == tree(&repository().join("headers").join(&release)),
                "{release} is stale"
            );
        }
    }
}

#[test]
fn snapshots_hold_each_kind_of_fact() {
    let cublas = built_in("cuda-12.9", "cublas");
    let declared = &cublas["declarations"];
    assert_eq!(cublas["version"], "12.9.1");
    assert_eq!(declared["macros"]["CUBLAS_VERSION"]["is"], json!({"integer": 120901}));
    assert_eq!(declared["macros"]["cublasSgemm"]["is"], json!({"alias": "cublasSgemm_v2"}));
    assert_eq!(declared["types"]["cublasGemmAlgo_t"]["is"]["enum"]["CUBLAS_GEMM_DEFAULT"], -1);
    assert_eq!(declared["types"]["cublasLogCallback"]["is"]["alias"], "void(const char *) *");
    let double2 = &declared["types"]["struct double2"]["is"]["record"];
    assert_eq!((&double2["align"], &double2["fields"][1]["bit_offset"]), (&json!(16), &json!(64)));
    assert!(declared["functions"]["cublasHgemm"].is_null());
    assert!(cublas["variants"]["c++"]["functions"]["cublasHgemm"].is_object());

    let cusparse = built_in("cuda-12.9", "cusparse");
    assert_eq!(
        cusparse["declarations"]["functions"]["cusparseCreateCsric02Info"]["deprecated"],
        true
    );

    let v2 = &built_in("rocm-6.4", "hipblas")["variants"]["HIPBLAS_V2"];
    assert_eq!(v2["macros"]["hipblasCgemm"]["is"]["alias"], "hipblasCgemm_v2");
    assert_eq!(v2["types"]["hipblasDatatype_t"]["is"]["alias"], "hipDataType");
}

#[test]
fn headers_with_crlf_and_a_bom_in_a_path_with_spaces_read_the_same() {
    let (rocm, copy) = (&rocm_sets()[1], scratch());
    let include = copy.path().join("my rocm/include");
    copy_tree(&rocm.include, &include);
    for header in ["hipsparse/hipsparse.h", "hipblas/hipblas.h", "hip/hip_version.h"] {
        let text = read(include.join(header)).replace('\n', "\r\n");
        write(include.join(header), [b"\xef\xbb\xbf/* caf\xe9 */\r\n", text.as_bytes()].concat());
    }
    let [_, libclang] = libclangs();
    assert!(
        snapshots("--rocm", &include, &libclang) == snapshots("--rocm", &rocm.prefix, &libclang)
    );
}

#[test]
fn an_installation_of_a_built_in_release_changes_nothing() {
    let (named, parsed) = (scratch(), scratch());
    let (cuda, rocm) =
        (cuda("12.9").prefix.to_str().unwrap(), rocm_sets()[1].include.to_str().unwrap());
    generate(named.path(), &["--cuda", "12.9"]);
    generate(parsed.path(), &["--cuda", cuda, "--rocm", rocm]);
    assert!(tree(named.path()) == tree(parsed.path()));
}

#[test]
fn an_installation_wins_over_the_built_in_release_and_an_unsafe_twin_is_refused() {
    let (copy, out) = (scratch(), scratch());
    copy_tree(&rocm_sets()[1].include, copy.path());
    let header = copy.path().join("hipblas/hipblas.h");
    let twins = "
        hipblasStatus_t hipblasGetSmCountTarget(hipblasHandle_t, long *);
        hipblasStatus_t hipblasSetSmCountTarget(hipblasHandle_t, float);
        hipblasStatus_t hipblasStpttr(hipblasHandle_t, hipblasDiagType_t, int, const float *, float *, int);
        hipblasStatus_t hipblasDtpttr(hipblasHandle_t, hipblasFillMode_t, int, double *, double *, int);
        hipblasStatus_t hipblasCtpttr(void *, hipblasFillMode_t, int, const hipblasComplex *, hipblasComplex *, int);
        hipblasStatus_t hipblasZtpttr(hipblasHandle_t, hipblasFillMode_t, int, const hipblasComplex *, hipblasComplex *, int);
        hipblasStatus_t hipblasStrttp(hipblasHandle_t, hipblasFillMode_t, int, const float *, int, float *);
        hipblasStatus_t hipblasDtrttp(hipblasHandle_t);";
    write(&header, read(&header) + twins);
    let shim =
        read(generate(out.path(), &["--rocm", copy.path().to_str().unwrap()]).join("cublas_api.h"));
    assert!(shim.contains("(hipblasStrttp((hipblasHandle_t)handle, hip_uplo, n, A, lda, AP)"));
    for reason in [
        "hipblasGetSmCountTarget takes `long *` where CUDA has `int *smCountTarget`; if that is one integer",
        "hipblasSetSmCountTarget takes `float` where CUDA has `int smCountTarget`",
        "hipblasStpttr takes `hipblasDiagType_t` where CUDA has `cublasFillMode_t uplo`",
        "hipblasDtpttr takes `double *` where CUDA has `const double *AP`; if it only reads",
        "hipblasCtpttr takes `void *` where CUDA has `cublasHandle_t handle`",
        "hipblasZtpttr takes `const hipblasComplex *` where CUDA has `const cuDoubleComplex *AP`",
        "hipblasDtrttp takes 1 arguments, not 6",
    ] {
        assert!(shim.contains(reason), "{reason}");
    }
}
