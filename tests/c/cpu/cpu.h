/* A stand-in for HIP that computes on the CPU. Each function is defined against HIP's real header: it widens its
 * operands to `struct dense`, calls OpenBLAS or LAPACK, and narrows the result. */
#pragma once

#include "../compile/bare_hip.c"
#include "../stand_in/releases.h"
#include "elements.h"

#include <assert.h>
#include <cblas.h>

enum { LD = 8 };

/* Column-major, with LD as its leading dimension. */
struct dense {
  number at[LD * LD];
};

/* Where a matrix's elements are in the caller's array. */
struct layout {
  enum element type;
  int rows, columns, row_step, column_step;
};

static inline struct layout column_major(enum element type, int rows, int columns, int ld) {
  return (struct layout){type, rows, columns, 1, ld};
}

static inline struct dense widen(struct layout layout, const void *array) {
  assert(layout.rows <= LD && layout.columns <= LD);
  struct dense matrix = {{0}};
  for (int j = 0; j < layout.columns; j++)
    for (int i = 0; i < layout.rows; i++)
      matrix.at[j * LD + i] = load(layout.type, array, i * layout.row_step + j * layout.column_step);
  return matrix;
}

static inline void narrow(struct layout layout, void *array, const struct dense *matrix) {
  for (int j = 0; j < layout.columns; j++)
    for (int i = 0; i < layout.rows; i++)
      store(layout.type, array, i * layout.row_step + j * layout.column_step, matrix->at[j * LD + i]);
}

/* hipBLAS gives its operations, fill modes, diagonals and sides CBLAS's numbers. */
#if HAS_HIPBLAS
_Static_assert((int)HIPBLAS_OP_C == CblasConjTrans && (int)HIPBLAS_FILL_MODE_LOWER == CblasLower &&
                   (int)HIPBLAS_DIAG_UNIT == CblasUnit && (int)HIPBLAS_SIDE_RIGHT == CblasRight,
               "");
#endif
