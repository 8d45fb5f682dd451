/* HIP's name for the legacy stream is new in ROCm 6.3, and even then some calls crash on it or take it for the
 * thread's stream. The null stream is the legacy one in every release. */
static inline hipStream_t hipshim_library_stream(hipStream_t stream) {
  return (uintptr_t)stream == 1 ? (hipStream_t)0 : stream;
}

/* In the runtime and the driver, the caller's build decides what a null stream is. */
static inline hipStream_t hipshim_stream(hipStream_t stream) {
#if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) || defined(HIP_API_PER_THREAD_DEFAULT_STREAM)
  if (!stream) return hipStreamPerThread;
#endif
  return hipshim_library_stream(stream);
}
