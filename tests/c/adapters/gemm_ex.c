/* A compute type is a data type before hipBLAS 2. Since then, the fast and pedantic ones are refused. */
#include "gemm_ex.h"

static void check(struct types types, cublasComputeType_t compute) {
  CHECK_EVERY_FORM(, types, compute)
#if HAS_GEMM_64
  CHECK_EVERY_FORM(_64, types, compute)
#endif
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
#if HAS_GEMM_64
    if (it->types.scalar == R_32F) CHECK_TYPED(cublasSgemmEx_64)
    if (it->types.scalar == C_32F) CHECK_TYPED(cublasCgemmEx_64)
#endif
  }
}
