//! Names that must stay, and what changes its meaning in silence.

use super::port;
use hipshim::port::Concern::{self, *};
use hipshim::port::SourceKind;

fn concerns(source: &str) -> Vec<Concern> {
    port(source, SourceKind::Cuda).diagnostics.iter().map(|it| it.kind).collect()
}

#[test]
fn a_name_that_would_be_wrong_stays_and_says_what_to_do() {
    for (name, kind, advice) in [
        ("cusparseSgebsr2gebsc_bufferSize", Signature, "Rewrite the call"),
        ("cublasSetVector_64", Signature, "another type for `n`"),
        ("cusparseSpSM_solve", Adapter, "hipshim explain cusparseSpSM_solve"),
        ("cusparseSgtsvInterleavedBatch", Adapter, "counts them from 1"),
        ("cusolverMgCreate", NoTwin, "Replace it"),
        ("CUFFT_LICENSE_ERROR", NoTwin, "hipFFT"),
    ] {
        let source = format!("\n  {name}(x);");
        let ported = port(&source, SourceKind::Header);
        assert_eq!(ported.text, source.as_bytes());
        let [said] = &ported.diagnostics[..] else { panic!("{:?}", ported.diagnostics) };
        assert_eq!((said.line, said.column, said.kind, &*said.name), (2, 3, kind, name));
        assert!(said.message.contains(advice), "{said:?}");
    }
}

#[test]
fn what_changes_its_meaning_is_pointed_out() {
    for (source, kind) in [
        ("#if __CUDA_ARCH__ >= 700", Arch),
        ("__shfl_down_sync(0xffffffff, x, 1)", WarpMask),
        ("__ballot_sync(FULL_MASK, x)", WarpMask),
        ("__any_sync(0xffffffffull, x)", WarpMask),
        ("unsigned m = __activemask();", WarpMask),
        ("__launch_bounds__(f(256, 1), 2)", LaunchBounds),
        ("float2 operator*(float2 a, float2 b);", VectorOperator),
        ("void operator+=(Own &a, const cuComplex &b);", VectorOperator),
        ("typedef float2 Complex; Complex operator*(Complex a, Complex b);", VectorOperator),
        ("template <class T> T operator*(const T &a, const T &b);", VectorOperator),
        ("unsigned lanes = __ballot_sync(~0ull, x);", WarpMask),
        ("#ifdef __CUDA_BF16_TYPES_EXIST__", Arch),
        ("#define MAKE(T) make_cu##T", PastedName),
        ("int cudaFree(void *p) { return hipFree(p); }", OwnName),
        ("namespace cub {}", OwnName),
        ("asm volatile(\"mov.u32 %0, %%laneid;\" : \"=r\"(x));", InlinePtx),
        ("int n = __half2int_rn(h);", Intrinsic),
        ("size_t n = min(a, b) + min(c, d) + std::max(e, f);", Note),
        ("#define CALL(x) cuda##x", PastedName),
        ("#define KIND(x) cudaMemcpy ## x", PastedName),
        ("cudaMal\\\nloc(&p, 1)", PastedName),
        ("#if CUDART_VERSION >= 11000", Version),
        ("#if CUBLAS_VER_MAJOR > 11", Version),
        ("f((cublasOperation_t)1)", EnumCast),
        ("static_cast<cublasFillMode_t>(upper)", EnumCast),
        ("#include <mma.h>", Header),
        ("cub::WarpReduce<int> sums;", Note),
        ("n = __vadd4(a, b);", NoTwin),
        ("#define CUFFT_LICENSE_ERROR 15\nint x = CUFFT_LICENSE_ERROR;", NoTwin),
        ("#define CUBLAS_OP_C TWO", OwnName),
        ("static const int CUBLAS_OP_C(2);", OwnName),
        ("cudaEventRecord(event, cudaStreamLegacy);", Adapter),
        (
            "curandSetPseudoRandomGeneratorSeed(a, 1); curandSetPseudoRandomGeneratorSeed(b, 1);",
            Note,
        ),
    ] {
        assert_eq!(concerns(source), [kind], "{source}");
    }
}

#[test]
fn what_keeps_its_meaning_is_not() {
    for source in [
        "__launch_bounds__(f(256, 1))",
        "__syncwarp(); __shfl_sync(0xffffffffffffffff, x, 0); __any_sync(~0ull, x);",
        "Own operator*(Own a, Own b); float2 x; Own operator()(float2 a);",
        "template <class T> Own<T> operator*(Own<T> a, T b);",
        "asm volatile(\"\" ::: \"memory\");",
        "#define NAME(x) my##x, ##__VA_ARGS__",
        "void f(cublasOperation_t); sizeof(cublasOperation_t); (cudaError_t)1;",
    ] {
        assert_eq!(concerns(source), [], "{source}");
    }
}

#[test]
fn a_pasted_name_is_not_renamed() {
    let source = "#define COPY(x) cudaMemcpy##x";
    assert_eq!(port(source, SourceKind::Header).text, source.as_bytes());
}
