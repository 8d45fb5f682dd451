/* hipblasGemmEx and its batched and 64-bit forms. */
#include "cpu.h"

#if HAS_HIPBLAS

/* All that hipBLAS 2.2 takes: no fast or pedantic compute type is among them. `scalar` is the type of alpha and beta,
 * which is also the compute type before hipBLAS 2. */
#define TYPES(in, out, compute, scalar) {BLAS_TYPE(in), BLAS_TYPE(out), BLAS_COMPUTE(compute, scalar), in, out, scalar}
#if !HIPBLAS_SINCE(2)
#define HIPBLAS_R_16BF HIPBLAS_R_16B
#endif
static const struct types {
  blas_type hip_in, hip_out;
  blas_compute compute;
  enum element in, out, scalar;
} accepted[] = {
    TYPES(R_16F, R_16F, 16F, R_16F),   TYPES(R_16F, R_16F, 32F, R_32F),  TYPES(R_16F, R_32F, 32F, R_32F),
    TYPES(R_16BF, R_16BF, 32F, R_32F), TYPES(R_16BF, R_32F, 32F, R_32F), TYPES(R_32F, R_32F, 32F, R_32F),
    TYPES(R_64F, R_64F, 64F, R_64F),   TYPES(C_32F, C_32F, 32F, C_32F),  TYPES(C_64F, C_64F, 64F, C_64F),
    TYPES(R_8I, R_32I, 32I, R_32I),
};

static const struct types *find_types(blas_type a, blas_type b, blas_type c, blas_compute compute) {
  for (const struct types *it = accepted; it < accepted + sizeof accepted / sizeof *it; it++)
    if (it->hip_in == a && it->hip_in == b && it->hip_out == c && it->compute == compute) return it;
  return NULL;
}

/* An operand that is stored with k as its columns, or else as its rows. */
static struct dense operand(enum element type, int k_is_columns, int k, int other, const void *array, int ld) {
  if (!k_is_columns) return widen(column_major(type, k, other, ld), array);
  /* Before hipBLAS 1, some GPUs read 8-bit integers as packed in fours along k. */
  if (type == R_8I && !HIPBLAS_SINCE(1)) {
    assert(k == 4);
    return widen((struct layout){type, other, k, 4, 1}, array);
  }
  return widen(column_major(type, other, k, ld), array);
}

/* `Int` is the type of sizes. The last arguments say where matrix `i` of A, B and C is, and how many there are. */
#define GEMM(name, Int, OPERANDS, a_i, b_i, c_i, count)                                                              \
  hipblasStatus_t name(hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b, Int m, Int n, Int k, \
                       const void *alpha, OPERANDS(Int), blas_compute compute, hipblasGemmAlgo_t algo) {             \
    const struct types *types = find_types(a_type, b_type, c_type, compute);                                         \
    if (!types) return HIPBLAS_STATUS_NOT_SUPPORTED;                                                                 \
    number scale = load(types->scalar, alpha, 0), keep = load(types->scalar, beta, 0);                               \
    struct layout result = column_major(types->out, m, n, ldc);                                                      \
    for (Int i = 0; i < (count); i++) {                                                                              \
      struct dense left = operand(types->in, op_a == HIPBLAS_OP_N, k, m, a_i, lda);                                  \
      struct dense right = operand(types->in, op_b != HIPBLAS_OP_N, k, n, b_i, ldb);                                 \
      struct dense sum = widen(result, c_i);                                                                         \
      cblas_zgemm(CblasColMajor, (int)op_a, (int)op_b, m, n, k, &scale, left.at, LD, right.at, LD, &keep, sum.at, LD); \
      narrow(result, c_i, &sum);                                                                                     \
    }                                                                                                                \
    return HIPBLAS_STATUS_SUCCESS;                                                                                   \
  }

#define SINGLE(Int)                                                                                              \
  const void *a, blas_type a_type, Int lda, const void *b, blas_type b_type, Int ldb, const void *beta, void *c, \
      blas_type c_type, Int ldc
#define BATCHED(Int)                                                                                                   \
  const void *a[], blas_type a_type, Int lda, const void *b[], blas_type b_type, Int ldb, const void *beta, void *c[], \
      blas_type c_type, Int ldc, Int count
#define STRIDED(Int)                                                                                          \
  const void *a, blas_type a_type, Int lda, hipblasStride a_stride, const void *b, blas_type b_type, Int ldb, \
      hipblasStride b_stride, const void *beta, void *c, blas_type c_type, Int ldc, hipblasStride c_stride, Int count
#define STEP(matrix, type) (char *)matrix + i * matrix##_stride * size_of(types->type)

#define ALL_FORMS(NAME, Int)                                            \
  GEMM(NAME(hipblasGemmEx), Int, SINGLE, a, b, c, 1)                    \
  GEMM(NAME(hipblasGemmBatchedEx), Int, BATCHED, a[i], b[i], c[i], count) \
  GEMM(NAME(hipblasGemmStridedBatchedEx), Int, STRIDED, STEP(a, in), STEP(b, in), STEP(c, out), count)

ALL_FORMS(V2, int)
#if HAS_GEMM_64
ALL_FORMS(V2_64, int64_t)
#endif

#endif
