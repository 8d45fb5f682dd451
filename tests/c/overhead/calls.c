/* Pairs of functions, shim_X and direct_X, that make the same call with constant enums and ignore its status. */
#include <cublas_v2.h>
#include <cusparse.h>

#include "../compile/bare_hip.c"
#include "../stand_in/releases.h"

void shim_set_pointer_mode(cusparseHandle_t handle) { cusparseSetPointerMode(handle, CUSPARSE_POINTER_MODE_DEVICE); }
void direct_set_pointer_mode(hipsparseHandle_t handle) {
  hipsparseSetPointerMode(handle, HIPSPARSE_POINTER_MODE_DEVICE);
}

void shim_create_dense(cusparseDnMatDescr_t *matrix, int64_t n, void *values) {
  cusparseCreateDnMat(matrix, n, n, n, values, CUDA_R_64F, CUSPARSE_ORDER_ROW);
}
void direct_create_dense(hipsparseDnMatDescr_t *matrix, int64_t n, void *values) {
  hipsparseCreateDnMat(matrix, n, n, n, values, HIP_R_64F, HIPSPARSE_ORDER_ROW);
}

void shim_spmv(cusparseHandle_t handle, const float *one, cusparseSpMatDescr_t a, cusparseDnVecDescr_t x, void *buffer) {
  cusparseSpMV(handle, CUSPARSE_OPERATION_TRANSPOSE, one, a, x, one, x, CUDA_R_32F, CUSPARSE_SPMV_CSR_ALG2, buffer);
}
void direct_spmv(hipsparseHandle_t handle, const float *one, hipsparseSpMatDescr_t a, hipsparseDnVecDescr_t x,
                 void *buffer) {
  hipsparseSpMV(handle, HIPSPARSE_OPERATION_TRANSPOSE, one, a, x, one, x, HIP_R_32F, HIPSPARSE_SPMV_CSR_ALG2, buffer);
}

#if HAS_HIPBLAS
void shim_sgemm(cublasHandle_t handle, int n, const float *one, const float *a, float *c) {
  cublasSgemm(handle, CUBLAS_OP_N, CUBLAS_OP_T, n, n, n, one, a, n, a, n, one, c, n);
}
void direct_sgemm(hipblasHandle_t handle, int n, const float *one, const float *a, float *c) {
  hipblasSgemm(handle, HIPBLAS_OP_N, HIPBLAS_OP_T, n, n, n, one, a, n, a, n, one, c, n);
}

void shim_gemm_ex(cublasHandle_t handle, int n, const float *one, const void *a, void *c) {
  cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_T, n, n, n, one, a, CUDA_R_16F, n, a, CUDA_R_16F, n, one, c, CUDA_R_32F, n,
               CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
}
void direct_gemm_ex(hipblasHandle_t handle, int n, const float *one, const void *a, void *c) {
  V2(hipblasGemmEx)(handle, HIPBLAS_OP_N, HIPBLAS_OP_T, n, n, n, one, a, BLAS_TYPE(R_16F), n, a, BLAS_TYPE(R_16F), n, one,
                    c, BLAS_TYPE(R_32F), n, BLAS_COMPUTE(32F, R_32F), HIPBLAS_GEMM_DEFAULT);
}
#endif
