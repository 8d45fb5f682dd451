#include <stdlib.h>

struct hipshim_stream_callback {
  cudaStreamCallback_t function;
  void *data;
};

/* HIP calls this once, with its own status. */
static inline void hipshim_run_stream_callback(hipStream_t stream, hipError_t status, void *closure) {
  struct hipshim_stream_callback callback = *(struct hipshim_stream_callback *)closure;
  free(closure);
  callback.function((cudaStream_t)stream, hipshim_from_hipError(status), callback.data);
}
