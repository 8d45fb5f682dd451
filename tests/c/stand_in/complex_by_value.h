/* The part of the stand-in that is compiled with its caller. In HIP 5.2, hipDoubleComplex travels in one register
 * from clang++ and in two from C or g++, with or without the shim. */
#include "recorder.h"

hipsparseStatus_t hipsparseCnnz_compress(hipsparseHandle_t handle, int m, const hipsparseMatDescr_t descr,
                                         const hipComplex *values, const int *offsets, int *per_row, int *total,
                                         hipComplex tolerance) {
  return (hipsparseStatus_t)RECORD(handle, m, descr, values, offsets, per_row, total, tolerance.x, tolerance.y);
}

hipsparseStatus_t hipsparseZnnz_compress(hipsparseHandle_t handle, int m, const hipsparseMatDescr_t descr,
                                         const hipDoubleComplex *values, const int *offsets, int *per_row, int *total,
                                         hipDoubleComplex tolerance) {
  return (hipsparseStatus_t)RECORD(handle, m, descr, values, offsets, per_row, total, tolerance.x, tolerance.y);
}
