/* Memory and its attributes. */
#include <cuda_runtime_api.h>

#define $CALL cudaSuccess

struct cudaChannelFormatDesc CreateChannelDesc(int x, int y, int z, int w, enum cudaChannelFormatKind f) {
  struct cudaChannelFormatDesc description = {x, y, z, w, f};
  return description;
}

cudaError_t MemRangeGetAttributes(void **data, size_t *dataSizes, enum cudaMemRangeAttribute *attributes,
    size_t numAttributes, const void *devPtr, size_t count) {
  cudaError_t status = data && dataSizes && attributes && numAttributes ? cudaSuccess : cudaErrorInvalidValue;
  for (size_t i = 0; i < numAttributes && status == cudaSuccess; i++) {
    status = cudaMemRangeGetAttribute(data[i], dataSizes[i], attributes[i], devPtr, count);
  }
  return status;
}

cudaError_t MemcpyToArray(cudaArray_t dst, size_t wOffset, size_t hOffset, const void *src, size_t count,
    enum cudaMemcpyKind kind) {
  struct cudaChannelFormatDesc channel;
  struct cudaExtent extent = {0, 0, 0};
  size_t width = 0, height = 0;
  cudaError_t status = cudaArrayGetInfo(&channel, &extent, NULL, dst);
  if (status == cudaSuccess) status = hipshim_rectangle(channel, extent.width, wOffset, count, &width, &height);
  return status == cudaSuccess ? cudaMemcpy2DToArray(dst, wOffset, hOffset, src, width, width, height, kind) : status;
}

cudaError_t MemcpyFromArray(void *dst, cudaArray_const_t src, size_t wOffset, size_t hOffset, size_t count,
    enum cudaMemcpyKind kind) {
  struct cudaChannelFormatDesc channel;
  struct cudaExtent extent = {0, 0, 0};
  size_t width = 0, height = 0;
  cudaError_t status = cudaArrayGetInfo(&channel, &extent, NULL, (cudaArray_t)src);
  if (status == cudaSuccess) status = hipshim_rectangle(channel, extent.width, wOffset, count, &width, &height);
  return status == cudaSuccess ? cudaMemcpy2DFromArray(dst, width, src, wOffset, hOffset, width, height, kind) : status;
}

cudaError_t PointerGetAttributes(struct cudaPointerAttributes *attributes, const void *ptr) {
  cudaError_t shim_status = $CALL;
  if (shim_status == cudaErrorInvalidValue && attributes && ptr) {
    (void)hipGetLastError();
    memset(attributes, 0, sizeof *attributes);
    attributes->type = cudaMemoryTypeUnregistered;
    attributes->device = -2;
    return cudaSuccess;
  }
  return shim_status;
}

cudaError_t MemPoolSetAccess(cudaMemPool_t memPool, const struct cudaMemAccessDesc *descList, size_t count) {
  cudaError_t shim_status = $CALL;
  for (size_t i = 1; i < count && descList && shim_status == cudaSuccess; i++) {
    shim_status = cudaMemPoolSetAccess(memPool, descList + i, 1);
  }
  return shim_status;
}
