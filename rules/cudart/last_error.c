/* The thread's last error. */
#include <cuda_runtime_api.h>

#define $CALL cudaSuccess

cudaError_t GetLastError(void) {
  cudaError_t shim_status = $CALL;
  if (hipshim_last_error) shim_status = (cudaError_t)hipshim_last_error;
  hipshim_last_error = 0;
  if (shim_status == cudaErrorNotReady) return cudaSuccess;
  return shim_status;
}

cudaError_t PeekAtLastError(void) {
  cudaError_t shim_status = $CALL;
  if (hipshim_last_error) shim_status = (cudaError_t)hipshim_last_error;
  if (shim_status == cudaErrorNotReady) return cudaSuccess;
  return shim_status;
}
