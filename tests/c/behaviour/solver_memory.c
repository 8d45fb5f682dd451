/* hipSOLVER writes memory that CUDA leaves alone. Here the device's memory is the host's. */
#include <cusolverDn.h>
#include <stdlib.h>

#include "assertions.h"

#define SOLVER OPAQUE(cusolverDnHandle_t, 1)
static int allocations;

hipError_t hipMalloc(void **pointer, size_t size) { return allocations++, *pointer = malloc(size), hipSuccess; }
hipError_t hipFree(void *pointer) { return allocations--, free(pointer), hipSuccess; }
hipError_t hipMemcpyAsync(void *to, const void *from, size_t size, hipMemcpyKind kind, hipStream_t stream) {
  return memcpy(to, from, size), hipSuccess;
}
hipsolverStatus_t hipsolverDnGetStream(hipsolverHandle_t handle, hipStream_t *stream) {
  return *stream = NULL, HIPSOLVER_STATUS_SUCCESS;
}
hipsolverStatus_t hipsolverDnSpotrsBatched(hipsolverHandle_t handle, hipsolverFillMode_t uplo, int n, int nrhs, float *A[],
                                           int lda, float *B[], int ldb, int *info, int count) {
  return memset(info, 0, sizeof *info * (size_t)count), HIPSOLVER_STATUS_SUCCESS;
}

TEST(a_batched_solve_writes_one_info) {
  int info[3] = {7, 7, 7};
  CHECK_OK(cusolverDnSpotrsBatched(SOLVER, CUBLAS_FILL_MODE_LOWER, 2, 1, NULL, 2, NULL, 2, info, 3));
  CHECK(info[0] == 0 && info[1] == 7 && info[2] == 7 && allocations == 0);
}

#if HIPSHIM_HIPSOLVER >= 20100
static float last_seen;

hipsolverStatus_t hipsolverDnSgesvdaStridedBatched(hipsolverHandle_t handle, hipsolverEigMode_t jobz, int rank, int m, int n,
    const float *A, int lda, long long strideA, float *S, long long strideS, float *U, int ldu, long long strideU, float *V,
    int ldv, long long strideV, float *work, int lwork, int *info, double *norms, int count) {
  float *last = (float *)A + (count - 1) * strideA + lda * (n - 1) + m - 1;
  last_seen = *last;
  *last = -1;
  return HIPSOLVER_STATUS_SUCCESS;
}

static cusolverStatus_t decompose(cusolverEigMode_t mode, const float *A) {
  return cusolverDnSgesvdaStridedBatched(SOLVER, mode, 1, 2, 2, A, 2, 4, NULL, 1, NULL, 2, 2, NULL, 2, 2, NULL, 0, NULL, NULL, 2);
}

TEST(the_approximate_svd_leaves_its_input) {
  float A[8] = {1, 2, 3, 4, 5, 6, 7, 8};
  CHECK_OK(decompose(CUSOLVER_EIG_MODE_VECTOR, A));
  CHECK(last_seen == 8 && A[7] == 8);
  CHECK_FAILS(decompose(NO_SUCH(cusolverEigMode_t), A));
  CHECK_EQUAL(allocations, 0);
}
#endif
