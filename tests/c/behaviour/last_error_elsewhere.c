#include <cuda_runtime_api.h>

cudaError_t refuse_elsewhere(void) { return cudaDeviceGetNvSciSyncAttributes(NULL, 0, 0); }
