/* Prints the compute capability as each call tells it, on a HIP that answers with AMD's numbers. */
#include <cuda.h>
#include <cuda_runtime_api.h>
#include <stdio.h>

hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) { return properties->major = 11, hipSuccess; }
hipError_t hipDeviceComputeCapability(int *major, int *minor, hipDevice_t device) { return *major = 11, *minor = 0, hipSuccess; }
hipError_t hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute, int device) {
  return *value = attribute == hipDeviceAttributeComputeCapabilityMinor ? 0 : 11, hipSuccess;
}
hipError_t hipFuncGetAttributes(struct hipFuncAttributes *attributes, const void *kernel) {
  return attributes->ptxVersion = attributes->binaryVersion = 110, hipSuccess;
}
hipError_t hipGetFuncBySymbol(hipFunction_t *function, const void *kernel) { return *function = (hipFunction_t)kernel, hipSuccess; }
hipError_t hipFuncGetAttribute(int *value, hipFunction_attribute attribute, hipFunction_t function) { return *value = 110, hipSuccess; }

void print_device(void) {
  struct cudaDeviceProp properties;
  int runtime[2], driver[2], old[2];
  cudaGetDeviceProperties(&properties, 0);
  cudaDeviceGetAttribute(runtime, cudaDevAttrComputeCapabilityMajor, 0);
  cudaDeviceGetAttribute(runtime + 1, cudaDevAttrComputeCapabilityMinor, 0);
  cuDeviceGetAttribute(driver, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 0);
  cuDeviceGetAttribute(driver + 1, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, 0);
  cuDeviceComputeCapability(old, old + 1, 0);
  printf("%d.%d %d.%d %d.%d %d.%d\n", properties.major, properties.minor, runtime[0], runtime[1], driver[0], driver[1], old[0], old[1]);
}

void print_kernel(const void *kernel) {
  struct cudaFuncAttributes attributes;
  cudaFunction_t function;
  int from_driver;
  cudaFuncGetAttributes(&attributes, kernel);
  cudaGetFuncBySymbol(&function, kernel);
  cuFuncGetAttribute(&from_driver, CU_FUNC_ATTRIBUTE_BINARY_VERSION, function);
  printf("%d %d %d\n", attributes.ptxVersion, attributes.binaryVersion, from_driver);
}
