//! Faults that plain calls with small numbers do not show.

use super::header::Header;
use super::{faults_in, verify_edited};
use crate::support::{Rocm, newest_rocm, rocm_sets};
use std::collections::BTreeSet;

/// A function, text in it, what replaces that, and what `verify` must then say of the function.
type Edit = (&'static str, &'static str, &'static str, &'static str);

fn finds_exactly(library: &str, file: &str, rocm: &Rocm, edits: &[Edit]) {
    let mut header = Header::read(file, rocm);
    for (function, old, new, _) in edits {
        let is_head =
            |line: &str| line.starts_with("static") && line.contains(&format!(" {function}("));
        let heads = (0..header.lines.len()).filter(|&it| is_head(&header.lines[it]));
        let lines = heads.flat_map(|head| header.definition(head));
        let lines: Vec<_> = lines.filter(|&it| header.lines[it].contains(old)).collect();
        assert!(!lines.is_empty(), "no `{old}` in {function}");
        for line in lines {
            header.lines[line] = header.lines[line].replace(old, new);
        }
    }
    let faults = faults_in(library, file, &header, rocm);
    for (function, .., said) in edits {
        let is_it =
            |it: &serde_json::Value| it["symbol"] == *function && it.to_string().contains(said);
        assert!(faults.iter().any(is_it), "no `{said}` of {function} in {faults:#?}");
    }
    let found: BTreeSet<_> = faults.iter().map(|it| it["symbol"].as_str().unwrap()).collect();
    assert_eq!(found, edits.iter().map(|it| it.0).collect());
}

#[test]
fn subtle_faults_in_cublas_are_found() {
    let edits = [
        ("cublasDscal_v2", ", n,", ", (short)n,", "2147483647"),
        ("cublasSswap_v2_64", ", n,", ", (int64_t)((uint64_t)n << 8) >> 8,", "9223372036854775807"),
        ("cublasSdot_v2", "  return hipshim", "if (!incx) incx = 1; return hipshim", "it is 0"),
        (
            "cublasSscal_v2",
            "  return hipshim",
            "for (volatile int i = 1; i;) {} return hipshim",
            "did not return",
        ),
        // Printing is no fault, and must hide none.
        ("cublasSaxpy_v2", ", n,", r#", (__builtin_printf("{\n"), n | 1),"#, "it is -2147483648"),
        ("cublasSasum_v2", "int n", "long n", "another signature"),
        ("cublasSgemm_v2", "hip_transb, m", "transa ? HIPBLAS_OP_N : hip_transb, m", "; transb: "),
        ("cublasSgemmEx", "transb, m, n", "transb, n, m", r#""m""#),
        (
            "cublasGemmBatchedEx",
            "  return cublasGemm",
            "  lda = ldb; return cublasGemm",
            r#""lda""#,
        ),
        (
            "cublasGemmStridedBatchedEx",
            "computeType = hipshim",
            "m = n; computeType = hipshim",
            "later call",
        ),
        ("cublasGetVersion_v2", "*version =", "*(long long *)version =", "at most 4 bytes"),
        ("cublasGetLoggerCallback", "  return", "*userCallback = 0; return", "at most 0 bytes"),
    ];
    finds_exactly("cublas", "cublas_api.h", newest_rocm(), &edits);
}

#[test]
fn subtle_faults_in_cusparse_are_found() {
    let edits = [
        ("cusparseSpMatGetAttribute", "dataSize != sizeof(int)", "0", "its size is given as"),
        ("cusparseSpMatSetAttribute", "dataSize != sizeof", "dataSize < sizeof", "given as 8"),
        ("cusparseCgebsr2gebsc_bufferSize", "= cuda_p", "= (short)cuda_p", "2147483647"),
        (
            "cusparseDgebsr2gebsc_bufferSize",
            "!HIPSHIM_NARROW(hip_pBufferSizeInBytes, &cuda_pBufferSizeInBytes)",
            "(cuda_pBufferSizeInBytes = (int)hip_pBufferSizeInBytes, hip_pBufferSizeInBytes >> 32)",
            "HIP writes 2147483648",
        ),
    ];
    finds_exactly("cusparse", "cusparse.h", &rocm_sets()[1], &edits);
}

#[test]
fn a_header_that_works_only_after_another_is_found() {
    let include = "#include <cublas_api.h>";
    let verdict = verify_edited("cublas", "cublas_v2.h", &rocm_sets()[1], include, "");
    assert!(verdict.contains("with only cublas_v2.h included"), "{verdict}");
}
