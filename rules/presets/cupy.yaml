# `hipshim generate` writes CuPy's HIP shims from this file, and `hipshim check` finds drift in them.
# Each shim holds the functions that CuPy's Cython module names.
outputs:
  - library: cusparse
    header: cupy_backends/hip/cupy_hipsparse.h
    select_from: [cupy_backends/cuda/libs/cusparse.pyx]
    # CuPy looks these up at run time, and copes when they are not there.
    exclude: cusparseSpGEAM*
    # CuPy hands the buffer to the solve itself.
    hip_signatures: [cusparseSpSM_solve]
    macros:
      CUSPARSE_VERSION: (hipsparseVersionMajor * 100000 + hipsparseVersionMinor * 100 + hipsparseVersionPatch)
    # CuPy finds some functions with dlsym in its own module, and prints errors by HIP's numbers.
    linkage: export
    statuses: hip
    include: &common_headers [cupy_cuComplex.h, cupy_hip_common.h]
    defined_types: &common_types [cuComplex, cuDoubleComplex, cudaDataType, cudaDataType_t, cudaStream_t,
      libraryPropertyType, cublasHandle_t, cublasStatus_t, cublasComputeType_t, cublasDiagType_t, cublasFillMode_t,
      cublasGemmAlgo_t, cublasMath_t, cublasOperation_t, cublasPointerMode_t, cublasSideMode_t]
    # What `hipshim verify` needs to compile those headers.
    cxx_only: true
    compile_flags: &common_flags [-isystem$ROCM_INCLUDE/hipblas, -isystem$ROCM_INCLUDE/rocsolver]

  - library: cublas
    header: cupy_backends/hip/cupy_hipblas.h
    select_from: [cupy_backends/cuda/libs/cublas.pyx]
    plain_names: true
    # CuPy's plain names take a data type as the compute type, and its _v11 names are today's functions.
    functions:
      cublasGemmEx: {like: cublasGemmEx, overload: true}
      cublasGemmEx_v11: {like: cublasGemmEx}
      cublasGemmStridedBatchedEx: {like: cublasGemmStridedBatchedEx, overload: true}
      cublasGemmStridedBatchedEx_v11: {like: cublasGemmStridedBatchedEx}
    macros:
      CUBLAS_VERSION: (ROCBLAS_VERSION_MAJOR * 10000 + ROCBLAS_VERSION_MINOR * 100 + ROCBLAS_VERSION_PATCH)
    # cupy_rocsolver.h, which includes this file, throws.
    prologue: '#include <stdexcept>'
    linkage: export
    statuses: hip
    include: *common_headers
    defined_types: *common_types
    cxx_only: true
    compile_flags: *common_flags

  - library: curand
    header: cupy_backends/hip/cupy_hiprand.h
    select_from: [cupy_backends/cuda/libs/curand.pyx]
    linkage: export
    statuses: hip
    include: *common_headers
    defined_types: *common_types
    cxx_only: true
    compile_flags: *common_flags

# A rule with no instructions makes a plain forward of what hipshim would answer itself.
rules:
  cusparse:
    functions:
      - {match: cusparseGetVersion, reason: CuPy compares it with hipSPARSE's versions.}
  curand:
    functions:
      - {match: curandGetVersion, reason: CuPy shows hipRAND's version.}
