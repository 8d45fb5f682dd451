/* A compute type is a data type before hipBLAS 2. Since then, the fast and pedantic ones are refused. */
#include "gemm_ex.h"

static void check(struct types types, cublasComputeType_t compute) {
  CHECK_EVERY_FORM(, types, compute)
  CHECK_EVERY_FORM(_64, types, compute)
}

TEST(plain_compute_types) {
  FOR_EACH(it, combinations) check(it->types, it->plain);
}

TEST(pedantic_compute_types) {
  FOR_EACH(it, combinations) check(it->types, it->pedantic);
}

TEST(fast_compute_types) {
  const cublasComputeType_t fast[] = {CUBLAS_COMPUTE_32F_FAST_16F, CUBLAS_COMPUTE_32F_FAST_16BF,
                                      CUBLAS_COMPUTE_32F_FAST_TF32};
  FOR_EACH(compute, fast) {
    check((struct types){R_32F, R_32F, R_32F}, *compute);
    check((struct types){C_32F, C_32F, C_32F}, *compute);
  }
}

#define CHECK_TYPED(function) CHECK_PRODUCTS(function, SINGLE, 1, it->types)

TEST(typed_forms_compute_in_single_precision) {
  FOR_EACH(it, combinations) {
    if (it->types.scalar == R_32F) CHECK_TYPED(cublasSgemmEx)
    if (it->types.scalar == C_32F) CHECK_TYPED(cublasCgemmEx)
    if (it->types.scalar == R_32F) CHECK_TYPED(cublasSgemmEx_64)
    if (it->types.scalar == C_32F) CHECK_TYPED(cublasCgemmEx_64)
  }
}

#if !HAS_GEMM_64
TEST(sizes_beyond_an_int_are_refused_where_hip_has_no_64_bit_form) {
  const int64_t wraps_to_1 = ((int64_t)1 << 32) + 1;
#define OPERAND(data, ...) (void *)data, CUDA_R_32F, __VA_ARGS__
#define CHECK_REFUSED(function, k, ...)                                                                       \
  CHECK_RETURNS(CUBLAS_STATUS_NOT_SUPPORTED, function(BLAS, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, k, ALPHA, __VA_ARGS__, \
                                                      CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT))
  CHECK_REFUSED(cublasGemmEx_64, wraps_to_1, OPERAND(DATA_A, 1), OPERAND(DATA_B, 1), BETA, OPERAND(DATA_C, 1));
  CHECK_REFUSED(cublasGemmBatchedEx_64, 1, OPERAND(DATA_A, 1), OPERAND(DATA_B, 1), BETA, OPERAND(DATA_C, 1), wraps_to_1);
}
#endif
