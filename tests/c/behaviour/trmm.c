/* CUDA's trmm writes to C. Before hipBLAS 2, HIP's has no C and overwrites B. */
#include "check.h"

#include <string.h>

#define SAME(a, b) (memcmp(a, b, sizeof a) == 0)

static const float two = 2;

/* B is 1 by 2. */
static cublasStatus_t trmm(const float *b, int ldb, float *c, int ldc) {
  return cublasStrmm(BLAS, CUBLAS_SIDE_LEFT, CUBLAS_FILL_MODE_UPPER, CUBLAS_OP_T, CUBLAS_DIAG_UNIT, 1, 2, &two, DATA_A, 3,
                     b, ldb, c, ldc);
}

#define CHECK_TRMM(...)                                                                                              \
  CHECK_ONLY_CALL(hipblasStrmm, BLAS, HIPBLAS_SIDE_LEFT, HIPBLAS_FILL_MODE_UPPER, HIPBLAS_OP_T, HIPBLAS_DIAG_UNIT, 1, \
                  2, &two, DATA_A, 3, __VA_ARGS__)

TEST(in_place_works_on_every_release) {
  float b[] = {1, 0, 3};
  const float doubled[] = {2, 0, 6};
  CHECK_OK(trmm(b, 2, b, 2));
  CHECK(SAME(b, doubled));
#if HIPBLAS_SINCE(2)
  CHECK_TRMM(b, 2, b, 2);
#else
  CHECK_TRMM(b, 2);
#endif
}

TEST(out_of_place_keeps_b) {
  float b[] = {1, 0, 3}, c[] = {0, 0};
  const float original[] = {1, 0, 3}, doubled[] = {2, 6};
  CHECK_OK(trmm(b, 2, c, 1));
  CHECK(SAME(b, original));
  CHECK(SAME(c, doubled));
#if HIPBLAS_SINCE(2)
  CHECK_TRMM(b, 2, c, 1);
#endif
}

TEST(one_address_with_two_strides_is_not_in_place) {
  float b[] = {1, 0, 3};
  CHECK(trmm(b, 2, b, 1) != CUBLAS_STATUS_SUCCESS || (b[0] == 2 && b[1] == 6));
}
