/* CUDA's trmm writes to C. Before hipBLAS 2, HIP's has no C and overwrites B. */
#include "matrix.h"

enum { M = 3, N = 4, LDA = 5, LDB = 6 };

static const cublasOperation_t operations[] = {CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C};
enum { LEFT = 1, LOWER = 2, UNIT = 4, ALL_SHAPES = 8 };

/* The product is in `c`, or else the call is refused and writes nothing. */
static void check_trmm(int shape, cublasOperation_t op, struct matrix *b, struct matrix *c, int must_work) {
  int order = shape & LEFT ? M : N;
  struct matrix a = random_matrix(b->type, order, order, LDA), alpha = random_scalar(b->type);
  struct matrix triangle = with_operation(op, triangle_of(a, shape & LOWER, shape & UNIT)), old_b = *b, old_c = *c;
  struct matrix expected = shape & LEFT ? product(get(&alpha, 0, 0), triangle, *b, 0, *c)
                                        : product(get(&alpha, 0, 0), *b, triangle, 0, *c);
  CHECK_RETURNS(must_work ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_NOT_SUPPORTED,
                BY_TYPE(b->type, cublas, trmm, BLAS, shape & LEFT ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT,
                        shape & LOWER ? CUBLAS_FILL_MODE_LOWER : CUBLAS_FILL_MODE_UPPER, op,
                        shape & UNIT ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT, M, N, DATA(alpha), DATA(a), a.ld,
                        DATA(*b), b->ld, DATA(*c), c->ld));
  CHECK(is_close(*c, must_work ? expected : old_c));
  CHECK(b == c || is_close(*b, old_b));
}

#define FOR_EACH_CASE FOR_EACH(type, sdcz) FOR_EACH(op, operations) for (int shape = 0; shape < ALL_SHAPES; shape++)

TEST(in_place_works_on_every_release) {
  FOR_EACH_CASE {
    struct matrix b = random_matrix(*type, M, N, LDB);
    check_trmm(shape, *op, &b, &b, 1);
  }
}

TEST(out_of_place_needs_hipblas_2_and_keeps_b) {
  FOR_EACH_CASE for (int ldc = LDB; ldc <= LDB + 1; ldc++) {
    struct matrix b = random_matrix(*type, M, N, LDB), c = random_matrix(*type, M, N, ldc);
    check_trmm(shape, *op, &b, &c, HIPBLAS_SINCE(2));
  }
}
