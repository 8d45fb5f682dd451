#define __CUDA_FP16_H__

/* HIP's __half has CUDA's name and bits. On a host compiler it is in one small file of its own,
 * and taking only that saves reading much of the C++ library. */
#if defined(__cplusplus) && !defined(__HIP__) && __has_include(<hip/amd_detail/hip_fp16_gcc.h>)
#include <hip/amd_detail/hip_fp16_gcc.h>
#elif defined(__cplusplus) && __has_include(<hip/hip_fp16.h>)
#include <hip/hip_fp16.h>
#elif defined(__cplusplus)
struct __half {
  unsigned short bits;
};
#endif
