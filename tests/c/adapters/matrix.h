/* What an adapter's test includes: small matrices of any element type, and their arithmetic written out directly. */
#pragma once

#include "../behaviour/check.h"
#include "../cpu/elements.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define FOR_EACH(it, array) for (__typeof__(&*(array)) it = array; it < array + COUNT(array); it++)
#define FOR_ELEMENTS(i, j, m) \
  for (int j = 0; j < (m).columns; j++) for (int i = 0; i < (m).rows; i++)

enum { CAPACITY = 64 };

/* Column-major. It holds its elements, so assignment copies them. */
struct matrix {
  enum element type;
  int rows, columns, ld;
  number data[CAPACITY]; /* Storage, for elements of `type`. */
};

/* By `enum element`. */
static const cudaDataType cuda_type[] = {CUDA_R_8I,  CUDA_R_32I, CUDA_R_16F, CUDA_R_16BF,
                                         CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F};
static const enum element sdcz[] = {R_32F, R_64F, C_32F, C_64F};

static inline number get(const struct matrix *m, int i, int j) { return load(m->type, m->data, j * m->ld + i); }
static inline void set(struct matrix *m, int i, int j, number value) { store(m->type, m->data, j * m->ld + i, value); }

/* Small integers other than zero, whose products even a bfloat16 holds exactly. The padding has them too. */
static inline struct matrix random_matrix(enum element type, int rows, int columns, int ld) {
  static const int values[] = {-2, -1, 1, 2, 3};
  struct matrix m = {type, rows, columns, ld, {0}};
  for (int i = 0; i < CAPACITY; i++) {
    number value = values[rand() % COUNT(values)];
    __imag__ value = values[rand() % COUNT(values)];
    store(type, m.data, i, value);
  }
  return m;
}

/* Never 1, which would hide a scalar that is ignored. */
static inline struct matrix random_scalar(enum element type) {
  struct matrix scalar = random_matrix(type, 1, 1, 1);
  return get(&scalar, 0, 0) == 1 ? random_scalar(type) : scalar;
}

static inline struct matrix with_operation(cublasOperation_t op, struct matrix m) {
  if (op == CUBLAS_OP_N) return m;
  struct matrix result = {m.type, m.columns, m.rows, m.columns, {0}};
  FOR_ELEMENTS(i, j, m) set(&result, j, i, op == CUBLAS_OP_C ? __builtin_conj(get(&m, i, j)) : get(&m, i, j));
  return result;
}

static inline struct matrix triangle_of(struct matrix m, int is_lower, int has_unit_diagonal) {
  FOR_ELEMENTS(i, j, m) {
    if (is_lower ? i < j : i > j) set(&m, i, j, 0);
    if (i == j && has_unit_diagonal) set(&m, i, j, 1);
  }
  return m;
}

/* alpha * a * b + beta * c, with c's layout and padding. */
static inline struct matrix product(number alpha, struct matrix a, struct matrix b, number beta, struct matrix c) {
  FOR_ELEMENTS(i, j, c) {
    number sum = 0;
    for (int k = 0; k < a.columns; k++) sum += get(&a, i, k) * get(&b, k, j);
    set(&c, i, j, alpha * sum + beta * get(&c, i, j));
  }
  return c;
}

/* Compares the padding too. A NaN is close to nothing. */
static inline int is_close(struct matrix actual, struct matrix expected) {
  for (int i = 0; i < CAPACITY; i++) {
    number is = load(actual.type, actual.data, i), should_be = load(expected.type, expected.data, i);
    if (__builtin_cabs(is - should_be) < 1e-3) continue;
    fprintf(stderr, "element %d, of type %d, is %g%+gi, not %g%+gi\n", i, actual.type, __real__ is, __imag__ is,
            __real__ should_be, __imag__ should_be);
    return 0;
  }
  return 1;
}

/* Calls cublasSname, cublasDname and so on by `type`. Pass arrays as `void *`. */
#define BY_TYPE(type, library, name, ...)             \
  ((type) == R_32F   ? library##S##name(__VA_ARGS__) \
   : (type) == R_64F ? library##D##name(__VA_ARGS__) \
   : (type) == C_32F ? library##C##name(__VA_ARGS__) \
                     : library##Z##name(__VA_ARGS__))
#define DATA(m) ((void *)(m).data)
