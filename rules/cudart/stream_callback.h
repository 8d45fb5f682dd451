static inline void hipshim_run_stream_callback(hipStream_t stream, hipError_t status, void *closure);
HIPSHIM_TRAMPOLINE(hipshim_run_stream_callback, cudaStreamCallback_t, cudaStream_t, hipshim_from_hipError)
