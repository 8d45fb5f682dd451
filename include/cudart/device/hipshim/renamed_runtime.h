/* HIP's runtime, with the names that the shim declares anew moved aside. Programs give these names to their own
 * variables and functions too, so the macros cannot stay. */
#include <hipshim/device_base.h>

#ifdef HIP_INCLUDE_HIP_HIP_RUNTIME_H
#error "hipshim_nvcc.h must come before hip/hip_runtime.h"
#endif

#define threadIdx hipshim_hip_threadIdx
#define blockIdx hipshim_hip_blockIdx
#define blockDim hipshim_hip_blockDim
#define gridDim hipshim_hip_gridDim
#define warpSize hipshim_hip_warpSize
#define atomicAdd hipshim_hip_atomicAdd
#define atomicSub hipshim_hip_atomicSub
#define atomicExch hipshim_hip_atomicExch
#define atomicMin hipshim_hip_atomicMin
#define atomicMax hipshim_hip_atomicMax
#define atomicCAS hipshim_hip_atomicCAS
#include <hip/hip_runtime.h>
#undef threadIdx
#undef blockIdx
#undef blockDim
#undef gridDim
#undef warpSize
#undef atomicAdd
#undef atomicSub
#undef atomicExch
#undef atomicMin
#undef atomicMax
#undef atomicCAS
