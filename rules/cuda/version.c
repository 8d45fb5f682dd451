/* The version of the CUDA that is presented. */
#include <cuda.h>

CUresult DriverGetVersion(int *driverVersion) {
  if (!driverVersion) return CUDA_ERROR_INVALID_VALUE;
  *driverVersion = HIPSHIM_CUDA_VERSION;
  return CUDA_SUCCESS;
}
