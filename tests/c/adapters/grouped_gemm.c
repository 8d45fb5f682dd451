/* HIP has no grouped batches. Each group here has its own shape, operations and scalars, and one is empty. */
#include "gemm_ex.h"

enum { GROUPS = 3, PROBLEMS = 5 };
static const int group_of[PROBLEMS] = {0, 0, 2, 2, 2};
static const cublasOperation_t op_a[] = {CUBLAS_OP_N, CUBLAS_OP_N, CUBLAS_OP_T};
static const cublasOperation_t op_b[] = {CUBLAS_OP_T, CUBLAS_OP_N, CUBLAS_OP_N};

#define SIZES(Int)                                                                                          \
  struct { Int m[GROUPS], n[GROUPS], k[GROUPS], lda[GROUPS], ldb[GROUPS], ldc[GROUPS], count[GROUPS]; }
#define GROUP_SIZES {{2, 1, 3}, {3, 1, 4}, {4, 1, 2}, {5, 1, 6}, {6, 1, 7}, {7, 1, 5}, {2, 0, 3}}
static SIZES(int) sizes = GROUP_SIZES;
static SIZES(int64_t) sizes_64 = GROUP_SIZES;

static struct matrix alpha, beta, a[PROBLEMS], b[PROBLEMS], c[PROBLEMS], expected[PROBLEMS];
static void *a_pointers[PROBLEMS], *b_pointers[PROBLEMS], *c_pointers[PROBLEMS];

static struct matrix operand(enum element type, cublasOperation_t op, int rows, int columns, int ld) {
  return op == CUBLAS_OP_N ? random_matrix(type, rows, columns, ld) : random_matrix(type, columns, rows, ld);
}

static void prepare(struct types types, int must_work) {
  alpha = beta = random_matrix(types.scalar, GROUPS, 1, GROUPS);
  for (int g = 0; g < GROUPS; g++) set(&alpha, g, 0, g - 3), set(&beta, g, 0, g + 2);
  for (int i = 0; i < PROBLEMS; i++) {
    int g = group_of[i];
    a[i] = operand(types.in, op_a[g], sizes.m[g], sizes.k[g], sizes.lda[g]);
    b[i] = operand(types.in, op_b[g], sizes.k[g], sizes.n[g], sizes.ldb[g]);
    expected[i] = c[i] = random_matrix(types.out, sizes.m[g], sizes.n[g], sizes.ldc[g]);
    a_pointers[i] = DATA(a[i]), b_pointers[i] = DATA(b[i]), c_pointers[i] = DATA(c[i]);
    if (must_work)
      expected[i] = product(get(&alpha, g, 0), with_operation(op_a[g], a[i]), with_operation(op_b[g], b[i]),
                            get(&beta, g, 0), c[i]);
  }
}

#define TYPED(x) (void *)x##_pointers
#define TAGGED(x) TYPED(x), cuda_type[x[0].type]
#define CHECK_GROUPS(status, function, s, OPERAND, types, ...)                                                       \
  prepare(types, status == CUBLAS_STATUS_SUCCESS);                                                                   \
  CHECK_RETURNS(status, function(BLAS, op_a, op_b, s.m, s.n, s.k, DATA(alpha), OPERAND(a), s.lda, OPERAND(b), s.ldb, \
                                 DATA(beta), OPERAND(c), s.ldc, GROUPS, s.count, ##__VA_ARGS__));                    \
  for (int i = 0; i < PROBLEMS; i++) CHECK(is_close(c[i], expected[i]));
#define CHECK_BOTH_WIDTHS(status, function, ...)     \
  CHECK_GROUPS(status, function, sizes, __VA_ARGS__) \
  CHECK_GROUPS(status, function##_64, sizes_64, __VA_ARGS__)

static const struct types floats = {R_32F, R_32F, R_32F}, doubles = {R_64F, R_64F, R_64F};

TEST(typed_forms) {
  CHECK_BOTH_WIDTHS(CUBLAS_STATUS_SUCCESS, cublasSgemmGroupedBatched, TYPED, floats)
  CHECK_BOTH_WIDTHS(CUBLAS_STATUS_SUCCESS, cublasDgemmGroupedBatched, TYPED, doubles)
}

TEST(the_ex_form_takes_scalars_that_are_floats_or_doubles) {
  FOR_EACH(it, combinations) {
    int must_work = it->types.scalar == R_32F || it->types.scalar == R_64F;
    cublasStatus_t status = must_work ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_NOT_SUPPORTED;
    CHECK_BOTH_WIDTHS(status, cublasGemmGroupedBatchedEx, TAGGED, it->types, it->plain)
    CHECK_BOTH_WIDTHS(status, cublasGemmGroupedBatchedEx, TAGGED, it->types, it->pedantic)
  }
}

TEST(scalars_on_the_device_are_refused) {
  CHECK_OK(cublasSetPointerMode(BLAS, CUBLAS_POINTER_MODE_DEVICE));
  CHECK_BOTH_WIDTHS(CUBLAS_STATUS_NOT_SUPPORTED, cublasSgemmGroupedBatched, TYPED, floats)
  CHECK_OK(cublasSetPointerMode(BLAS, CUBLAS_POINTER_MODE_HOST));
}

TEST(a_negative_size_in_the_last_group_stops_the_first) {
  __typeof__(sizes) wrong = sizes;
  wrong.count[GROUPS - 1] = -1;
  CHECK_GROUPS(CUBLAS_STATUS_INVALID_VALUE, cublasSgemmGroupedBatched, wrong, TYPED, floats)
}
