/* Checks every form of GemmEx on one combination of types. */
#pragma once

#include "matrix.h"

/* The compute type decides `scalar`, the type of alpha and beta: with a wrong one, HIP misreads them. */
struct types {
  enum element in, out, scalar;
};

#define COMBINATION(in, out, scalar, compute) \
  {{in, out, scalar}, CUBLAS_COMPUTE_##compute, CUBLAS_COMPUTE_##compute##_PEDANTIC}
static const struct {
  struct types types;
  cublasComputeType_t plain, pedantic;
} combinations[] = {
    COMBINATION(R_16F, R_16F, R_16F, 16F),  COMBINATION(R_16F, R_16F, R_32F, 32F),
    COMBINATION(R_16F, R_32F, R_32F, 32F),  COMBINATION(R_16BF, R_16BF, R_32F, 32F),
    COMBINATION(R_16BF, R_32F, R_32F, 32F), COMBINATION(R_32F, R_32F, R_32F, 32F),
    COMBINATION(R_64F, R_64F, R_64F, 64F),  COMBINATION(C_32F, C_32F, C_32F, 32F),
    COMBINATION(C_64F, C_64F, C_64F, 64F),  COMBINATION(R_8I, R_32I, R_32I, 32I),
};

enum { M = 2, N = 3, K = 4, BATCH = 2 };

struct gemm {
  cublasOperation_t op_a, op_b;
  struct matrix alpha, beta, a[BATCH], b[BATCH], c[BATCH], expected[BATCH];
};

/* Before hipBLAS 1, some GPUs would read 8-bit integers in another order. */
static inline int is_supported(struct types types) { return types.in != R_8I || HIPBLAS_SINCE(1); }

/* Only the first `count` products are to be written. */
static inline struct gemm random_gemm(struct types types, int is_transposed, int count) {
  struct gemm g;
  g.op_a = is_transposed ? CUBLAS_OP_C : CUBLAS_OP_N;
  g.op_b = is_transposed ? CUBLAS_OP_T : CUBLAS_OP_N;
  g.alpha = random_scalar(types.scalar);
  g.beta = random_scalar(types.scalar);
  for (int i = 0; i < BATCH; i++) {
    g.a[i] = random_matrix(types.in, is_transposed ? K : M, is_transposed ? M : K, 5);
    g.b[i] = random_matrix(types.in, is_transposed ? N : K, is_transposed ? K : N, 6);
    g.expected[i] = g.c[i] = random_matrix(types.out, M, N, 7);
    if (i < count && is_supported(types))
      g.expected[i] = product(get(&g.alpha, 0, 0), with_operation(g.op_a, g.a[i]), with_operation(g.op_b, g.b[i]),
                              get(&g.beta, 0, 0), g.c[i]);
  }
  return g;
}

#define SINGLE(m) DATA(g.m[0]), cuda_type[g.m[0].type], g.m[0].ld
#define BATCHED(m) m##_pointers, cuda_type[g.m[0].type], g.m[0].ld
#define STRIDED(m) SINGLE(m), sizeof(struct matrix) / size_of(g.m[0].type)

/* The last arguments are those after C. */
#define CHECK_PRODUCTS(function, OPERAND, count, types, ...)                                               \
  for (int is_transposed = 0; is_transposed < 2; is_transposed++) {                                        \
    struct gemm g = random_gemm(types, is_transposed, count);                                              \
    __attribute__((unused)) const void *a_pointers[] = {DATA(g.a[0]), DATA(g.a[1])};                       \
    __attribute__((unused)) const void *b_pointers[] = {DATA(g.b[0]), DATA(g.b[1])};                       \
    __attribute__((unused)) void *c_pointers[] = {DATA(g.c[0]), DATA(g.c[1])};                             \
    CHECK_RETURNS(is_supported(types) ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_NOT_SUPPORTED,               \
                  function(BLAS, g.op_a, g.op_b, M, N, K, DATA(g.alpha), OPERAND(a), OPERAND(b), DATA(g.beta), \
                           OPERAND(c), ##__VA_ARGS__));                                                    \
    for (int i = 0; i < BATCH; i++) CHECK(is_close(g.c[i], g.expected[i]));                                \
  }

#define CHECK_FORM(...) CHECK_PRODUCTS(__VA_ARGS__, CUBLAS_GEMM_DEFAULT)

/* A macro, since the type of `compute` picks among the C++ overloads. */
#define CHECK_EVERY_FORM(suffix, types, compute)                                \
  CHECK_FORM(cublasGemmEx##suffix, SINGLE, 1, types, compute)                   \
  CHECK_FORM(cublasGemmBatchedEx##suffix, BATCHED, BATCH, types, BATCH, compute) \
  CHECK_FORM(cublasGemmStridedBatchedEx##suffix, STRIDED, BATCH, types, BATCH, compute)
