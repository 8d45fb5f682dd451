/* Compiled against NVIDIA's headers. Each struct has a canary after it. */
#include <assert.h>
#include <cuda_runtime_api.h>
#include <string.h>

#define GUARDED(type, name)    \
  struct {                     \
    struct type value;         \
    unsigned char canary[256]; \
  } name;                      \
  memset(&name, 0xa5, sizeof name)

static int is_alive(const unsigned char *canary) { return canary[0] == 0xa5 && !memcmp(canary, canary + 1, 255); }

int main(void) {
  GUARDED(cudaDeviceProp, device);
  assert(cudaGetDeviceProperties(&device.value, 2) == cudaSuccess && is_alive(device.canary));
  assert(!strcmp(device.value.name, "gfx") && device.value.multiProcessorCount == 50 && device.value.managedMemory == 1);

  GUARDED(cudaFuncAttributes, kernel);
  assert(cudaFuncGetAttributes(&kernel.value, &device) == cudaSuccess && is_alive(kernel.canary));
  assert(kernel.value.numRegs == 24);

  GUARDED(cudaPointerAttributes, pointer);
  assert(cudaPointerGetAttributes(&pointer.value, &device) == cudaSuccess && is_alive(pointer.canary));
  assert(pointer.value.type == cudaMemoryTypeDevice && pointer.value.devicePointer == &device);
  return 0;
}
