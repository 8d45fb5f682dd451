/* Programs declare the stream type themselves, to keep CUDA out of their headers. */
#define CUstream_st ihipStream_t

#define cudaStreamLegacy ((cudaStream_t)1)
#define cudaStreamPerThread ((cudaStream_t)2)
#define cudaCpuDeviceId (-1)
#define cudaInvalidDeviceId (-2)

#define CUDARTAPI
#define CUDART_CB
#ifndef __align__
#define __align__(bytes) __attribute__((__aligned__(bytes)))
#endif
