/* Memory and its attributes. */
#include <cuda.h>

#define $CALL CUDA_SUCCESS

CUresult MemSetAccess(CUdeviceptr ptr, size_t size, const CUmemAccessDesc *desc, size_t count) {
  CUresult shim_status = $CALL;
  for (size_t i = 1; i < count && desc && shim_status == CUDA_SUCCESS; i++) {
    shim_status = cuMemSetAccess(ptr, size, desc + i, 1);
  }
  return shim_status;
}

CUresult MemPoolSetAccess(CUmemoryPool pool, const CUmemAccessDesc *map, size_t count) {
  CUresult shim_status = $CALL;
  for (size_t i = 1; i < count && map && shim_status == CUDA_SUCCESS; i++) {
    shim_status = cuMemPoolSetAccess(pool, map + i, 1);
  }
  return shim_status;
}

CUresult PointerGetAttribute(void *data, CUpointer_attribute attribute, CUdeviceptr ptr) {
  CUresult shim_status = $CALL;
  if (shim_status == CUDA_SUCCESS && data && attribute == CU_POINTER_ATTRIBUTE_MEMORY_TYPE) {
    unsigned int *kind = (unsigned int *)data;
    if (*kind != hipMemoryTypeHost && *kind != hipMemoryTypeDevice) return CUDA_ERROR_NOT_SUPPORTED;
    hipPointerAttribute_t all;
    const int is_host = *kind == hipMemoryTypeHost &&
        !(hipPointerGetAttributes(&all, (const void *)(uintptr_t)ptr) == hipSuccess && all.isManaged);
    *kind = is_host ? CU_MEMORYTYPE_HOST : CU_MEMORYTYPE_DEVICE;
  }
  return shim_status;
}
