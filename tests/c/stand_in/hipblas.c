/* Some of hipBLAS, defined against its real header. Of hipBLAS 2's two forms only `_v2` is here to link to. */
#include "../compile/bare_hip.c"
#include "recorder.h"
#include "releases.h"

#if HAS_HIPBLAS

hipblasStatus_t hipblasCreate(hipblasHandle_t *handle) {
  OUTPUT(0, handle);
  return RECORD(handle);
}

hipblasStatus_t hipblasDestroy(hipblasHandle_t handle) { return RECORD(handle); }

hipblasStatus_t hipblasSetStream(hipblasHandle_t handle, hipStream_t stream) { return RECORD(handle, stream); }

hipblasStatus_t hipblasSetAtomicsMode(hipblasHandle_t handle, hipblasAtomicsMode_t mode) { return RECORD(handle, mode); }

hipblasStatus_t hipblasGetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t *mode) {
  OUTPUT(0, mode);
  return RECORD(handle, mode);
}

hipblasStatus_t hipblasSgemm(hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b, int m, int n,
                             int k, const float *alpha, const float *a, int lda, const float *b, int ldb,
                             const float *beta, float *c, int ldc) {
  return RECORD(handle, op_a, op_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

hipblasStatus_t hipblasHgemm(hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b, int m, int n,
                             int k, const hipblasHalf *alpha, const hipblasHalf *a, int lda, const hipblasHalf *b,
                             int ldb, const hipblasHalf *beta, hipblasHalf *c, int ldc) {
  return RECORD(handle, op_a, op_b, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc);
}

hipblasStatus_t V2(hipblasChemm)(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t fill, int m, int n,
                                 const blas_complex *alpha, const blas_complex *a, int lda, const blas_complex *b,
                                 int ldb, const blas_complex *beta, blas_complex *c, int ldc) {
  return RECORD(handle, side, fill, m, n, alpha, a, lda, b, ldb, beta, c, ldc);
}

hipblasStatus_t V2(hipblasNrm2Ex)(hipblasHandle_t handle, int n, const void *x, blas_type x_type, int stride,
                                  void *result, blas_type result_type, blas_type execution_type) {
  return RECORD(handle, n, x, x_type, stride, result, result_type, execution_type);
}

hipblasStatus_t V2(hipblasGemmEx)(hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b, int m, int n,
                                  int k, const void *alpha, const void *a, blas_type a_type, int lda, const void *b,
                                  blas_type b_type, int ldb, const void *beta, void *c, blas_type c_type, int ldc,
                                  blas_compute compute, hipblasGemmAlgo_t algo) {
  return RECORD(handle, op_a, op_b, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc, compute, algo);
}

hipblasStatus_t V2(hipblasGemmBatchedEx)(hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b, int m,
                                         int n, int k, const void *alpha, const void *a[], blas_type a_type, int lda,
                                         const void *b[], blas_type b_type, int ldb, const void *beta, void *c[],
                                         blas_type c_type, int ldc, int count, blas_compute compute,
                                         hipblasGemmAlgo_t algo) {
  return RECORD(handle, op_a, op_b, m, n, k, alpha, a, a_type, lda, b, b_type, ldb, beta, c, c_type, ldc, count, compute,
                algo);
}

hipblasStatus_t V2(hipblasGemmStridedBatchedEx)(hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b,
                                                int m, int n, int k, const void *alpha, const void *a, blas_type a_type,
                                                int lda, hipblasStride a_stride, const void *b, blas_type b_type,
                                                int ldb, hipblasStride b_stride, const void *beta, void *c,
                                                blas_type c_type, int ldc, hipblasStride c_stride, int count,
                                                blas_compute compute, hipblasGemmAlgo_t algo) {
  return RECORD(handle, op_a, op_b, m, n, k, alpha, a, a_type, lda, a_stride, b, b_type, ldb, b_stride, beta, c, c_type,
                ldc, c_stride, count, compute, algo);
}

/* c = alpha * b: trmm's work when A is the identity, and enough for a test to see which matrix was written. */
static void scale(int m, int n, float alpha, const float *b, int ldb, float *c, int ldc) {
  for (int column = 0; column < n; column++)
    for (int row = 0; row < m; row++) c[column * ldc + row] = alpha * b[column * ldb + row];
}

#if HIPBLAS_SINCE(2)

hipblasStatus_t hipblasStrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t fill,
                             hipblasOperation_t op, hipblasDiagType_t diagonal, int m, int n, const float *alpha,
                             const float *a, int lda, const float *b, int ldb, float *c, int ldc) {
  scale(m, n, *alpha, b, ldb, c, ldc);
  return RECORD(handle, side, fill, op, diagonal, m, n, alpha, a, lda, b, ldb, c, ldc);
}

hipblasStatus_t hipblasSetMathMode(hipblasHandle_t handle, hipblasMath_t mode) { return RECORD(handle, mode); }

hipblasStatus_t hipblasGetMathMode(hipblasHandle_t handle, hipblasMath_t *mode) {
  OUTPUT(0, mode);
  return RECORD(handle, mode);
}

hipblasStatus_t hipblasSaxpy_64(hipblasHandle_t handle, int64_t n, const float *alpha, const float *x, int64_t x_stride,
                                float *y, int64_t y_stride) {
  return RECORD(handle, n, alpha, x, x_stride, y, y_stride);
}

#else

hipblasStatus_t hipblasSaxpy(hipblasHandle_t handle, int n, const float *alpha, const float *x, int x_stride, float *y,
                             int y_stride) {
  return RECORD(handle, n, alpha, x, x_stride, y, y_stride);
}

hipblasStatus_t hipblasScopyStridedBatched(hipblasHandle_t handle, int n, const float *x, int incx,
                                           hipblasStride x_stride, float *y, int incy, hipblasStride y_stride,
                                           int count) {
  scale(n, count, 1, x, x_stride, y, y_stride);
  return RECORD(handle, n, x, incx, x_stride, y, incy, y_stride, count);
}

hipblasStatus_t hipblasStrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t fill,
                             hipblasOperation_t op, hipblasDiagType_t diagonal, int m, int n, const float *alpha,
                             const float *a, int lda, float *b, int ldb) {
  scale(m, n, *alpha, b, ldb, b, ldb);
  return RECORD(handle, side, fill, op, diagonal, m, n, alpha, a, lda, b, ldb);
}

#endif
#endif
