//! Which mentions of a constant define it.

use super::port;
use hipshim::port::SourceKind;

#[test]
fn only_definitions_get_numbers() {
    for (source, expected) in [
        ("constexpr int CUBLAS_OP_C{2};", "constexpr int HIPBLAS_OP_C{113};"),
        (
            "#define CUBLAS_OP_C (cublasOperation_t)2",
            "#define HIPBLAS_OP_C (hipblasOperation_t)113",
        ),
        ("int all[] = {CUBLAS_OP_N, CUBLAS_OP_C};", "int all[] = {HIPBLAS_OP_N, HIPBLAS_OP_C};"),
        (
            "enum { C = CUBLAS_OP_C, D }; CUBLAS_OP_C == 2",
            "enum { C = HIPBLAS_OP_C, D }; HIPBLAS_OP_C == 2",
        ),
        ("#define cudaStreamNonBlocking 0", "#define hipStreamNonBlocking 0"),
    ] {
        let ported = port(source, SourceKind::Header);
        assert_eq!(String::from_utf8_lossy(&ported.text), expected);
        assert_eq!(ported.diagnostics, []);
    }
}
