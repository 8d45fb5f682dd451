#include <stdlib.h>

struct hipshim_driver_callback {
  CUstreamCallback function;
  CUstream stream;
  void *data;
};

/* HIP calls this once, with its own stream and status. */
static inline void hipshim_run_driver_callback(hipStream_t stream, hipError_t status, void *closure) {
  struct hipshim_driver_callback callback = *(struct hipshim_driver_callback *)closure;
  (void)stream;
  free(closure);
  callback.function(callback.stream, hipshim_cuda_from_hipError(status), callback.data);
}
