#include <cublas_v2.h>

/* Math modes came with hipBLAS 2. */
cublasStatus_t get_mode(cublasHandle_t handle, cublasMath_t *mode) { return cublasGetMathMode(handle, mode); }
