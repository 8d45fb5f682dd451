/* hipBLAS's complex gemm, syrk and herk. */
#include "cpu.h"

#if HAS_HIPBLAS

#define GEMM(name, Int, T, gemm, OPERAND, AT, count, ...)                                                              \
  hipblasStatus_t name(hipblasHandle_t handle, hipblasOperation_t op_a, hipblasOperation_t op_b, Int m, Int n, Int k,  \
                       const T *alpha, OPERAND(const T, a, Int), OPERAND(const T, b, Int), const T *beta,              \
                       OPERAND(T, c, Int), ##__VA_ARGS__) {                                                            \
    for (Int i = 0; i < count; i++)                                                                                    \
      gemm(CblasColMajor, (int)op_a, (int)op_b, m, n, k, alpha, AT(a), lda, AT(b), ldb, beta, AT(c), ldc);             \
    return HIPBLAS_STATUS_SUCCESS;                                                                                     \
  }
#define SINGLE(T, x, Int) T *x, Int ld##x
#define BATCHED(T, x, Int) T *const x[], Int ld##x
#define STRIDED(T, x, Int) T *x, Int ld##x, long long x##_stride
#define ITSELF(x) x
#define INDEXED(x) x[i]
#define STEPPED(x) x + i * x##_stride

/* CBLAS takes complex scalars by address, and real ones by value. */
#define UPDATE(name, Int, Scalar, update, PASS)                                                                        \
  hipblasStatus_t name(hipblasHandle_t handle, hipblasFillMode_t fill, hipblasOperation_t op, Int n, Int k,            \
                       const Scalar *alpha, const blas_complex *a, Int lda, const Scalar *beta, blas_complex *c,       \
                       Int ldc) {                                                                                      \
    update(CblasColMajor, (int)fill, (int)op, n, k, PASS alpha, a, lda, PASS beta, c, ldc);                            \
    return HIPBLAS_STATUS_SUCCESS;                                                                                     \
  }

#define ALL_FORMS(NAME, Int)                                                                               \
  GEMM(NAME(hipblasCgemm), Int, blas_complex, cblas_cgemm, SINGLE, ITSELF, 1)                              \
  GEMM(NAME(hipblasZgemm), Int, blas_double_complex, cblas_zgemm, SINGLE, ITSELF, 1)                       \
  GEMM(NAME(hipblasCgemmBatched), Int, blas_complex, cblas_cgemm, BATCHED, INDEXED, count, Int count)      \
  GEMM(NAME(hipblasCgemmStridedBatched), Int, blas_complex, cblas_cgemm, STRIDED, STEPPED, count, Int count) \
  UPDATE(NAME(hipblasCsyrk), Int, blas_complex, cblas_csyrk, )                                             \
  UPDATE(NAME(hipblasCherk), Int, float, cblas_cherk, *)

ALL_FORMS(V2, int)
#if HAS_GEMM_64
ALL_FORMS(V2_64, int64_t)
#endif

#endif
