/* hipsparse?gtsvInterleavedBatch, which hands `algo` to rocSPARSE unchanged. */
#include "cpu.h"

#include <lapacke.h>

/* rocSPARSE's numbers, whatever hipSPARSE's header says. */
enum { DEFAULT, THOMAS, LU, QR };

/* Elimination without pivoting, which LAPACK does not offer. */
static void thomas(int m, const number *lower, number *diagonal, const number *upper, number *x) {
  for (int i = 1; i < m; i++) {
    number factor = lower[i] / diagonal[i - 1];
    diagonal[i] -= factor * upper[i - 1];
    x[i] -= factor * x[i - 1];
  }
  for (int i = m; i-- > 0;) x[i] = (x[i] - (i + 1 < m ? upper[i] * x[i + 1] : 0)) / diagonal[i];
}

static hipsparseStatus_t solve(enum element type, int algo, int m, void *dl, void *d, void *du, void *x, int count) {
  if (algo < DEFAULT || algo > QR) return HIPSPARSE_STATUS_INVALID_VALUE;
  struct layout interleaved = {type, m, count, count, 1};
  struct dense lower = widen(interleaved, dl), diagonal = widen(interleaved, d), upper = widen(interleaved, du);
  struct dense solution = widen(interleaved, x);
  for (int first = 0; first < count * LD; first += LD) {
    number *below = lower.at + first, *on = diagonal.at + first, *above = upper.at + first, *b = solution.at + first;
    /* Results tell only whether there was pivoting, so LU stands for QR too. */
    if (algo == THOMAS) thomas(m, below, on, above, b);
    else LAPACKE_zgtsv(LAPACK_COL_MAJOR, m, 1, below + 1, on, above, b, m);
  }
  narrow(interleaved, x, &solution);
  return HIPSPARSE_STATUS_SUCCESS;
}

#define GTSV(letter, T, type)                                                                                        \
  hipsparseStatus_t hipsparse##letter##gtsvInterleavedBatch(hipsparseHandle_t handle, int algo, int m, T *dl, T *d, \
                                                            T *du, T *x, int count, void *buffer) {                 \
    return solve(type, algo, m, dl, d, du, x, count);                                                               \
  }

GTSV(S, float, R_32F)
GTSV(D, double, R_64F)
GTSV(C, hipComplex, C_32F)
GTSV(Z, hipDoubleComplex, C_64F)
