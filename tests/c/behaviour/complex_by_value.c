/* A complex number passed by value, from C and from C++, to a library that has its own type for it. */
#include "check.h"

#include "../stand_in/complex_by_value.h"

TEST(both_parts_arrive) {
  cuComplex *values = OPAQUE(cuComplex *, 20);
  int *total = OPAQUE(int *, 21);
  CHECK_OK(cusparseCnnz_compress(SPARSE, 1, LEGACY_MATRIX, values, OFFSETS, COLUMNS, total, make_cuComplex(3, -4)));
  CHECK_ONLY_CALL(hipsparseCnnz_compress, SPARSE, 1, LEGACY_MATRIX, values, OFFSETS, COLUMNS, total, 3, -4);

  const intptr_t too_fine_for_float = ((intptr_t)1 << 40) + 1;
  cuDoubleComplex tolerance = make_cuDoubleComplex(5, too_fine_for_float);
  CHECK_OK(cusparseZnnz_compress(SPARSE, 1, LEGACY_MATRIX, NULL, OFFSETS, COLUMNS, total, tolerance));
  CHECK_ONLY_CALL(hipsparseZnnz_compress, SPARSE, 1, LEGACY_MATRIX, NULL, OFFSETS, COLUMNS, total, 5, too_fine_for_float);
}
