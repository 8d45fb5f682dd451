/* Work that is put on a stream. */
#include <cuda_runtime_api.h>

#define $CALL cudaSuccess

cudaError_t StreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void *userData, unsigned int flags) {
  if (!callback) return cudaErrorInvalidValue;
  struct hipshim_callback *closure = hipshim_new_callback((void (*)(void))callback, stream, userData);
  if (!closure) return cudaErrorMemoryAllocation;
  cudaError_t shim_status = $CALL;
  if (shim_status != cudaSuccess) free(closure);
  return shim_status;
}

cudaError_t LaunchKernelExC(const cudaLaunchConfig_t *config, const void *func, void **args) {
  if (!config) return cudaErrorInvalidValue;
  if (config->numAttrs) return cudaErrorNotSupported;
  return cudaLaunchKernel(func, config->gridDim, config->blockDim, args, config->dynamicSmemBytes, config->stream);
}

cudaError_t GraphExecUpdate(cudaGraphExec_t hGraphExec, cudaGraph_t hGraph, cudaGraphExecUpdateResultInfo *resultInfo) {
  if (!resultInfo) return cudaErrorInvalidValue;
  hipGraphNode_t node = NULL;
  hipGraphExecUpdateResult result = hipGraphExecUpdateError;
  cudaError_t shim_status = $CALL;
  resultInfo->result = result == hipGraphExecUpdateSuccess ? cudaGraphExecUpdateSuccess : cudaGraphExecUpdateError;
  resultInfo->errorNode = (cudaGraphNode_t)node;
  resultInfo->errorFromNode = NULL;
  return shim_status;
}
