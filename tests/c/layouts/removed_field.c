/* CUDA 13 has no clockRate. */
#include <cuda_runtime_api.h>

int main(void) {
  struct cudaDeviceProp device;
  return cudaGetDeviceProperties(&device, 0) != cudaSuccess || device.clockRate != 2500;
}
