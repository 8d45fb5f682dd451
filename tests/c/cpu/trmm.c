/* hipblas?trmm: in place before hipBLAS 2, and out of place since. */
#include "cpu.h"

#if HAS_HIPBLAS

#if HIPBLAS_SINCE(2)
#define OPERANDS(T, Int) const T *b, Int ldb, T *c, Int ldc
#define RESULT(type) column_major(type, m, n, ldc), c
#else
#define OPERANDS(T, Int) T *b, Int ldb
#define RESULT(type) column_major(type, m, n, ldb), b
#endif

#define TRMM(name, Int, T, type)                                                                                     \
  hipblasStatus_t name(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t fill, hipblasOperation_t op, \
                       hipblasDiagType_t diagonal, Int m, Int n, const T *alpha, const T *a, Int lda, OPERANDS(T, Int)) { \
    int order = side == HIPBLAS_SIDE_LEFT ? m : n;                                                                   \
    number scale = load(type, alpha, 0);                                                                             \
    struct dense triangle = widen(column_major(type, order, order, lda), a);                                         \
    struct dense product = widen(column_major(type, m, n, ldb), b);                                                  \
    cblas_ztrmm(CblasColMajor, (int)side, (int)fill, (int)op, (int)diagonal, m, n, &scale, triangle.at, LD,          \
                product.at, LD);                                                                                     \
    narrow(RESULT(type), &product);                                                                                  \
    return HIPBLAS_STATUS_SUCCESS;                                                                                   \
  }

#define ALL_TYPES(REAL_NAME, COMPLEX_NAME, Int)             \
  TRMM(REAL_NAME(hipblasStrmm), Int, float, R_32F)           \
  TRMM(REAL_NAME(hipblasDtrmm), Int, double, R_64F)          \
  TRMM(COMPLEX_NAME(hipblasCtrmm), Int, blas_complex, C_32F) \
  TRMM(COMPLEX_NAME(hipblasZtrmm), Int, blas_double_complex, C_64F)

ALL_TYPES(PLAIN, V2, int)
#if HAS_GEMM_64
ALL_TYPES(PLAIN_64, V2_64, int64_t)
#endif

#endif
