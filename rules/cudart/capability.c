/* What a device or a kernel says of itself. */
#include <cuda_runtime_api.h>

#define $CALL cudaSuccess

cudaError_t DeviceGetAttribute(int *value, enum cudaDeviceAttr attr, int device) {
  cudaError_t shim_status = $CALL;
  if (shim_status == cudaSuccess && attr == cudaDevAttrComputeCapabilityMajor) hipshim_present_device(value, NULL);
  if (shim_status == cudaSuccess && attr == cudaDevAttrComputeCapabilityMinor) hipshim_present_device(NULL, value);
  return shim_status;
}

cudaError_t FuncGetAttributes(struct cudaFuncAttributes *attr, const void *func, hipFuncAttributes hip_attr) {
  cudaError_t shim_status = $CALL;
  if (shim_status == cudaSuccess) {
    hipshim_present_version(&hip_attr.ptxVersion, hipshim_version_of_kernel(func));
    hipshim_present_version(&hip_attr.binaryVersion, hipshim_version_of_kernel(func));
  }
  return shim_status;
}

cudaError_t GetFuncBySymbol(cudaFunction_t *functionPtr, const void *symbolPtr) {
  cudaError_t shim_status = $CALL;
  if (shim_status == cudaSuccess && functionPtr && !hipshim_note_version(*functionPtr, hipshim_version_of_kernel(symbolPtr))) {
    return cudaErrorMemoryAllocation;
  }
  return shim_status;
}

cudaError_t GetDeviceProperties(struct cudaDeviceProp *prop, int device, hipDeviceProp_t hip_prop) {
  cudaError_t shim_status = $CALL;
  hipshim_present_device(&hip_prop.major, &hip_prop.minor);
  if (!hip_prop.sharedMemPerBlockOptin) hip_prop.sharedMemPerBlockOptin = hip_prop.sharedMemPerBlock;
  if (!hip_prop.unifiedAddressing) hip_prop.unifiedAddressing = 1;
  return shim_status;
}
