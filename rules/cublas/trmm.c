/* The triangular product, where HIP has it only in place. */
#include <cublas_v2.h>

#define $CALL CUBLAS_STATUS_SUCCESS

cublasStatus_t trmm(cublasHandle_t handle, cublasSideMode_t side, cublasFillMode_t uplo, cublasOperation_t trans,
    cublasDiagType_t diag, int m, int n, const float *alpha, const float *A, int lda, const float *B, int ldb, float *C,
    int ldc) {
  if (B != C && m > 0 && n > 0) {
    const int64_t words = sizeof *B / sizeof(float); /* Every type is copied as floats. */
    if (lda < (side == CUBLAS_SIDE_LEFT ? m : n) || ldb < m || ldc < m) return CUBLAS_STATUS_INVALID_VALUE;
    if (m * words > INT32_MAX) return CUBLAS_STATUS_NOT_SUPPORTED;
    if (hipblasScopyStridedBatched((hipblasHandle_t)handle, (int)(m * words), (const float *)B, 1, ldb * words,
            (float *)C, 1, ldc * words, n) != HIPBLAS_STATUS_SUCCESS)
      return CUBLAS_STATUS_EXECUTION_FAILED;
  }
  return $CALL;
}
