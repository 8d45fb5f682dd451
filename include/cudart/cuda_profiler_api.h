#define __CUDA_PROFILER_API_H__

/* Both do nothing, and succeed, unless NVIDIA's profiler is attached. HIP's twins always fail. */
static inline cudaError_t cudaProfilerStart(void) { return cudaSuccess; }
static inline cudaError_t cudaProfilerStop(void) { return cudaSuccess; }
