/* The generic API's older names. */
#include <cusolverDn.h>

#define $ARGS handle, params, uplo, n, dataTypeA, A, lda, computeType, workspaceInBytes
cusolverStatus_t Potrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo,
    int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda, cudaDataType computeType, size_t *workspaceInBytes) {
  size_t on_host;
  return cusolverDnXpotrf_bufferSize($ARGS, &on_host);
}
#undef $ARGS

#define cusolverDnXge$1_bufferSize cusolverDnXgeqrf_bufferSize
#define $ARGS handle, params, m, n, dataTypeA, A, lda, dataTypeTau, tau, computeType, workspaceInBytes
cusolverStatus_t Geqrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n,
    cudaDataType dataTypeA, const void *A, int64_t lda, cudaDataType dataTypeTau, const void *tau,
    cudaDataType computeType, size_t *workspaceInBytes) {
  size_t on_host;
  return cusolverDnXge$1_bufferSize($ARGS, &on_host);
}
#undef $ARGS

#define cusolverDnXsyevd$1_bufferSize cusolverDnXsyevd_bufferSize
#define $ARGS handle, params, jobz, uplo, n, dataTypeA, A, lda, dataTypeW, W, computeType, workspaceInBytes
cusolverStatus_t Syevd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda, cudaDataType dataTypeW,
    const void *W, cudaDataType computeType, size_t *workspaceInBytes) {
  size_t on_host;
  return cusolverDnXsyevd$1_bufferSize($ARGS, &on_host);
}
#undef $ARGS
