/* HIP's own macros for per-thread default streams leave out most of the driver's functions. */
static inline CUstream hipshim_stream(CUstream stream) {
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
  if (!stream) return (CUstream)hipStreamPerThread;
#endif
  return stream;
}
