/* HIP's own macros for per-thread default streams leave out many functions. */
#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define HIPSHIM_PER_THREAD(stream) ((stream) = (stream) ? (stream) : (__typeof__(stream))hipStreamPerThread)
#else
#define HIPSHIM_PER_THREAD(stream) ((void)0)
#endif
