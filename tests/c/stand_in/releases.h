/* What differs between ROCm releases, chosen by their version macros. Include it after HIP's headers. */
#pragma once

#define HIPSPARSE_SINCE(major, minor, patch)                                              \
  (hipsparseVersionMajor * 10000 + hipsparseVersionMinor * 100 + hipsparseVersionPatch >= \
   (major) * 10000 + (minor) * 100 + (patch))

#if HIPSPARSE_SINCE(3, 0, 0)
#define READ_ONLY(kind) hipsparseConst##kind##Descr_t
#else
#define READ_ONLY(kind) hipsparse##kind##Descr_t
#endif

#ifdef hipblasVersionMajor
#define HAS_HIPBLAS 1
#define HIPBLAS_SINCE(major) (hipblasVersionMajor >= (major))
#else
#define HAS_HIPBLAS 0
#define HIPBLAS_SINCE(major) 0
#endif

/* hipBLAS 2 has two forms of each function with a complex or data-type parameter; 3 keeps the second, unsuffixed. */
#if HIPBLAS_SINCE(2) && !HIPBLAS_SINCE(3)
#define V2(function) function##_v2
#define V2_64(function) function##_v2_64
#else
#define V2(function) function
#define V2_64(function) function##_64
#endif
/* The real functions have one form. */
#define PLAIN(function) function
#define PLAIN_64(function) function##_64

#define HAS_GEMM_64 (HIPBLAS_SINCE(3) || (HIPBLAS_SINCE(2) && hipblasVersionMinor >= 3))

#if HIPBLAS_SINCE(2)
typedef hipComplex blas_complex;
typedef hipDoubleComplex blas_double_complex;
typedef hipDataType blas_type;
typedef hipblasComputeType_t blas_compute;
#define BLAS_TYPE(type) HIP_##type
#define BLAS_COMPUTE(compute_type, older_data_type) HIPBLAS_COMPUTE_##compute_type
#elif HAS_HIPBLAS
typedef hipblasComplex blas_complex;
typedef hipblasDoubleComplex blas_double_complex;
typedef hipblasDatatype_t blas_type;
typedef hipblasDatatype_t blas_compute;
#define BLAS_TYPE(type) HIPBLAS_##type
#define BLAS_COMPUTE(compute_type, older_data_type) HIPBLAS_##older_data_type
#endif
