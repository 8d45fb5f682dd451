/* hipSOLVER, by LAPACK. Like the real one it refuses NULL options, and never writes a count of iterations. */
#include "../compile/bare_hip.c"
#if __has_include(<hipsolver/hipsolver.h>)
#include "hipsolver.h"

#include <assert.h>
#include <lapacke.h>
#include <stdlib.h>
#include <string.h>

int live_solver_objects;

static hipsolverStatus_t create(void **object) {
  live_solver_objects++;
  *object = &live_solver_objects;
  return HIPSOLVER_STATUS_SUCCESS;
}

static hipsolverStatus_t destroy(void *object) {
  assert(object == &live_solver_objects);
  live_solver_objects--;
  return HIPSOLVER_STATUS_SUCCESS;
}

hipsolverStatus_t hipsolverDnCreateSyevjInfo(hipsolverSyevjInfo_t *info) { return create(info); }
hipsolverStatus_t hipsolverDnDestroySyevjInfo(hipsolverSyevjInfo_t info) { return destroy(info); }
hipsolverStatus_t hipsolverDnCreateGesvdjInfo(hipsolverGesvdjInfo_t *info) { return create(info); }
hipsolverStatus_t hipsolverDnDestroyGesvdjInfo(hipsolverGesvdjInfo_t info) { return destroy(info); }

static char triangle(hipsolverFillMode_t uplo) { return uplo == HIPSOLVER_FILL_MODE_LOWER ? 'L' : 'U'; }
static char job(hipsolverEigMode_t jobz) { return jobz == HIPSOLVER_EIG_MODE_VECTOR ? 'V' : 'N'; }
static int form(hipsolverEigType_t itype) { return itype - HIPSOLVER_EIG_TYPE_1 + 1; }
static char search(hipsolverEigRange_t range) { return "AVI"[range - HIPSOLVER_EIG_RANGE_ALL]; }

/* Fills all that is offered, so that a sanitizer sees an offer of more than there is. */
static int fill_workspace(void *work, size_t bytes) { return memset(work, 0xff, bytes) && bytes >= WORKSPACE_BYTES; }

#define UNIT(T) (HIPSOLVER_SINCE(3, 0) ? sizeof(T) : 1)
#define NEEDS(T) { return *lwork = (WORKSPACE_BYTES + UNIT(T) - 1) / UNIT(T), HIPSOLVER_STATUS_SUCCESS; }
#define USE_WORKSPACE(unit) if (!fill_workspace(work, lwork * (unit))) return HIPSOLVER_STATUS_INTERNAL_ERROR
#define LAPACK(name, ...) LAPACKE_##name(LAPACK_COL_MAJOR, __VA_ARGS__)
#define DONE(result) return *info = (result), HIPSOLVER_STATUS_SUCCESS
#define DN(name, ...) hipsolverStatus_t hipsolverDn##name(hipsolverHandle_t handle, __VA_ARGS__)
#define EIGEN hipsolverEigMode_t jobz, hipsolverFillMode_t uplo, int n
#define SOME_EIGEN hipsolverEigMode_t jobz, hipsolverEigRange_t range, hipsolverFillMode_t uplo, int n
#define BOUNDS(R) R vl, R vu, int il, int iu, int *found

enum { MOST = 8 };

#define PRECISION(P, p, T, R, sy, conjugate)                                                                          \
  DN(P##potrf_bufferSize, hipsolverFillMode_t uplo, int n, T *A, int lda, int *lwork) NEEDS(T)                        \
  DN(P##potrf, hipsolverFillMode_t uplo, int n, T *A, int lda, T *work, int lwork, int *info) {                       \
    USE_WORKSPACE(UNIT(T));                                                                                           \
    DONE(LAPACK(p##potrf, triangle(uplo), n, (void *)A, lda));                                                        \
  }                                                                                                                   \
  DN(P##potrs, hipsolverFillMode_t uplo, int n, int nrhs, const T *A, int lda, T *B, int ldb, int *info) {            \
    DONE(LAPACK(p##potrs, triangle(uplo), n, nrhs, (void *)A, lda, (void *)B, ldb));                                  \
  }                                                                                                                   \
  DN(P##geqrf_bufferSize, int m, int n, T *A, int lda, int *lwork) NEEDS(T)                                           \
  DN(P##geqrf, int m, int n, T *A, int lda, T *tau, T *work, int lwork, int *info) {                                  \
    USE_WORKSPACE(UNIT(T));                                                                                           \
    DONE(LAPACK(p##geqrf, m, n, (void *)A, lda, (void *)tau));                                                        \
  }                                                                                                                   \
  DN(P##sy##evd_bufferSize, EIGEN, const T *A, int lda, const R *W, int *lwork) NEEDS(T)                              \
  DN(P##sy##evd, EIGEN, T *A, int lda, R *W, T *work, int lwork, int *info) {                                         \
    USE_WORKSPACE(UNIT(T));                                                                                           \
    DONE(LAPACK(p##sy##evd, job(jobz), triangle(uplo), n, (void *)A, lda, W));                                        \
  }                                                                                                                   \
  DN(P##sy##evjBatched_bufferSize, EIGEN, const T *A, int lda, const R *W, int *lwork, void *jacobi, int count)       \
  NEEDS(T)                                                                                                            \
  DN(P##sy##evjBatched, EIGEN, T *A, int lda, R *W, T *work, int lwork, int *info, void *jacobi, int count) {         \
    USE_WORKSPACE(UNIT(T));                                                                                           \
    assert(jacobi && live_solver_objects);                                                                            \
    for (int i = 0; i < count; i++)                                                                                   \
      info[i] = LAPACK(p##sy##evd, job(jobz), triangle(uplo), n, (void *)(A + i * lda * n), lda, W + i * n);          \
    return HIPSOLVER_STATUS_SUCCESS;                                                                                  \
  }                                                                                                                   \
  DN(P##sy##evdx_bufferSize, SOME_EIGEN, const T *A, int lda, BOUNDS(R), const R *W, int *lwork) NEEDS(T)             \
  DN(P##sy##evdx, SOME_EIGEN, T *A, int lda, BOUNDS(R), R *W, T *work, int lwork, int *info) {                        \
    USE_WORKSPACE(UNIT(T));                                                                                           \
    T Z[MOST * MOST];                                                                                                 \
    *info = LAPACK(p##sy##evx, job(jobz), search(range), triangle(uplo), n, (void *)A, lda, vl, vu, il, iu, 0, found, \
                   W, (void *)Z, n, (int[MOST]){0});                                                                  \
    DONE(*info | LAPACK(p##lacpy_work, 'A', n, *found, (void *)Z, n, (void *)A, lda));                                \
  }                                                                                                                   \
  DN(P##sy##gvd_bufferSize, hipsolverEigType_t itype, EIGEN, const T *A, int lda, const T *B, int ldb, const R *W,    \
     int *lwork) NEEDS(T)                                                                                             \
  DN(P##sy##gvd, hipsolverEigType_t itype, EIGEN, T *A, int lda, T *B, int ldb, R *W, T *work, int lwork,             \
     int *info) {                                                                                                     \
    USE_WORKSPACE(UNIT(T));                                                                                           \
    DONE(LAPACK(p##sy##gvd, form(itype), job(jobz), triangle(uplo), n, (void *)A, lda, (void *)B, ldb, W));           \
  }                                                                                                                   \
  DN(P##sy##gvdx_bufferSize, hipsolverEigType_t itype, SOME_EIGEN, const T *A, int lda, const T *B, int ldb,          \
     BOUNDS(R), const R *W, int *lwork) NEEDS(T)                                                                      \
  DN(P##sy##gvdx, hipsolverEigType_t itype, SOME_EIGEN, T *A, int lda, T *B, int ldb, BOUNDS(R), R *W, T *work,       \
     int lwork, int *info) {                                                                                          \
    USE_WORKSPACE(UNIT(T));                                                                                           \
    T Z[MOST * MOST];                                                                                                 \
    *info = LAPACK(p##sy##gvx, form(itype), job(jobz), search(range), triangle(uplo), n, (void *)A, lda, (void *)B,   \
                   ldb, vl, vu, il, iu, 0, found, W, (void *)Z, n, (int[MOST]){0});                                   \
    DONE(*info | LAPACK(p##lacpy_work, 'A', n, *found, (void *)Z, n, (void *)A, lda));                                \
  }                                                                                                                   \
  DN(P##gesvd_bufferSize, int m, int n, int *lwork) NEEDS(T)                                                          \
  DN(P##gesvd, signed char jobu, signed char jobv, int m, int n, T *A, int lda, R *S, T *U, int ldu, T *VT, int ldvt, \
     T *work, int lwork, R *rwork, int *info) {                                                                       \
    USE_WORKSPACE(UNIT(T));                                                                                           \
    DONE(LAPACK(p##gesvd, jobu, jobv, m, n, (void *)A, lda, S, (void *)U, ldu, (void *)VT, ldvt, (R[MOST]){0}));      \
  }                                                                                                                   \
  DN(P##gesvdj_bufferSize, hipsolverEigMode_t jobz, int econ, int m, int n, const T *A, int lda, const R *S,          \
     const T *U, int ldu, const T *V, int ldv, int *lwork, void *jacobi) NEEDS(T)                                     \
  DN(P##gesvdj, hipsolverEigMode_t jobz, int econ, int m, int n, T *A, int lda, R *S, T *U, int ldu, T *V, int ldv,   \
     T *work, int lwork, int *info, void *jacobi) {                                                                   \
    USE_WORKSPACE(UNIT(T));                                                                                           \
    assert(jacobi && live_solver_objects && job(jobz) == 'V' && m >= n);                                              \
    T VT[MOST * MOST];                                                                                                \
    *info = LAPACK(p##gesdd, econ ? 'S' : 'A', m, n, (void *)A, lda, S, (void *)U, ldu, (void *)VT, n);               \
    for (int i = 0; i < n * n; i++) V[i / n + i % n * ldv] = conjugate(VT[i]);                                        \
    return HIPSOLVER_STATUS_SUCCESS;                                                                                  \
  }                                                                                                                   \
  DN(P##P##gesv_bufferSize, int n, int nrhs, T *A, int lda, int *pivots, T *B, int ldb, T *X, int ldx, void *work,    \
     size_t *lwork) NEEDS(char)                                                                                       \
  DN(P##P##gesv, int n, int nrhs, T *A, int lda, int *pivots, T *B, int ldb, T *X, int ldx, void *work, size_t lwork, \
     int *iterations, int *info) {                                                                                    \
    USE_WORKSPACE(1);                                                                                                 \
    LAPACK(p##lacpy, 'A', n, nrhs, (void *)B, ldb, (void *)X, ldx);                                                   \
    DONE(LAPACK(p##gesv, n, nrhs, (void *)A, lda, pivots, (void *)X, ldx));                                           \
  }                                                                                                                   \
  DN(P##P##gels_bufferSize, int m, int n, int nrhs, T *A, int lda, T *B, int ldb, T *X, int ldx, void *work,          \
     size_t *lwork) NEEDS(char)                                                                                       \
  DN(P##P##gels, int m, int n, int nrhs, T *A, int lda, T *B, int ldb, T *X, int ldx, void *work, size_t lwork,       \
     int *iterations, int *info) {                                                                                    \
    USE_WORKSPACE(1);                                                                                                 \
    T copy[MOST * MOST];                                                                                              \
    LAPACK(p##lacpy, 'A', m, nrhs, (void *)B, ldb, (void *)copy, m);                                                  \
    *info = LAPACK(p##gels, 'N', m, n, nrhs, (void *)A, lda, (void *)copy, m);                                        \
    DONE(*info | LAPACK(p##lacpy, 'A', n, nrhs, (void *)copy, m, (void *)X, ldx));                                    \
  }

PRECISION(S, s, float, float, sy, +)
PRECISION(D, d, double, double, sy, +)
PRECISION(C, c, hipFloatComplex, float, he, hipConjf)
PRECISION(Z, z, hipDoubleComplex, double, he, hipConj)

#define GENERIC(name, ...) DN(name, hipsolverDnParams_t params, __VA_ARGS__)
#define USE_OPTIONS if (params != &live_solver_objects || !live_solver_objects) return HIPSOLVER_STATUS_INVALID_VALUE
#define SIZES size_t *lwork, size_t *on_host
#define GIVE_SIZES { USE_OPTIONS; *on_host = 0; NEEDS(char) }
#define WORKSPACES void *work, size_t lwork, void *host_work, size_t on_host, int *info
#define BY_TYPE(name, ...)                            \
  (type == HIP_R_32F   ? LAPACK(s##name, __VA_ARGS__) \
   : type == HIP_R_64F ? LAPACK(d##name, __VA_ARGS__) \
   : type == HIP_C_32F ? LAPACK(c##name, __VA_ARGS__) \
                       : LAPACK(z##name, __VA_ARGS__))

#if HIPSOLVER_SINCE(2, 2)
hipsolverStatus_t hipsolverDnCreateParams(hipsolverDnParams_t *params) { return create(params); }
hipsolverStatus_t hipsolverDnDestroyParams(hipsolverDnParams_t params) { return destroy(params); }

GENERIC(Xgetrf_bufferSize, int64_t m, int64_t n, hipDataType type, const void *A, int64_t lda, hipDataType compute, SIZES)
GIVE_SIZES
GENERIC(Xgetrf, int64_t m, int64_t n, hipDataType type, void *A, int64_t lda, int64_t *pivots, hipDataType compute,
        WORKSPACES) {
  USE_OPTIONS;
  USE_WORKSPACE(1);
  int narrow[MOST];
  *info = BY_TYPE(getrf, m, n, A, lda, narrow);
  for (int i = 0; i < m && i < n; i++) pivots[i] = narrow[i];
  return HIPSOLVER_STATUS_SUCCESS;
}
GENERIC(Xgetrs, hipsolverOperation_t op, int64_t n, int64_t nrhs, hipDataType type, const void *A, int64_t lda,
        const int64_t *pivots, hipDataType b_type, void *B, int64_t ldb, int *info) {
  USE_OPTIONS;
  int narrow[MOST];
  for (int i = 0; i < n; i++) narrow[i] = pivots[i];
  DONE(BY_TYPE(getrs, "NTC"[op - HIPSOLVER_OP_N], n, nrhs, A, lda, narrow, B, ldb));
}
#endif

#if HIPSOLVER_SINCE(2, 3)
GENERIC(Xpotrf_bufferSize, hipsolverFillMode_t uplo, int64_t n, hipDataType type, const void *A, int64_t lda,
        hipDataType compute, SIZES) GIVE_SIZES
GENERIC(Xpotrf, hipsolverFillMode_t uplo, int64_t n, hipDataType type, void *A, int64_t lda, hipDataType compute,
        WORKSPACES) {
  USE_OPTIONS;
  USE_WORKSPACE(1);
  DONE(BY_TYPE(potrf, triangle(uplo), n, A, lda));
}
GENERIC(Xpotrs, hipsolverFillMode_t uplo, int64_t n, int64_t nrhs, hipDataType type, const void *A, int64_t lda,
        hipDataType b_type, void *B, int64_t ldb, int *info) {
  USE_OPTIONS;
  DONE(BY_TYPE(potrs, triangle(uplo), n, nrhs, A, lda, B, ldb));
}
GENERIC(Xgeqrf_bufferSize, int64_t m, int64_t n, hipDataType type, const void *A, int64_t lda, hipDataType tau_type,
        const void *tau, hipDataType compute, SIZES) GIVE_SIZES
GENERIC(Xgeqrf, int64_t m, int64_t n, hipDataType type, void *A, int64_t lda, hipDataType tau_type, void *tau,
        hipDataType compute, WORKSPACES) {
  USE_OPTIONS;
  USE_WORKSPACE(1);
  DONE(BY_TYPE(geqrf, m, n, A, lda, tau));
}

/* There is one handle, which is its mode. */
hipsolverStatus_t hipsolverDnCreate(hipsolverHandle_t *handle) {
  static hipsolverDeterministicMode_t mode;
  mode = HIPSOLVER_SINCE(3, 0) ? HIPSOLVER_DETERMINISTIC_RESULTS : HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS;
  return *handle = &mode, HIPSOLVER_STATUS_SUCCESS;
}
hipsolverStatus_t hipsolverDnDestroy(hipsolverHandle_t handle) { return HIPSOLVER_STATUS_SUCCESS; }
DN(SetDeterministicMode, hipsolverDeterministicMode_t mode) {
  return memcpy(handle, &mode, sizeof mode), HIPSOLVER_STATUS_SUCCESS;
}
DN(GetDeterministicMode, hipsolverDeterministicMode_t *mode) {
  return memcpy(mode, handle, sizeof *mode), HIPSOLVER_STATUS_SUCCESS;
}
#endif

#if HIPSOLVER_SINCE(1, 8)
#define RF(name, ...) hipsolverStatus_t hipsolverRf##name(hipsolverRfHandle_t handle, __VA_ARGS__)
RF(Get_Algs, hipsolverRfFactorization_t *factor, hipsolverRfTriangularSolve_t *solve) {
  return *factor = HIPSOLVERRF_FACTORIZATION_ALG0, *solve = HIPSOLVERRF_TRIANGULAR_SOLVE_ALG1, HIPSOLVER_STATUS_SUCCESS;
}
RF(GetMatrixFormat, hipsolverRfMatrixFormat_t *format, hipsolverRfUnitDiagonal_t *diag) {
  return *format = HIPSOLVERRF_MATRIX_FORMAT_CSR, *diag = HIPSOLVERRF_UNIT_DIAGONAL_STORED_L, HIPSOLVER_STATUS_SUCCESS;
}
RF(GetNumericProperties, double *zero, double *boost) { return *zero = *boost = 0, HIPSOLVER_STATUS_SUCCESS; }
RF(GetResetValuesFastMode, hipsolverRfResetValuesFastMode_t *mode) {
  return *mode = HIPSOLVERRF_RESET_VALUES_FAST_MODE_OFF, HIPSOLVER_STATUS_SUCCESS;
}
#endif
#endif
