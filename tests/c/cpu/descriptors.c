#include "descriptors.h"

#include <stdlib.h>
#include <string.h>

static enum element element_of(hipDataType type) {
  switch (type) {
  case HIP_R_32F: return R_32F;
  case HIP_R_64F: return R_64F;
  case HIP_C_32F: return C_32F;
  case HIP_C_64F: return C_64F;
  default: abort(); /* hipSPARSE throws. */
  }
}

static void *on_heap(const void *value, size_t size) { return memcpy(malloc(size), value, size); }

hipsparseStatus_t hipsparseCreateCsr(hipsparseSpMatDescr_t *descr, int64_t rows, int64_t cols, int64_t nnz,
                                     void *offsets, void *columns, void *values, hipsparseIndexType_t offset_type,
                                     hipsparseIndexType_t column_type, hipsparseIndexBase_t base, hipDataType type) {
  assert(rows <= LD && cols <= LD && base == HIPSPARSE_INDEX_BASE_ZERO);
  assert(offset_type == HIPSPARSE_INDEX_32I && column_type == HIPSPARSE_INDEX_32I);
  struct sparse_matrix matrix = {.type = element_of(type), .rows = rows};
  const int *offset = offsets, *column = columns;
  for (int row = 0; row < rows; row++)
    for (int i = offset[row]; i < offset[row + 1]; i++)
      matrix.values.at[column[i] * LD + row] = load(matrix.type, values, i);
  *descr = on_heap(&matrix, sizeof matrix);
  return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t descr, hipsparseSpMatAttribute_t attribute,
                                             const void *data, size_t size) {
  struct sparse_matrix *matrix = (void *)descr;
  if (size != sizeof(int)) return HIPSPARSE_STATUS_INVALID_VALUE;
  memcpy(attribute == HIPSPARSE_SPMAT_FILL_MODE ? (void *)&matrix->fill : (void *)&matrix->diagonal, data, size);
  return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseCreateDnVec(hipsparseDnVecDescr_t *descr, int64_t size, void *values, hipDataType type) {
  struct dense_matrix vector = {column_major(element_of(type), size, 1, size), values};
  *descr = on_heap(&vector, sizeof vector);
  return HIPSPARSE_STATUS_SUCCESS;
}

hipsparseStatus_t hipsparseCreateDnMat(hipsparseDnMatDescr_t *descr, int64_t rows, int64_t cols, int64_t ld,
                                       void *values, hipDataType type, hipsparseOrder_t order) {
  assert(order != HIPSPARSE_ORDER_ROW);
  struct dense_matrix matrix = {column_major(element_of(type), rows, cols, ld), values};
  *descr = on_heap(&matrix, sizeof matrix);
  return HIPSPARSE_STATUS_SUCCESS;
}

#define DESTROY(kind)                                                  \
  hipsparseStatus_t hipsparseDestroy##kind(READ_ONLY(kind) descr) { \
    free((void *)descr);                                               \
    return HIPSPARSE_STATUS_SUCCESS;                                   \
  }
DESTROY(SpMat)
DESTROY(DnVec)
DESTROY(DnMat)
