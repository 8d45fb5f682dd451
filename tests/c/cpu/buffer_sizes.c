/* hipSPARSE's plain size queries for block matrices. Each asks for room for the values, and cuts that to its type. */
#include "cpu.h"

#define QUERY(name, T, Size, elements, ...)                                             \
  hipsparseStatus_t name##_bufferSize(hipsparseHandle_t handle, __VA_ARGS__, Size *size) { \
    *size = (Size)(sizeof(T) * elements);                                               \
    return HIPSPARSE_STATUS_SUCCESS;                                                    \
  }
#define ARRAYS(T) T *values, const int *offsets, const int *columns
#define DESCRIBED(T) const hipsparseMatDescr_t descr, ARRAYS(T)

#define QUERIES(P, T)                                                                                                  \
  QUERY(hipsparse##P##bsric02, T, int, nnzb * dim * dim, hipsparseDirection_t dir, int mb, int nnzb, DESCRIBED(T),     \
        int dim, bsric02Info_t info)                                                                                   \
  QUERY(hipsparse##P##bsrilu02, T, int, nnzb * dim * dim, hipsparseDirection_t dir, int mb, int nnzb, DESCRIBED(T),    \
        int dim, bsrilu02Info_t info)                                                                                  \
  QUERY(hipsparse##P##bsrsm2, T, int, mb * dim * n, hipsparseDirection_t dir, hipsparseOperation_t op_a,               \
        hipsparseOperation_t op_x, int mb, int n, int nnzb, DESCRIBED(T), int dim, bsrsm2Info_t info)                  \
  QUERY(hipsparse##P##gebsr2gebsr, T, int, nnzb * height * width, hipsparseDirection_t dir, int mb, int nb, int nnzb,  \
        DESCRIBED(const T), int height, int width, int new_height, int new_width)                                      \
  QUERY(hipsparse##P##gebsr2gebsc, T, size_t, nnzb * height * width, int mb, int nb, int nnzb, ARRAYS(const T),        \
        int height, int width)                                                                                         \
  QUERY(hipsparse##P##csr2gebsr, T, size_t, m * height * width, hipsparseDirection_t dir, int m, int n,                \
        DESCRIBED(const T), int height, int width)

QUERIES(S, float)
QUERIES(D, double)
QUERIES(C, hipComplex)
QUERIES(Z, hipDoubleComplex)
