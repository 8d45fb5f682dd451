static inline void hipshim_run_driver_callback(hipStream_t stream, hipError_t status, void *closure);
HIPSHIM_TRAMPOLINE(hipshim_run_driver_callback, CUstreamCallback, CUstream, hipshim_cuda_from_hipError)
