/* The compute types of GemmEx. */
#include <cublas_v2.h>

#define $CALL CUBLAS_STATUS_SUCCESS

#define $NAME cublasGemmEx
#define $ARGS handle, transa, transb, m, n, k, alpha, A, Atype, lda, B, Btype, ldb, beta, C, Ctype, ldc, computeType, \
    algo
cublasStatus_t GemmEx(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n, int k,
    const void *alpha, const void *A, cudaDataType Atype, int lda, const void *B, cudaDataType Btype, int ldb,
    const void *beta, void *C, cudaDataType Ctype, int ldc, cublasComputeType_t computeType, cublasGemmAlgo_t algo) {
  cublasStatus_t shim_status = $CALL;
  if (shim_status == CUBLAS_STATUS_NOT_SUPPORTED && hipshim_plain_compute_type(computeType) != computeType) {
    computeType = hipshim_plain_compute_type(computeType);
    return $NAME($ARGS);
  }
  return shim_status;
}

cublasStatus_t MigrateComputeType(cublasHandle_t handle, enum cudaDataType_t dataType,
    cublasComputeType_t *computeType) {
  switch ((int)dataType) {
  case CUDA_R_16F: *computeType = CUBLAS_COMPUTE_16F; break;
  case CUDA_R_32F:
  case CUDA_C_32F: *computeType = CUBLAS_COMPUTE_32F; break;
  case CUDA_R_64F:
  case CUDA_C_64F: *computeType = CUBLAS_COMPUTE_64F; break;
  case CUDA_R_32I: *computeType = CUBLAS_COMPUTE_32I; break;
  default: return CUBLAS_STATUS_NOT_SUPPORTED;
  }
  return CUBLAS_STATUS_SUCCESS;
}
