#include <cublas_v2.h>

/* The 64-bit interface came with hipBLAS 2. */
cublasStatus_t add(cublasHandle_t handle, const float *alpha, const float *x, float *y) {
  return cublasSaxpy_64(handle, 1, alpha, x, 1, y, 1);
}
