/* hipblas?trmm: in place before hipBLAS 2, and out of place since. */
#include "cpu.h"

#if HAS_HIPBLAS

#if HIPBLAS_SINCE(2)
#define OPERANDS(T) const T *b, int ldb, T *c, int ldc
#define RESULT(type) column_major(type, m, n, ldc), c
#else
#define OPERANDS(T) T *b, int ldb
#define RESULT(type) column_major(type, m, n, ldb), b
#endif

#define TRMM(name, T, type)                                                                                          \
  hipblasStatus_t name(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t fill, hipblasOperation_t op, \
                       hipblasDiagType_t diagonal, int m, int n, const T *alpha, const T *a, int lda, OPERANDS(T)) { \
    int order = side == HIPBLAS_SIDE_LEFT ? m : n;                                                                   \
    number scale = load(type, alpha, 0);                                                                             \
    struct dense triangle = widen(column_major(type, order, order, lda), a);                                         \
    struct dense product = widen(column_major(type, m, n, ldb), b);                                                  \
    cblas_ztrmm(CblasColMajor, (int)side, (int)fill, (int)op, (int)diagonal, m, n, &scale, triangle.at, LD,          \
                product.at, LD);                                                                                     \
    narrow(RESULT(type), &product);                                                                                  \
    return HIPBLAS_STATUS_SUCCESS;                                                                                   \
  }

TRMM(hipblasStrmm, float, R_32F)
TRMM(hipblasDtrmm, double, R_64F)
TRMM(V2(hipblasCtrmm), blas_complex, C_32F)
TRMM(V2(hipblasZtrmm), blas_double_complex, C_64F)

#endif
