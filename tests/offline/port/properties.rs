//! What holds for any text. The seed is fixed.

use super::port;
use hipshim::port::SourceKind;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "cudaMalloc", "struct", "cudaLaunchParams", "cudaError", "cudaError_t", "cublasOperation_t", "cuComplex", "cudaGraphInstantiate",
    "cudaEventCreate", "CUDART_CB", "__CUDACC__", "__HIPCC__", "cub", "thrust", "cuda", "umin", "hipMalloc",
    "__global__", "__device__", "asm", "operator", "namespace", "define", "include", "error", "typedef", "int", "x",
    "#include <cuda.h>", "#include \"cufft.h\"", "#include <hip/hip_runtime.h>", "__has_include(", "hipshim: keep",
    "enum", "}", "CUBLAS_OP_C", "#define ", "#ifndef ", "#if CUDA_VERSION\n", "#endif",
    "{", "using", "hipError_t", "#", "##", "::", "(", ")", ",", ";", "=", "*", ".", "<", ">", "<<<", "/", "//", "/*", "*/", "\"", "'", "\\",
    "R\"(", ")\"", "R\"x(", "1", "1'0", "1e+", " ", " ", " ", " ", "\t", "\n", "\n", "\r\n", "\r", "\\\n", "é", "\u{feff}",
];

fn source() -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![
        20 => select(PIECES).prop_map(|piece| piece.as_bytes().to_vec()),
        1 => (1..=u8::MAX).prop_map(|byte| vec![byte]),
    ];
    let spaced =
        (piece, any::<bool>()).prop_map(|(piece, gap)| [&piece[..], &b" "[..gap.into()]].concat());
    proptest::collection::vec(spaced, 0..24).prop_map(|pieces| pieces.concat())
}

fn kind() -> impl Strategy<Value = SourceKind> {
    select(&[SourceKind::Cuda, SourceKind::Header, SourceKind::Other][..])
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: ProptestConfig::default().cases.max(10_000),
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn bytes_outside_the_changes_stay(source in source(), kind in kind()) {
        let ported = port(&source, kind);
        let mut expected = source.clone();
        for change in ported.changes.iter().rev() {
            let old: Vec<_> = expected.splice(change.offset..change.offset + change.old.len(), change.new.bytes()).collect();
            prop_assert_eq!(old, change.old.as_bytes());
        }
        prop_assert_eq!(expected, ported.text);
    }

    #[test]
    fn porting_twice_changes_nothing_more(source in source(), kind in kind()) {
        let once = port(&source, kind).text;
        prop_assert_eq!(port(&once, kind).changes, [], "{:?}", String::from_utf8_lossy(&source));
    }

    #[test]
    fn nothing_in_a_comment_or_a_raw_string_changes(source in source()) {
        for (open, close, ending) in [("/* ", " */", "*"), ("R\"end(", ")end\"", ")end")] {
            let inner = String::from_utf8_lossy(&source).replace(ending, "").replace("keep", "");
            let ported = port(format!("{open}{inner}{close} cudaFree"), SourceKind::Header);
            prop_assert_eq!(ported.text, format!("{open}{inner}{close} hipFree").into_bytes());
        }
    }
}
