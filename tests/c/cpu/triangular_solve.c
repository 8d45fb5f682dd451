/* SpSV and SpSM. The analysis leaves the matrix in the buffer, so a solve with another's buffer gives wrong numbers. */
#include "descriptors.h"

#include <stdlib.h>

/* From these versions on, a descriptor exists and keeps the buffer. Before them createDescr writes nothing. */
#define SpSV_KEEPS_BUFFER HIPSPARSE_SINCE(3, 0, 0)
#define SpSM_KEEPS_BUFFER HIPSPARSE_SINCE(3, 1, 1)

#define SpSV_PROBLEM                                                                                                \
  hipsparseHandle_t handle, hipsparseOperation_t op, const void *alpha, READ_ONLY(SpMat) a, READ_ONLY(DnVec) b, \
      hipsparseDnVecDescr_t x, hipDataType type, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t descr
#define SpSM_PROBLEM                                                                                                \
  hipsparseHandle_t handle, hipsparseOperation_t op, hipsparseOperation_t op_b, const void *alpha,                 \
      READ_ONLY(SpMat) a, READ_ONLY(DnMat) b, hipsparseDnMatDescr_t x, hipDataType type, hipsparseSpSMAlg_t alg, \
      hipsparseSpSMDescr_t descr

#define PREPARATION(kind)                                                               \
  hipsparseStatus_t hipsparse##kind##_createDescr(hipsparse##kind##Descr_t *descr) {    \
    if (kind##_KEEPS_BUFFER) *descr = calloc(1, sizeof(void *));                        \
    return HIPSPARSE_STATUS_SUCCESS;                                                    \
  }                                                                                     \
  hipsparseStatus_t hipsparse##kind##_destroyDescr(hipsparse##kind##Descr_t descr) {    \
    if (kind##_KEEPS_BUFFER) free(descr);                                               \
    return HIPSPARSE_STATUS_SUCCESS;                                                    \
  }                                                                                     \
  hipsparseStatus_t hipsparse##kind##_bufferSize(kind##_PROBLEM, size_t *size) {        \
    *size = sizeof(struct sparse_matrix);                                               \
    return HIPSPARSE_STATUS_SUCCESS;                                                    \
  }                                                                                     \
  hipsparseStatus_t hipsparse##kind##_analysis(kind##_PROBLEM, void *buffer) {          \
    *(struct sparse_matrix *)buffer = *(const struct sparse_matrix *)a;                 \
    if (kind##_KEEPS_BUFFER) *(void **)descr = buffer;                                  \
    return HIPSPARSE_STATUS_SUCCESS;                                                    \
  }
PREPARATION(SpSV)
PREPARATION(SpSM)

static hipsparseStatus_t solve(hipsparseOperation_t op, const void *alpha, const struct sparse_matrix *analysed,
                               const void *right_side, const void *solution) {
  if (!analysed) return HIPSPARSE_STATUS_INVALID_VALUE;
  const struct dense_matrix *b = right_side, *x = solution;
  number scale = load(analysed->type, alpha, 0);
  struct dense result = widen(b->layout, b->values);
  cblas_ztrsm(CblasColMajor, CblasLeft, analysed->fill == HIPSPARSE_FILL_MODE_LOWER ? CblasLower : CblasUpper,
              op == HIPSPARSE_OPERATION_NON_TRANSPOSE ? CblasNoTrans
              : op == HIPSPARSE_OPERATION_TRANSPOSE   ? CblasTrans
                                                      : CblasConjTrans,
              analysed->diagonal == HIPSPARSE_DIAG_TYPE_UNIT ? CblasUnit : CblasNonUnit, analysed->rows,
              b->layout.columns, &scale, analysed->values.at, LD, result.at, LD);
  narrow(x->layout, x->values, &result);
  return HIPSPARSE_STATUS_SUCCESS;
}

#if SpSV_KEEPS_BUFFER
hipsparseStatus_t hipsparseSpSV_solve(SpSV_PROBLEM) { return solve(op, alpha, *(void **)descr, b, x); }
#else
hipsparseStatus_t hipsparseSpSV_solve(SpSV_PROBLEM, void *buffer) { return solve(op, alpha, buffer, b, x); }
#endif

hipsparseStatus_t hipsparseSpSM_solve(SpSM_PROBLEM, void *buffer) {
  assert(op_b == HIPSPARSE_OPERATION_NON_TRANSPOSE);
  return solve(op, alpha, SpSM_KEEPS_BUFFER ? *(void **)descr : buffer, b, x);
}
