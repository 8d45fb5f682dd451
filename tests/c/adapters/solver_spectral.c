/* cuSOLVER's generic eigenvalue and singular value functions, judged by the equations that define their results. */
#include "solver.h"

#define VECTORS CUSOLVER_EIG_MODE_VECTOR

/* A v = w B v for the first `count` columns of v, which are orthonormal under B. */
static void check_eigenpairs(struct matrix a, struct matrix b, struct matrix v, struct matrix w, int count) {
  v.columns = count;
  CHECK(are_equal(times(a, v), with_columns_scaled(times(b, v), w)));
  CHECK(is_identity(times(adjoint(v), times(b, v))));
}

static struct matrix identity(enum element type) { return triangle_of(zeros(type, N, N, N), 0, 1); }

struct range {
  cusolverEigRange_t kind;
  void *lowest, *highest;
  int64_t first, last, count;
};

/* Each kind of range, with rubbish in what it ignores. All but the first leave out the least of the eigenvalues `w`. */
#define FOR_RANGES(range, w)                                                                        \
  struct matrix lowest = w, highest = w;                                                            \
  set(&lowest, 0, 0, (get(&w, 0, 0) + get(&w, 1, 0)) / 2);                                          \
  set(&highest, 0, 0, get(&w, N - 1, 0) + 1);                                                       \
  const struct range ranges[] = {{CUSOLVER_EIG_RANGE_ALL, BUFFER, BUFFER, INT64_MAX, INT64_MAX, N}, \
                                 {CUSOLVER_EIG_RANGE_I, NULL, NULL, 2, 2, 1},                       \
                                 {CUSOLVER_EIG_RANGE_V, DATA(lowest), DATA(highest), 0, 0, N - 1}}; \
  FOR_EACH(range, ranges)
#define BOUNDS(range) range->lowest, range->highest, range->first, range->last

static void check_range(const struct range *range, int64_t found, struct matrix some, struct matrix all) {
  CHECK_EQUAL(found, range->count);
  CHECK(__builtin_cabs(get(&some, 0, 0) - get(&all, range->kind != CUSOLVER_EIG_RANGE_ALL, 0)) < 1e-3);
}

TEST(syevd_and_syevdx) {
  FOR_EACH(type, sdcz) FOR_EACH(uplo, triangles) for (int is_older = 0; is_older < 2; is_older++) {
    struct matrix a = positive_definite(*type, LDA), v = stored(a, *uplo), w = real_vector_for(a, N);
    if (is_older) OLDER(Syevd, NULL, VECTORS, *uplo, N, MATRIX_ARGS(v), TYPE(w), DATA(w), TYPE(v));
    else GENERIC(Xsyevd, NULL, VECTORS, *uplo, N, MATRIX_ARGS(v), TYPE(w), DATA(w), TYPE(v));
    check_eigenpairs(a, identity(*type), v, w, N);
    FOR_RANGES(range, w) {
      struct matrix some = real_vector_for(a, N);
      int64_t found = -1;
      v = stored(a, *uplo);
#define ARGS NULL, VECTORS, range->kind, *uplo, N, MATRIX_ARGS(v), BOUNDS(range), &found, TYPE(w), DATA(some), TYPE(v)
      if (is_older) OLDER(Syevdx, ARGS);
      else GENERIC(Xsyevdx, ARGS);
      check_range(range, found, some, w);
      check_eigenpairs(a, identity(*type), v, some, range->count);
    }
  }
}

TEST(sygvd_and_sygvdx) {
  FOR_EACH(type, sdcz) FOR_EACH(uplo, triangles) {
    struct matrix a = positive_definite(*type, LDA), b = positive_definite(*type, LDB), w = real_vector_for(a, N);
    struct matrix v = stored(a, *uplo), root = stored(b, *uplo);
#define PROBLEM *uplo, N, MATRIX_ARGS(v), MATRIX_ARGS(root)
    GENERIC(Xsygvd, NULL, CUSOLVER_EIG_TYPE_1, VECTORS, PROBLEM, TYPE(w), DATA(w), TYPE(v));
    check_eigenpairs(a, b, v, w, N);
    FOR_RANGES(range, w) {
      struct matrix some = real_vector_for(a, N);
      int64_t found = -1;
      v = stored(a, *uplo), root = stored(b, *uplo);
#define SEARCH PROBLEM, BOUNDS(range), &found, TYPE(w), DATA(some), TYPE(v)
      WITH_WORKSPACE(cusolverDnXsygvdx_bufferSize(SOLVER, NULL, CUSOLVER_EIG_TYPE_1, VECTORS, SEARCH, SIZES),
                     cusolverDnXsygvdx(SOLVER, NULL, CUSOLVER_EIG_TYPE_1, VECTORS, range->kind, SEARCH, WORKSPACES));
      check_range(range, found, some, w);
      check_eigenpairs(a, b, v, some, range->count);
    }
  }
}

TEST(syev_batched) {
  enum { BATCH = 2 };
  FOR_EACH(type, sdcz) FOR_EACH(uplo, triangles) {
    struct matrix a[BATCH], v = zeros(*type, N, BATCH * N, LDA), w = real_vector_for(v, BATCH * N);
    for (int k = 0; k < BATCH; k++) {
      a[k] = positive_definite(*type, LDA);
      struct matrix half = stored(a[k], *uplo);
      FOR_ELEMENTS(i, j, half) set(&v, i, k * N + j, get(&half, i, j));
    }
    int infos[BATCH] = {-1, -1};
#define BATCH_ARGS SOLVER, NULL, VECTORS, *uplo, N, MATRIX_ARGS(v), TYPE(w), DATA(w), TYPE(v)
    WITH_WORKSPACE(cusolverDnXsyevBatched_bufferSize(BATCH_ARGS, SIZES, BATCH),
                   (info = cusolverDnXsyevBatched(BATCH_ARGS, work, bytes, NULL, 0, infos, BATCH)));
    for (int k = 0; k < BATCH; k++) {
      struct matrix its_v = a[k], its_w = w;
      FOR_ELEMENTS(i, j, its_v) set(&its_v, i, j, get(&v, i, k * N + j)), set(&its_w, j, 0, get(&w, k * N + j, 0));
      CHECK_EQUAL(infos[k], 0);
      check_eigenpairs(a[k], identity(*type), its_v, its_w, N);
    }
  }
}

static void check_svd(struct matrix a, struct matrix u, struct matrix s, struct matrix vt) {
  CHECK(is_identity(times(adjoint(u), u)) && is_identity(times(vt, adjoint(vt))));
  u.columns = N;
  CHECK(are_equal(times(with_columns_scaled(u, s), vt), a));
}

#define SVD_ARGS M, N, MATRIX_ARGS(scratch), TYPE(s), DATA(s), MATRIX_ARGS(u), MATRIX_ARGS(v), TYPE(a)

TEST(gesvd_gives_v_transposed) {
  FOR_EACH(type, sdcz) for (const char *jobu = "ASO"; *jobu; jobu++) for (int is_older = 0; is_older < 2; is_older++) {
    struct matrix a = full_rank(*type, M), scratch = a, s = real_vector_for(a, N);
    struct matrix u = zeros(*type, M, *jobu == 'A' ? M : N, LDB), v = zeros(*type, N, N, LDC);
    if (is_older) OLDER(Gesvd, NULL, *jobu, 'A', SVD_ARGS);
    else GENERIC(Xgesvd, NULL, *jobu, 'A', SVD_ARGS);
    check_svd(a, *jobu == 'O' ? scratch : u, s, v);
  }
}

TEST(gesvdp_gives_v_itself) {
  FOR_EACH(type, sdcz) for (int econ = 0; econ < 2; econ++) {
    struct matrix a = full_rank(*type, M), scratch = a, s = real_vector_for(a, N);
    struct matrix u = zeros(*type, M, econ ? N : M, LDB), v = zeros(*type, N, N, LDC);
    double perturbation = -1;
    WITH_WORKSPACE(cusolverDnXgesvdp_bufferSize(SOLVER, NULL, VECTORS, econ, SVD_ARGS, SIZES),
                   cusolverDnXgesvdp(SOLVER, NULL, VECTORS, econ, SVD_ARGS, WORKSPACES, &perturbation));
    check_svd(a, u, s, adjoint(v));
    CHECK(perturbation == 0);
  }
}

static cusolverStatus_t syevd_of(int64_t n, cudaDataType a_type, cudaDataType w_type, cudaDataType compute_type) {
  return cusolverDnXsyevd(SOLVER, NULL, VECTORS, CUBLAS_FILL_MODE_LOWER, n, a_type, DATA_A, LDA, w_type, DATA_B,
                          compute_type, BUFFER, WORKSPACE_BYTES, NULL, 0, &info);
}

TEST(what_no_typed_function_takes_is_refused) {
  CHECK_RETURNS(CUSOLVER_STATUS_NOT_SUPPORTED, syevd_of((1LL << 32) + N, CUDA_R_32F, CUDA_R_32F, CUDA_R_32F));
  CHECK_RETURNS(CUSOLVER_STATUS_NOT_SUPPORTED, syevd_of(N, CUDA_R_16F, CUDA_R_16F, CUDA_R_16F));
  CHECK_RETURNS(CUSOLVER_STATUS_NOT_SUPPORTED, syevd_of(N, CUDA_C_32F, CUDA_C_32F, CUDA_C_32F));
  CHECK_RETURNS(CUSOLVER_STATUS_NOT_SUPPORTED, syevd_of(N, CUDA_R_32F, CUDA_R_32F, CUDA_R_64F));
}
