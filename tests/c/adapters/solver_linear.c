/* cuSOLVER's linear solvers, each given the product of a matrix and a known solution. */
#include "solver.h"

struct system {
  struct matrix a, x, b;
};

static struct system system_of(struct matrix a) {
  struct matrix x = random_matrix(a.type, N, NRHS, LDC);
  return (struct system){a, x, product(1, a, x, 0, zeros(a.type, a.rows, NRHS, LDB))};
}

#define CHECK_MIXED(function, element, rows, ...)                                                                 \
  do {                                                                                                            \
    struct system s = system_of(full_rank(element, rows));                                                        \
    struct matrix x = zeros(element, N, NRHS, LDC);                                                               \
    int iterations = 77;                                                                                          \
    WITH_WORKSPACE(function##_bufferSize(SOLVER, __VA_ARGS__, DATA(s.b), LDB, DATA(x), LDC, NULL, &bytes),        \
                   function(SOLVER, __VA_ARGS__, DATA(s.b), LDB, DATA(x), LDC, work, bytes, &iterations, &info)); \
    CHECK(are_equal(x, s.x));                                                                                     \
    CHECK_EQUAL(iterations, -1);                                                                                  \
  } while (0);
#define CHECK_GESV(precisions, element) CHECK_MIXED(cusolverDn##precisions##gesv, element, N, N, NRHS, DATA(s.a), LDA, (int[N]){0})
#define CHECK_GELS(precisions, element) CHECK_MIXED(cusolverDn##precisions##gels, element, M, M, N, NRHS, DATA(s.a), LDA)
#define EACH_PAIR_OF_PRECISIONS(X)                                 \
  X(SS, R_32F) X(SH, R_32F) X(SB, R_32F) X(SX, R_32F)              \
  X(DD, R_64F) X(DS, R_64F) X(DH, R_64F) X(DB, R_64F) X(DX, R_64F) \
  X(CC, C_32F) X(CE, C_32F) X(CK, C_32F) X(CY, C_32F)              \
  X(ZZ, C_64F) X(ZC, C_64F) X(ZE, C_64F) X(ZK, C_64F) X(ZY, C_64F)

TEST(gesv_solves_at_full_precision_and_says_so) { EACH_PAIR_OF_PRECISIONS(CHECK_GESV) }
TEST(gels_solves_at_full_precision_and_says_so) { EACH_PAIR_OF_PRECISIONS(CHECK_GELS) }

static void check_cholesky(enum element type, cublasFillMode_t uplo, cusolverDnParams_t params, int is_older) {
  struct system s = system_of(positive_definite(type, LDA));
  struct matrix a = stored(s.a, uplo);
  if (is_older) OLDER(Potrf, params, uplo, N, MATRIX_ARGS(a), TYPE(a));
  else GENERIC(Xpotrf, params, uplo, N, MATRIX_ARGS(a), TYPE(a));
  CHECK_OK((is_older ? cusolverDnPotrs : cusolverDnXpotrs)(SOLVER, params, uplo, N, NRHS, MATRIX_ARGS(a), MATRIX_ARGS(s.b), &info));
  CHECK(are_equal(s.b, s.x));
}

TEST(cholesky_solves_with_options_or_without) {
  cusolverDnParams_t options[2] = {NULL};
  CHECK_OK(cusolverDnCreateParams(&options[1]));
  CHECK(options[1]);
  FOR_EACH(type, sdcz) FOR_EACH(uplo, triangles) FOR_EACH(params, options)
    for (int is_older = 0; is_older < 2; is_older++) check_cholesky(*type, *uplo, *params, is_older);
  CHECK_OK(cusolverDnDestroyParams(options[1]));
  CHECK_EQUAL(live_solver_objects, 0);
}

TEST(qr_gives_the_triangle_and_the_reflectors) {
  FOR_EACH(type, sdcz) for (int is_older = 0; is_older < 2; is_older++) {
    struct matrix a = full_rank(*type, M), r = a, tau = zeros(*type, N, 1, N);
    if (is_older) OLDER(Geqrf, NULL, M, N, MATRIX_ARGS(r), TYPE(r), DATA(tau), TYPE(r));
    else GENERIC(Xgeqrf, NULL, M, N, MATRIX_ARGS(r), TYPE(r), DATA(tau), TYPE(r));
    struct matrix reflectors = triangle_of(r, 1, 1), rebuilt = triangle_of(r, 0, 0);
    for (int j = N - 1; j >= 0; j--) {
      struct matrix v = zeros(*type, M, 1, M);
      for (int i = 0; i < M; i++) set(&v, i, 0, get(&reflectors, i, j));
      rebuilt = product(-get(&tau, j, 0), v, times(adjoint(v), rebuilt), 1, rebuilt);
    }
    CHECK(are_equal(rebuilt, a));
  }
}

TEST(lu_needs_a_twin_with_wide_pivots) {
  FOR_EACH(type, sdcz) {
    struct system s = system_of(full_rank(*type, N));
    int64_t pivots[N];
#if HIPSOLVER_SINCE(2, 2)
    WITH_WORKSPACE(cusolverDnGetrf_bufferSize(SOLVER, NULL, N, N, MATRIX_ARGS(s.a), TYPE(s.a), &bytes),
                   cusolverDnGetrf(SOLVER, NULL, N, N, MATRIX_ARGS(s.a), pivots, TYPE(s.a), work, bytes, &info));
    CHECK_OK(cusolverDnGetrs(SOLVER, NULL, CUBLAS_OP_N, N, NRHS, MATRIX_ARGS(s.a), pivots, MATRIX_ARGS(s.b), &info));
    CHECK(are_equal(s.b, s.x));
#else
    CHECK_RETURNS(CUSOLVER_STATUS_NOT_SUPPORTED,
                  cusolverDnGetrf(SOLVER, NULL, N, N, MATRIX_ARGS(s.a), pivots, TYPE(s.a), NULL, 0, &info));
#endif
  }
}

TEST(a_typed_workspace_is_counted_in_elements) {
  FOR_EACH(type, sdcz) {
    struct matrix a = positive_definite(*type, LDA), root = stored(a, CUBLAS_FILL_MODE_LOWER);
    int length = 0, size = size_of(*type);
    CHECK_OK(BY_TYPE(*type, cusolverDn, potrf_bufferSize, SOLVER, CUBLAS_FILL_MODE_LOWER, N, DATA(root), LDA, &length));
    CHECK_EQUAL(length, WORKSPACE_BYTES / size + 1);
    void *work = malloc(length * size);
    CHECK_FAILS(BY_TYPE(*type, cusolverDn, potrf, SOLVER, CUBLAS_FILL_MODE_LOWER, N, DATA(root), LDA, work, length - 1, &info));
    CHECK_OK(BY_TYPE(*type, cusolverDn, potrf, SOLVER, CUBLAS_FILL_MODE_LOWER, N, DATA(root), LDA, work, length, &info));
    CHECK(are_equal(times(root, adjoint(root)), a));
    free(work);
  }
}
