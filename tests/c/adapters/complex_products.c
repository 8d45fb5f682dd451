/* gemm3m, and the Ex forms of syrk and herk, none of which HIP has. */
#include "gemm_ex.h"

static const struct types single = {C_32F, C_32F, C_32F}, twice = {C_64F, C_64F, C_64F};

#define TYPED(m) DATA(g.m[0]), g.m[0].ld
#define TYPED_BATCHED(m) (void *)m##_pointers, g.m[0].ld
#define TYPED_STRIDED(m) TYPED(m), sizeof(struct matrix) / size_of(g.m[0].type)

#define CHECK_GEMM_3M(suffix)                                    \
  CHECK_PRODUCTS(cublasCgemm3m##suffix, TYPED, 1, single)        \
  CHECK_PRODUCTS(cublasZgemm3m##suffix, TYPED, 1, twice)         \
  CHECK_PRODUCTS(cublasCgemm3mEx##suffix, SINGLE, 1, single)     \
  CHECK_PRODUCTS(cublasCgemm3mBatched##suffix, TYPED_BATCHED, BATCH, single, BATCH) \
  CHECK_PRODUCTS(cublasCgemm3mStridedBatched##suffix, TYPED_STRIDED, BATCH, single, BATCH)

TEST(gemm3m_is_the_ordinary_product) {
  CHECK_GEMM_3M()
  CHECK_GEMM_3M(_64)
}

/* `op` makes A's mirror image. A Hermitian C has a real diagonal. */
static struct matrix updated(cublasOperation_t op, int is_transposed, int is_lower, number alpha, struct matrix a,
                             number beta, struct matrix c) {
  struct matrix mirror = with_operation(op, a);
  struct matrix full = is_transposed ? product(alpha, mirror, a, beta, c) : product(alpha, a, mirror, beta, c);
  FOR_ELEMENTS(i, j, c) {
    number value = get(&full, i, j);
    if (is_lower ? i >= j : i <= j) set(&c, i, j, i == j && op == CUBLAS_OP_C ? __real__ value : value);
  }
  return c;
}

#define UPDATE(function, op, a_type, c_type)                                                                       \
  function(BLAS, is_lower ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER, is_transposed ? op : CUBLAS_OP_N, N, K, \
           DATA(alpha), DATA(a), a_type, a.ld, DATA(beta), DATA(c), c_type, c.ld)

#define CHECK_UPDATE(function, op, scalar)                                                                         \
  for (int is_lower = 0; is_lower < 2; is_lower++)                                                                 \
    for (int is_transposed = 0; is_transposed < 2; is_transposed++) {                                              \
      struct matrix alpha = random_scalar(scalar), beta = random_scalar(scalar), c = random_matrix(C_32F, N, N, 6); \
      struct matrix a = random_matrix(C_32F, is_transposed ? K : N, is_transposed ? N : K, 5);                     \
      struct matrix expected = updated(op, is_transposed, is_lower, get(&alpha, 0, 0), a, get(&beta, 0, 0), c);    \
      CHECK_RETURNS(CUBLAS_STATUS_NOT_SUPPORTED, UPDATE(function, op, CUDA_C_8I, CUDA_C_32F));                     \
      CHECK_RETURNS(CUBLAS_STATUS_NOT_SUPPORTED, UPDATE(function, op, CUDA_C_32F, CUDA_C_64F));                    \
      CHECK_OK(UPDATE(function, op, CUDA_C_32F, CUDA_C_32F));                                                      \
      CHECK(is_close(c, expected));                                                                                \
    }

#define CHECK_UPDATES(suffix)                          \
  CHECK_UPDATE(cublasCsyrk##suffix, CUBLAS_OP_T, C_32F) \
  CHECK_UPDATE(cublasCherk##suffix, CUBLAS_OP_C, R_32F)

TEST(rank_k_updates_write_one_triangle_and_refuse_other_types) {
  CHECK_UPDATES(Ex)
  CHECK_UPDATES(Ex_64)
  CHECK_UPDATES(3mEx)
  CHECK_UPDATES(3mEx_64)
}
