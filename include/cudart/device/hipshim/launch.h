/* A launch with chevrons goes to HIP directly. This gives it the shim's streams and last error. */
#include <cuda_runtime_api.h>

namespace hipshim {
/* A temporary, which lives from before a launch until after it. From ROCm 7.0 HIP keeps an error by itself, and is asked
 * only to tell which of two came last. */
struct LaunchWatch {
  LaunchWatch() {
    if (HIPSHIM_HIP >= 70000 && hipshim_last_error) (void)hipGetLastError();
  }
  ~LaunchWatch() {
    if (HIPSHIM_HIP < 70000 || hipshim_last_error) hipshim_keep_error(hipshim_from_hipError(hipPeekAtLastError()));
  }
};
}

static inline hipError_t hipshim_push_configuration(dim3 grid, dim3 block, size_t shared, hipStream_t stream) {
  return __hipPushCallConfiguration(grid, block, shared, hipshim_stream(stream));
}

/* clang hands the chevrons' arguments to the last function of this name. */
static inline hipError_t __hipPushCallConfiguration(dim3 grid, dim3 block, size_t shared = 0, hipStream_t stream = 0,
                                                    const hipshim::LaunchWatch & = hipshim::LaunchWatch()) {
  return hipshim_push_configuration(grid, block, shared, stream);
}
