#include <stdlib.h>

struct hipshim_stream_callback {
  cudaStreamCallback_t function;
  cudaStream_t stream;
  void *data;
};

/* HIP calls this once, with its own stream and status. */
static inline void hipshim_run_stream_callback(hipStream_t stream, hipError_t status, void *closure) {
  struct hipshim_stream_callback callback = *(struct hipshim_stream_callback *)closure;
  (void)stream;
  free(closure);
  callback.function(callback.stream, hipshim_from_hipError(status), callback.data);
}
