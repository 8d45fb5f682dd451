#include <stdlib.h>

struct hipshim_driver_callback {
  CUstreamCallback function;
  void *data;
};

/* HIP calls this once, with its own status. */
static inline void hipshim_run_driver_callback(hipStream_t stream, hipError_t status, void *closure) {
  struct hipshim_driver_callback callback = *(struct hipshim_driver_callback *)closure;
  free(closure);
  callback.function((CUstream)stream, hipshim_cuda_from_hipError(status), callback.data);
}
