/* The occupancy templates that cuda_runtime.h leaves out, since only code with kernels has a use for them. */
#include <cuda_runtime.h>

template <class Kernel, class SharedBytes>
static inline cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(int *grid_size, int *block_size, Kernel kernel,
                                                                                  SharedBytes shared, int limit = 0, unsigned int flags = 0) {
  const hipError_t status = hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(grid_size, block_size, kernel, shared, limit, flags);
  return hipshim_keep_error(hipshim_from_hipError(status));
}
template <class Kernel, class SharedBytes>
static inline cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int *grid_size, int *block_size, Kernel kernel,
                                                                         SharedBytes shared, int limit = 0) {
  return cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(grid_size, block_size, kernel, shared, limit);
}
template <class Kernel>
static inline cudaError_t cudaOccupancyMaxPotentialBlockSizeWithFlags(int *grid_size, int *block_size, Kernel kernel, size_t shared = 0,
                                                                      int limit = 0, unsigned int flags = 0) {
  return cudaOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(grid_size, block_size, kernel, [=](int) { return shared; }, limit, flags);
}
