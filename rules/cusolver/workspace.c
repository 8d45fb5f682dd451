/* Workspaces. Compile it with a hipSOLVER before 3.0: only there does the shim have workspace.h. */
#include <cusolverDn.h>

#define $CALL CUSOLVER_STATUS_SUCCESS

#define hipshim_element_$1 hipshim_element_S
cusolverStatus_t bufferSize_in_Lwork(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float *A, int lda,
    int *Lwork) {
  cusolverStatus_t shim_status = $CALL;
  if (shim_status == CUSOLVER_STATUS_SUCCESS && Lwork)
    *Lwork = hipshim_elements_holding(*Lwork, sizeof(hipshim_element_$1));
  return shim_status;
}

#define hipshim_element_$1 hipshim_element_S
cusolverStatus_t bufferSize_in_lwork(cusolverDnHandle_t handle, cublasFillMode_t uplo, int n, float *A, int lda,
    int *lwork) {
  cusolverStatus_t shim_status = $CALL;
  if (shim_status == CUSOLVER_STATUS_SUCCESS && lwork)
    *lwork = hipshim_elements_holding(*lwork, sizeof(hipshim_element_$1));
  return shim_status;
}

cusolverStatus_t gesvdaStridedBatched(cusolverDnHandle_t handle, cusolverEigMode_t jobz, int rank, int m, int n,
    const float *d_A, int lda, long long strideA, float *d_S, long long strideS, float *d_U, int ldu, long long strideU,
    float *d_V, int ldv, long long strideV, float *d_work, int lwork, int *d_info, double *h_R_nrmF, int batchSize) {
  void *copy = NULL;
  if (d_A && m > 0 && n > 0 && lda >= m && batchSize > 0) {
    const size_t bytes = ((size_t)(batchSize - 1) * (size_t)strideA + (size_t)lda * (size_t)(n - 1) + (size_t)m) * sizeof *d_A;
    cudaStream_t stream = NULL;
    if (hipMalloc(&copy, bytes) != hipSuccess) return CUSOLVER_STATUS_ALLOC_FAILED;
    if (cusolverDnGetStream(handle, &stream) != CUSOLVER_STATUS_SUCCESS ||
        hipMemcpyAsync(copy, d_A, bytes, hipMemcpyDeviceToDevice, (hipStream_t)stream) != hipSuccess) {
      (void)hipFree(copy);
      return CUSOLVER_STATUS_EXECUTION_FAILED;
    }
    d_A = (__typeof__(d_A))copy;
  }
  cusolverStatus_t shim_status = $CALL;
  if (copy) (void)hipFree(copy); /* This waits for the device. */
  return shim_status;
}
