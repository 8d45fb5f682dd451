/* The version of the CUDA that is presented. */
#include <cuda_runtime_api.h>

cudaError_t DriverGetVersion(int *driverVersion) {
  if (!driverVersion) return cudaErrorInvalidValue;
  *driverVersion = HIPSHIM_CUDA_VERSION;
  return cudaSuccess;
}

cudaError_t RuntimeGetVersion(int *runtimeVersion) {
  if (!runtimeVersion) return cudaErrorInvalidValue;
  *runtimeVersion = HIPSHIM_CUDA_VERSION;
  return cudaSuccess;
}
