/* The part of HIP that caller.c reaches. */
#define __HIP_PLATFORM_AMD__
#include <hip/hip_runtime_api.h>
#include <string.h>

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
  memset(properties, 0, sizeof *properties);
  strcpy(properties->name, "gfx");
  properties->clockRate = 2500;
  properties->multiProcessorCount = 48 + device;
  properties->managedMemory = 1;
  return hipSuccess;
}

hipError_t hipFuncGetAttributes(hipFuncAttributes *attributes, const void *kernel) {
  memset(attributes, 0, sizeof *attributes);
  attributes->numRegs = 24;
  return kernel ? hipSuccess : hipErrorInvalidValue;
}

hipError_t hipPointerGetAttributes(hipPointerAttribute_t *attributes, const void *pointer) {
  memset(attributes, 0, sizeof *attributes);
  attributes->type = hipMemoryTypeDevice;
  attributes->devicePointer = (void *)pointer;
  return hipSuccess;
}
