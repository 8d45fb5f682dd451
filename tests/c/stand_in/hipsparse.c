/* Some of hipSPARSE, defined against its real header, so that a wrong signature here does not compile. */
#include "../compile/bare_hip.c"
#include "recorder.h"
#include "releases.h"

#include <string.h>

hipsparseStatus_t hipsparseCreate(hipsparseHandle_t *handle) {
  OUTPUT(0, handle);
  return RECORD(handle);
}

hipsparseStatus_t hipsparseDestroy(hipsparseHandle_t handle) { return RECORD(handle); }

hipsparseStatus_t hipsparseSetStream(hipsparseHandle_t handle, hipStream_t stream) { return RECORD(handle, stream); }

hipsparseStatus_t hipsparseGetStream(hipsparseHandle_t handle, hipStream_t *stream) {
  OUTPUT(0, stream);
  return RECORD(handle, stream);
}

hipsparseStatus_t hipsparseCreateCsrsv2Info(csrsv2Info_t *info) {
  OUTPUT(0, info);
  return RECORD(info);
}

hipsparseMatrixType_t hipsparseGetMatType(const hipsparseMatDescr_t descr) {
  RECORD(descr);
  return hip.outputs[0];
}

hipsparseStatus_t hipsparseCreateDnMat(hipsparseDnMatDescr_t *descr, int64_t rows, int64_t cols, int64_t ld,
                                       void *values, hipDataType type, hipsparseOrder_t order) {
  OUTPUT(0, descr);
  return RECORD(descr, rows, cols, ld, values, type, order);
}

hipsparseStatus_t hipsparseDestroyDnMat(READ_ONLY(DnMat) descr) { return RECORD(descr); }

hipsparseStatus_t hipsparseDnMatGet(const hipsparseDnMatDescr_t descr, int64_t *rows, int64_t *cols, int64_t *ld,
                                    void **values, hipDataType *type, hipsparseOrder_t *order) {
  OUTPUT(0, rows);
  OUTPUT(1, type);
  OUTPUT(2, order);
  return RECORD(descr, rows, cols, ld, values, type, order);
}

hipsparseStatus_t hipsparseCreateCsr(hipsparseSpMatDescr_t *descr, int64_t rows, int64_t cols, int64_t nnz,
                                     void *offsets, void *columns, void *values, hipsparseIndexType_t offset_type,
                                     hipsparseIndexType_t column_type, hipsparseIndexBase_t base, hipDataType type) {
  OUTPUT(0, descr);
  return RECORD(descr, rows, cols, nnz, offsets, columns, values, offset_type, column_type, base, type);
}

hipsparseStatus_t hipsparseCreateCsc(hipsparseSpMatDescr_t *descr, int64_t rows, int64_t cols, int64_t nnz,
                                     void *offsets, void *indices, void *values, hipsparseIndexType_t offset_type,
                                     hipsparseIndexType_t index_type, hipsparseIndexBase_t base, hipDataType type) {
  OUTPUT(0, descr);
  return RECORD(descr, rows, cols, nnz, offsets, indices, values, offset_type, index_type, base, type);
}

hipsparseStatus_t hipsparseSpMatGetFormat(READ_ONLY(SpMat) descr, hipsparseFormat_t *format) {
  OUTPUT(0, format);
  return RECORD(descr, format);
}

/* Records what `data` points to, since the shim's copy of it is gone by the time a test looks. */
hipsparseStatus_t hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t descr, hipsparseSpMatAttribute_t attribute,
                                             const void *data, size_t size) {
  int payload = -1;
  if (data && size == sizeof payload) memcpy(&payload, data, size);
  return RECORD(descr, attribute, payload, size);
}

hipsparseStatus_t hipsparseSpMatGetAttribute(READ_ONLY(SpMat) descr, hipsparseSpMatAttribute_t attribute, void *data,
                                             size_t size) {
  int payload = hip.outputs[0];
  if (data && size == sizeof payload) memcpy(data, &payload, size);
  return RECORD(descr, attribute, size);
}

hipsparseStatus_t hipsparseSpMV(hipsparseHandle_t handle, hipsparseOperation_t op, const void *alpha,
                                READ_ONLY(SpMat) a, READ_ONLY(DnVec) x, const void *beta, hipsparseDnVecDescr_t y,
                                hipDataType type, hipsparseSpMVAlg_t alg, void *buffer) {
  return RECORD(handle, op, alpha, a, x, beta, y, type, alg, buffer);
}

hipsparseStatus_t hipsparseSpMM(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b,
                                const void *alpha, READ_ONLY(SpMat) a, READ_ONLY(DnMat) b, const void *beta,
                                hipsparseDnMatDescr_t c, hipDataType type, hipsparseSpMMAlg_t alg, void *buffer) {
  return RECORD(handle, op_a, op_b, alpha, a, b, beta, c, type, alg, buffer);
}

hipsparseStatus_t hipsparseSpGEMM_copy(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b,
                                       const void *alpha, READ_ONLY(SpMat) a, READ_ONLY(SpMat) b, const void *beta,
                                       hipsparseSpMatDescr_t c, hipDataType type, hipsparseSpGEMMAlg_t alg,
                                       hipsparseSpGEMMDescr_t descr) {
  return RECORD(handle, op_a, op_b, alpha, a, b, beta, c, type, alg, descr);
}

hipsparseStatus_t hipsparseSgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb, int nnzb,
                                                   const float *values, const int *offsets, const int *columns,
                                                   int block_rows, int block_cols, size_t *size) {
  OUTPUT(0, size);
  return RECORD(handle, mb, nb, nnzb, values, offsets, columns, block_rows, block_cols, size);
}

hipsparseStatus_t hipsparseScsr2gebsr_bufferSize(hipsparseHandle_t handle, hipsparseDirection_t direction, int m, int n,
                                                 const hipsparseMatDescr_t descr, const float *values,
                                                 const int *offsets, const int *columns, int block_rows, int block_cols,
                                                 size_t *size) {
  OUTPUT(0, size);
  return RECORD(handle, direction, m, n, descr, values, offsets, columns, block_rows, block_cols, size);
}

/* With no output set, the two createDescr functions write nothing, as in the releases whose solve takes a buffer. */

hipsparseStatus_t hipsparseSpSV_createDescr(hipsparseSpSVDescr_t *descr) {
  if (hip.outputs[0]) OUTPUT(0, descr);
  return RECORD(descr);
}

hipsparseStatus_t hipsparseSpSV_destroyDescr(hipsparseSpSVDescr_t descr) { return RECORD(descr); }

hipsparseStatus_t hipsparseSpSV_analysis(hipsparseHandle_t handle, hipsparseOperation_t op, const void *alpha,
                                         READ_ONLY(SpMat) a, READ_ONLY(DnVec) x, hipsparseDnVecDescr_t y,
                                         hipDataType type, hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t descr,
                                         void *buffer) {
  return RECORD(handle, op, alpha, a, x, y, type, alg, descr, buffer);
}

hipsparseStatus_t hipsparseSpSV_solve(hipsparseHandle_t handle, hipsparseOperation_t op, const void *alpha,
                                      READ_ONLY(SpMat) a, READ_ONLY(DnVec) x, hipsparseDnVecDescr_t y, hipDataType type,
#if HIPSPARSE_SINCE(3, 0, 0)
                                      hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t descr) {
  void *buffer = NULL;
#else
                                      hipsparseSpSVAlg_t alg, hipsparseSpSVDescr_t descr, void *buffer) {
#endif
  return RECORD(handle, op, alpha, a, x, y, type, alg, descr, buffer);
}

hipsparseStatus_t hipsparseSpSM_createDescr(hipsparseSpSMDescr_t *descr) {
  if (hip.outputs[0]) OUTPUT(0, descr);
  return RECORD(descr);
}

hipsparseStatus_t hipsparseSpSM_destroyDescr(hipsparseSpSMDescr_t descr) { return RECORD(descr); }

hipsparseStatus_t hipsparseSpSM_analysis(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b,
                                         const void *alpha, READ_ONLY(SpMat) a, READ_ONLY(DnMat) b,
                                         hipsparseDnMatDescr_t c, hipDataType type, hipsparseSpSMAlg_t alg,
                                         hipsparseSpSMDescr_t descr, void *buffer) {
  return RECORD(handle, op_a, op_b, alpha, a, b, c, type, alg, descr, buffer);
}

hipsparseStatus_t hipsparseSpSM_solve(hipsparseHandle_t handle, hipsparseOperation_t op_a, hipsparseOperation_t op_b,
                                      const void *alpha, READ_ONLY(SpMat) a, READ_ONLY(DnMat) b,
                                      hipsparseDnMatDescr_t c, hipDataType type, hipsparseSpSMAlg_t alg,
                                      hipsparseSpSMDescr_t descr, void *buffer) {
  return RECORD(handle, op_a, op_b, alpha, a, b, c, type, alg, descr, buffer);
}

hipsparseStatus_t hipsparseSgtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, float *lower, float *diagonal,
                                                 float *upper, float *x, int count, void *buffer) {
  return RECORD(handle, algo, m, lower, diagonal, upper, x, count, buffer);
}
