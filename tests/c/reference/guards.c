/* Macros that callers test or use. */
#include "libraries.h"

#include <cuComplex.h>
#include <cusparse_v2.h>

#if !defined(CUSPARSE_H_) || !defined(CUBLAS_API_H_) || !defined(CUBLAS_V2_H_) || !defined(CU_COMPLEX_H_) || \
    !defined(CURAND_H_) || !defined(_CUFFT_H_) || !defined(__LIBRARY_TYPES_H__)
#error "an include guard is missing"
#endif

#if !defined(CUSOLVER_COMMON_H_) || !defined(CUSOLVERDN_H_) || !defined(CUSOLVERSP_H_) || CUSOLVER_VERSION < 11000
#error "a macro of cuSOLVER is missing"
#endif

#if CUSPARSE_VERSION < 11000 || CUBLAS_VERSION < 110000 || CURAND_VERSION < 10000
#error "the version macros must work in #if"
#endif

typedef cusparseStatus_t(CUSPARSEAPI *sparse_create)(cusparseHandle_t *);
typedef curandStatus_t(CURANDAPI *rand_destroy)(curandGenerator_t);
cufftResult CUFFTAPI callers_own_transform(cufftHandle);
CUBLASAPI cublasStatus_t CUBLASWINAPI callers_own_function(cublasHandle_t);
typedef cusolverStatus_t(CUSOLVERAPI *solver_destroy)(cusolverDnHandle_t);
