/* What the tests of cuSOLVER's adapters share. No two sizes are the same, so that a swap shows. */
#pragma once

#include "matrix.h"

#include <cusolverDn.h>

#include "../cpu/hipsolver.h"

#define SOLVER OPAQUE(cusolverDnHandle_t, 17)
#define TYPE(m) cuda_type[(m).type]
/* Three arguments of a generic function. */
#define MATRIX_ARGS(m) TYPE(m), DATA(m), (m).ld

enum { NRHS = 2, N = 3, M = 4, LDA = 5, LDB = 6, LDC = 7 };

static const cublasFillMode_t triangles[] = {CUBLAS_FILL_MODE_LOWER, CUBLAS_FILL_MODE_UPPER};

static int info __attribute__((unused));

/* Evaluates `query`, and then `call` with exactly the `bytes` of `work` that it asked for. */
#define WITH_WORKSPACE(query, call)            \
  do {                                         \
    size_t bytes = 0;                          \
    int objects = live_solver_objects;         \
    CHECK_OK(query);                           \
    void *work = malloc(bytes);                \
    info = -1;                                 \
    CHECK_OK(call);                            \
    CHECK_EQUAL(info, 0);                      \
    CHECK_EQUAL(live_solver_objects, objects); \
    free(work);                                \
  } while (0)

static size_t on_host __attribute__((unused));
#define SIZES &bytes, (on_host = 1, &on_host)
#define WORKSPACES (CHECK_EQUAL(on_host, 0), work), bytes, NULL, 0, &info

/* Calls a generic function, or the same by its older name. Its query takes the same arguments. */
#define GENERIC(name, ...) \
  WITH_WORKSPACE(cusolverDn##name##_bufferSize(SOLVER, __VA_ARGS__, SIZES), cusolverDn##name(SOLVER, __VA_ARGS__, WORKSPACES))
#define OLDER(name, ...)                                                     \
  WITH_WORKSPACE(cusolverDn##name##_bufferSize(SOLVER, __VA_ARGS__, &bytes), \
                 cusolverDn##name(SOLVER, __VA_ARGS__, work, bytes, &info))

static inline struct matrix zeros(enum element type, int rows, int columns, int ld) {
  return (struct matrix){type, rows, columns, ld, {0}};
}

static inline struct matrix real_vector_for(struct matrix m, int length) {
  return zeros(m.type == R_32F || m.type == C_32F ? R_32F : R_64F, length, 1, length);
}

static inline struct matrix adjoint(struct matrix m) { return with_operation(CUBLAS_OP_C, m); }

static inline struct matrix times(struct matrix a, struct matrix b) {
  return product(1, a, b, 0, zeros(a.type, a.rows, b.columns, a.rows));
}

static inline struct matrix with_columns_scaled(struct matrix m, struct matrix factors) {
  FOR_ELEMENTS(i, j, m) set(&m, i, j, get(&m, i, j) * get(&factors, j, 0));
  return m;
}

/* Its largest elements are off the diagonal, so that rows must be exchanged. */
static inline struct matrix full_rank(enum element type, int rows) {
  struct matrix a = random_matrix(type, rows, N, LDA);
  for (int j = 0; j < N; j++) set(&a, (j + 1) % N, j, 12);
  return a;
}

static inline struct matrix positive_definite(enum element type, int ld) {
  struct matrix root = random_matrix(type, N, N, N), identity = zeros(type, N, N, ld);
  for (int i = 0; i < N; i++) set(&identity, i, i, 1);
  return product(0.125, adjoint(root), root, 1, identity);
}

static inline struct matrix stored(struct matrix m, cublasFillMode_t uplo) {
  return triangle_of(m, uplo == CUBLAS_FILL_MODE_LOWER, 0);
}

/* Whatever their leading dimensions. */
static inline int are_equal(struct matrix a, struct matrix b) {
  struct matrix difference = zeros(C_64F, a.rows, a.columns, a.rows), none = difference;
  FOR_ELEMENTS(i, j, a) set(&difference, i, j, get(&a, i, j) - get(&b, i, j));
  return is_close(difference, none);
}

static inline int is_identity(struct matrix m) { return are_equal(m, triangle_of(zeros(m.type, m.rows, m.rows, m.rows), 0, 1)); }
