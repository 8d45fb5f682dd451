//! What is renamed in one text, and what is not.

use super::{PORTER, RUNTIME, port};
use hipshim::port::SourceKind::{self, Cuda, Header, Other};
use pretty_assertions::assert_eq;

#[track_caller]
fn becomes_as(kind: SourceKind, source: &str, expected: &str) {
    assert_eq!(String::from_utf8(port(source, kind).text).unwrap(), expected);
    assert_eq!(port(expected, kind).changes, []);
}

#[track_caller]
fn becomes(source: &str, expected: &str) {
    becomes_as(Header, source, expected);
}

#[track_caller]
fn stays(source: &str) {
    becomes(source, source);
}

#[test]
fn each_kind_of_name() {
    becomes("cublasSgemm(h, CUBLAS_OP_T)", "hipblasSgemm(h, HIPBLAS_OP_T)");
    becomes(
        "struct cudaDeviceProp p; cudaDataType_t t;",
        "struct hipDeviceProp_t p; hipDataType t;",
    );
    becomes("cudaGetDeviceProperties(&p, 0)", "hipGetDeviceProperties(&p, 0)");
    becomes(
        "cudaStreamNonBlocking | CU_EVENT_DISABLE_TIMING",
        "hipStreamNonBlocking | hipEventDisableTiming",
    );
    becomes(
        "cufftHandle p; cufftExecC2C(p, a, b, CUFFT_INVERSE);",
        "hipfftHandle p; hipfftExecC2C(p, a, b, HIPFFT_BACKWARD);",
    );
    becomes("cudaErrorLaunchTimeout CUBLAS_OP_HERMITAN", "hipErrorLaunchTimeOut HIPBLAS_OP_C");
    becomes("const struct cudaLaunchParams *p", "const hipLaunchParams *p");
    becomes("cusolverDnSgetrf cuMemAlloc", "hipsolverDnSgetrf hipMalloc");
    becomes("void CUDART_CB done(void *)", "void  done(void *)");
}

#[test]
fn includes() {
    becomes("#include <cublas_v2.h>\n", "#include <hipblas/hipblas.h>\n");
    becomes(" # /**/ include \"cuda_fp16.h\" // x", " # /**/ include \"hip/hip_fp16.h\" // x");
    becomes("#if __has_include(<cusparse.h>)", "#if __has_include(<hipsparse/hipsparse.h>)");
    becomes("#include <cub/block/block_scan.cuh>", "#include <hipcub/hipcub.hpp>");
    stays("#include <helper_cuda.h>\n#include \"my/cuda.h\"\n#include <cudaMalloc/x.h>\n");
}

#[test]
fn comments_and_literals_stay() {
    stays("/* cudaFree */ // cudaFree \\\n cudaFree\n\"cudaFree \\\" cudaFree\" 'cudaFree'");
    stays("u8R\"x(\" )\" cudaFree\n#include <cuda.h>\n)x\"");
    stays("#error cudaFree isn't there\n");
    stays("/\\\n* cudaFree *\\\r\n/ \"a\\\r\ncudaFree\"");
    stays("/* never closed cudaFree");
    becomes("1'000 + cudaFree + 0x1'f", "1'000 + hipFree + 0x1'f");
    becomes(
        "'\"' cudaFree '\\\\' cudaFree \"\\\\\" cudaFree",
        "'\"' hipFree '\\\\' hipFree \"\\\\\" hipFree",
    );
    becomes("BAR\"(\" cudaFree", "BAR\"(\" hipFree");
    becomes("#if 0\ndon't\n#endif\ncudaFree", "#if 0\ndon't\n#endif\nhipFree");
    becomes("// old Mac\rcudaFree", "// old Mac\rhipFree");
}

#[test]
fn a_projects_own_names_stay() {
    stays("cudaFoo mycudaFree cudaFree2 cudaFree$ cudaFreeé 1cudaFree MAJOR_VERSION");
    stays("namespace at::cuda { namespace cub {} } cub::sort(); x.cudaError = cub;");
    stays("#define cudaDeviceProp hipDeviceProp_t\n");
    stays("__device__ float umin(float, float);\nfloat x = umin(1, 2);");
    stays("int cudaFree(void *p) { return hipFree(p); } int f() { return cudaFree(0); }");
    stays("typedef hipEvent_t cudaEvent_t; cudaEvent_t e; using CUstream = hipStream_t;");
    stays("const auto cudaSuccess = hipSuccess; int f() { return cudaError; }");
    becomes(
        "typedef struct CUstream_st *cudaStream_t;",
        "typedef struct ihipStream_t *hipStream_t;",
    );
    stays("int host() { return umin(1, 2); }");
    becomes(
        "cudaError_t cudaError = f(); if (cudaError) g(); enum cudaError e;",
        "hipError_t cudaError = f(); if (cudaError) g(); enum hipError_t e;",
    );
    // Other files call the wrapper by its new name.
    becomes("#define cudaMalloc counted_malloc\n", "#define hipMalloc counted_malloc\n");
}

#[test]
fn device_code() {
    stays("k<<<grid, dim3(2, 2), 0, stream>>>(x);");
    becomes(
        "cub::BlockReduce<int> at::cub::x; using namespace cub;",
        "hipcub::BlockReduce<int> at::cub::x; using namespace hipcub;",
    );
    becomes("thrust::cuda::par torch::cuda::x", "thrust::hip::par torch::cuda::x");
    becomes(
        "__device__ int f() { return umin(-1, 2); }",
        "__device__ int f() { return std::min<unsigned int>(-1, 2); }",
    );
    becomes("#ifdef __CUDACC__\n", "#ifdef __HIPCC__\n");
    stays("#ifdef __CUDACC__\n#elif defined(__HIPCC__)\n");
}

#[test]
fn forms_are_told_apart_by_their_arguments() {
    becomes(
        "cudaGraphInstantiate(&e, g, f(a, b), 0, 0)",
        "hipGraphInstantiate(&e, g, f(a, b), 0, 0)",
    );
    becomes("cudaGraphInstantiate(&e, g, 0)", "hipGraphInstantiateWithFlags(&e, g, 0)");
    becomes(
        "cudaEventCreate(&e); cudaEventCreate(&e, 2)",
        "hipEventCreate(&e); hipEventCreateWithFlags(&e, 2)",
    );
    becomes("cudaMemPrefetchAsync(p, n, device)", "hipMemPrefetchAsync(p, n, device)");
    stays("cudaMemPrefetchAsync(p, n, location, 0, stream); &cudaGraphInstantiate;");
}

#[test]
fn the_runtime_that_nvcc_implied_is_included_once() {
    becomes_as(Cuda, "/* a\n */\nint x;", &format!("/* a\n */\n{RUNTIME}\nint x;"));
    becomes_as(Cuda, "/* a\n */ int x;", &format!("{RUNTIME}\n/* a\n */ int x;"));
    becomes_as(Cuda, "\u{feff}int x;\r\n", &format!("\u{feff}{RUNTIME}\r\nint x;\r\n"));
    becomes_as(Cuda, "#include <cuda_runtime.h>\n", &format!("{RUNTIME}\n"));
    becomes_as(
        Cuda,
        "#include <a.h>\n#include <cuda.h>\n",
        &format!("{RUNTIME}\n#include <a.h>\n{RUNTIME}\n"),
    );
    becomes_as(Cuda, "// nothing\n", "// nothing\n");
    becomes_as(Other, "__global__ void k();", &format!("{RUNTIME}\n__global__ void k();"));
    becomes_as(Other, "int x;", "int x;");
    becomes_as(Header, "__global__ void k();", "__global__ void k();");
}

#[test]
fn a_line_can_be_kept() {
    let ported = port("cudaFree(__CUDA_ARCH__); // hipshim: keep\ncudaFree(p);", Header);
    assert_eq!(ported.text, b"cudaFree(__CUDA_ARCH__); // hipshim: keep\nhipFree(p);");
    assert_eq!(ported.diagnostics, []);
}

#[test]
fn other_encodings_pass_through_or_are_named() {
    assert_eq!(port(b"// caf\xe9\r\ncudaFree", Header).text, b"// caf\xe9\r\nhipFree");
    assert_eq!(port(b"#include <cub/\xff.cuh>", Header).changes, []);
    let error = PORTER.port(b"\xff\xfec\0u\0", Header).unwrap_err();
    assert!(error.to_string().contains("UTF-16"), "{error}");
}

#[test]
fn changes_are_located_in_the_source() {
    let changes = port("\u{feff}cudaFree\r\n\r\n\t CUresult", Header).changes;
    let found: Vec<_> = changes.iter().map(|it| (it.line, it.column, &*it.old, &*it.new)).collect();
    assert_eq!(found, [(1, 1, "cudaFree", "hipFree"), (3, 3, "CUresult", "hipError_t")]);
}
