/* Work that is put on a stream. */
#include <cuda.h>

#define $CALL CUDA_SUCCESS

CUresult LaunchKernel(CUfunction f, unsigned int gridDimX, unsigned int gridDimY, unsigned int gridDimZ,
    unsigned int blockDimX, unsigned int blockDimY, unsigned int blockDimZ, unsigned int sharedMemBytes,
    CUstream hStream, void **kernelParams, void **extra) {
  void *options[5];
  if (extra && !hipshim_launch_options(extra, options)) return CUDA_ERROR_INVALID_VALUE;
  return $CALL;
}

CUresult StreamAddCallback(CUstream hStream, CUstreamCallback callback, void *userData, unsigned int flags) {
  if (!callback) return CUDA_ERROR_INVALID_VALUE;
  struct hipshim_callback *closure = hipshim_new_callback((void (*)(void))callback, hStream, userData);
  if (!closure) return CUDA_ERROR_OUT_OF_MEMORY;
  CUresult shim_status = $CALL;
  if (shim_status != CUDA_SUCCESS) free(closure);
  return shim_status;
}
