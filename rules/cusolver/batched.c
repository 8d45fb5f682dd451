/* Batches. */
#include <cusolverDn.h>

#define $CALL CUSOLVER_STATUS_SUCCESS

cusolverStatus_t potrsBatched(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, int nrhs, float *A[], int lda,
    float *B[], int ldb, int *d_info, int batchSize) {
  int *const callers_info = d_info;
  if (d_info && batchSize > 1 && hipMalloc((void **)&d_info, sizeof(int) * (size_t)batchSize) != hipSuccess)
    return CUSOLVER_STATUS_ALLOC_FAILED;
  cusolverStatus_t shim_status = $CALL;
  if (d_info != callers_info) {
    cudaStream_t stream = NULL;
    if (shim_status == CUSOLVER_STATUS_SUCCESS) shim_status = cusolverDnGetStream(handle, &stream);
    if (shim_status == CUSOLVER_STATUS_SUCCESS &&
        hipMemcpyAsync(callers_info, d_info, sizeof(int), hipMemcpyDeviceToDevice, (hipStream_t)stream) != hipSuccess)
      shim_status = CUSOLVER_STATUS_EXECUTION_FAILED;
    (void)hipFree(d_info); /* This waits for the device. */
  }
  return shim_status;
}
