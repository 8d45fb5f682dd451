/* The forms that only C++ has. */
#include <cublas_v2.h>

#define $NAME cublasGemmEx
#define $ARGS handle, transa, transb, m, n, k, alpha, A, Atype, lda, B, Btype, ldb, beta, C, Ctype, ldc, migrated, algo
cublasStatus_t GemmEx(cublasHandle_t handle, cublasOperation_t transa, cublasOperation_t transb, int m, int n,
    int k, const void *alpha, const void *A, cudaDataType Atype, int lda, const void *B, cudaDataType Btype, int ldb,
    const void *beta, void *C, cudaDataType Ctype, int ldc, cudaDataType computeType, cublasGemmAlgo_t algo) {
  cublasComputeType_t migrated;
  cublasStatus_t status = cublasMigrateComputeType(handle, computeType, &migrated);
  if (status != CUBLAS_STATUS_SUCCESS) return status;
  return $NAME($ARGS);
}
