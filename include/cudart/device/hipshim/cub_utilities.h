/* CUB's operators, iterators, small types and allocator. */
#include <stdio.h>

#define CUB_PTX_WARP_THREADS 32
#define CUB_MIN(a, b) ((b) < (a) ? (b) : (a))
#define CUB_MAX(a, b) ((a) < (b) ? (b) : (a))
#define CubDebug(status) ::cub::Debug((cudaError_t)(status), __FILE__, __LINE__)
#define CubDebugExit(status) if (CubDebug(status)) { exit(1); }

namespace cub {
using hipcub::ArgMax, hipcub::ArgMin, hipcub::Difference, hipcub::Division, hipcub::Equality, hipcub::Inequality,
    hipcub::InequalityWrapper, hipcub::Max, hipcub::Min, hipcub::ReduceByKeyOp, hipcub::ReduceBySegmentOp, hipcub::Sum;
using hipcub::ArgIndexInputIterator, hipcub::CacheModifiedInputIterator, hipcub::CacheModifiedOutputIterator,
    hipcub::ConstantInputIterator, hipcub::CountingInputIterator, hipcub::DiscardOutputIterator,
    hipcub::TransformInputIterator;
using hipcub::DoubleBuffer, hipcub::FutureValue, hipcub::Int2Type, hipcub::KeyValuePair, hipcub::Log2, hipcub::NullType,
    hipcub::NumericTraits, hipcub::PowerOfTwo, hipcub::Traits, hipcub::Uninitialized;
using hipcub::CacheLoadModifier, hipcub::LOAD_DEFAULT, hipcub::LOAD_CA, hipcub::LOAD_CG, hipcub::LOAD_CS,
    hipcub::LOAD_CV, hipcub::LOAD_LDG, hipcub::LOAD_VOLATILE, hipcub::ThreadLoad;
using hipcub::CacheStoreModifier, hipcub::STORE_DEFAULT, hipcub::STORE_WB, hipcub::STORE_CG, hipcub::STORE_CS,
    hipcub::STORE_WT, hipcub::STORE_VOLATILE, hipcub::ThreadStore;

inline cudaError_t Debug(cudaError_t status, [[maybe_unused]] const char *file, [[maybe_unused]] int line) {
#ifdef CUB_STDERR
  if (status) fprintf(stderr, "%s:%d: CUDA error %d: %s\n", file, line, int(status), cudaGetErrorString(status));
#endif
  return status;
}

class CachingDeviceAllocator : hipcub::CachingDeviceAllocator {
  typedef hipcub::CachingDeviceAllocator Hip;

public:
  using Hip::Hip;
  cudaError_t DeviceAllocate(void **pointer, size_t bytes, cudaStream_t stream = 0) {
    return hipshim_from_hipError(Hip::DeviceAllocate(pointer, bytes, stream));
  }
  cudaError_t DeviceAllocate(int device, void **pointer, size_t bytes, cudaStream_t stream = 0) {
    return hipshim_from_hipError(Hip::DeviceAllocate(device, pointer, bytes, stream));
  }
  cudaError_t DeviceFree(void *pointer) { return hipshim_from_hipError(Hip::DeviceFree(pointer)); }
  cudaError_t DeviceFree(int device, void *pointer) { return hipshim_from_hipError(Hip::DeviceFree(device, pointer)); }
  cudaError_t FreeAllCached() { return hipshim_from_hipError(Hip::FreeAllCached()); }
  cudaError_t SetMaxCachedBytes(size_t bytes) { return hipshim_from_hipError(Hip::SetMaxCachedBytes(bytes)); }
};
}
