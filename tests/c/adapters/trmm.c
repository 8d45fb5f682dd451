/* CUDA's trmm writes to C. Before hipBLAS 2, HIP's has no C and overwrites B. */
#include "matrix.h"

enum { M = 3, N = 4, LDA = 5, LDB = 6 };

static const cublasOperation_t operations[] = {CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C};
enum { LEFT = 1, LOWER = 2, UNIT = 4, WIDE_SIZES = 8, ALL_SHAPES = 16 };

static void check_trmm(int shape, cublasOperation_t op, struct matrix *b, struct matrix *c) {
  int order = shape & LEFT ? M : N;
  struct matrix a = random_matrix(b->type, order, order, LDA), alpha = random_scalar(b->type);
  struct matrix triangle = with_operation(op, triangle_of(a, shape & LOWER, shape & UNIT)), old_b = *b;
  struct matrix expected = shape & LEFT ? product(get(&alpha, 0, 0), triangle, *b, 0, *c)
                                        : product(get(&alpha, 0, 0), *b, triangle, 0, *c);
#define TRMM(name)                                                                                        \
  BY_TYPE(b->type, cublas, name, BLAS, shape & LEFT ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT,               \
          shape & LOWER ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER, op,                            \
          shape & UNIT ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT, M, N, DATA(alpha), DATA(a), a.ld, DATA(*b), \
          b->ld, DATA(*c), c->ld)
  CHECK_OK(shape & WIDE_SIZES ? TRMM(trmm_64) : TRMM(trmm));
  CHECK(is_close(*c, expected));
  CHECK(b == c || is_close(*b, old_b));
}

#define FOR_EACH_CASE FOR_EACH(type, sdcz) FOR_EACH(op, operations) for (int shape = 0; shape < ALL_SHAPES; shape++)

TEST(in_place_works_on_every_release) {
  FOR_EACH_CASE {
    struct matrix b = random_matrix(*type, M, N, LDB);
    check_trmm(shape, *op, &b, &b);
  }
}

TEST(out_of_place_keeps_b) {
  FOR_EACH_CASE for (int ldc = LDB; ldc <= LDB + 1; ldc++) {
    struct matrix b = random_matrix(*type, M, N, LDB), c = random_matrix(*type, M, N, ldc);
    check_trmm(shape, *op, &b, &c);
  }
}

#if !HIPBLAS_SINCE(2)
TEST(a_bad_leading_dimension_is_found_before_c_is_written) {
  struct matrix b = random_matrix(R_32F, M, N, LDB), c = random_matrix(R_32F, M, N, LDB), old_c = c;
  CHECK_RETURNS(CUBLAS_STATUS_INVALID_VALUE,
                cublasStrmm(BLAS, CUBLAS_SIDE_RIGHT, CUBLAS_FILL_MODE_UPPER, CUBLAS_OP_N, CUBLAS_DIAG_UNIT, M, N, ALPHA,
                            DATA_A, N - 1, DATA(b), b.ld, DATA(c), c.ld));
  CHECK(is_close(c, old_c));
}
#endif
