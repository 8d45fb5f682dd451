/* What nvcc gives a source file before its first line. */
#ifndef __HIP__
#error "this header is for code with kernels: compile it with `hipshim nvcc`"
#else
/* HIP's header for halves is read now, whether or not the program asks for it. cuda_fp16.h adds what these leave out. */
#define HIP_NO_HALF
#if (defined(__CUDA_NO_HALF_OPERATORS__) || defined(__CUDA_NO_HALF2_OPERATORS__)) && !defined(__HIP_NO_HALF_OPERATORS__)
#define __HIP_NO_HALF_OPERATORS__
#endif
#if defined(__CUDA_NO_HALF_CONVERSIONS__) && !defined(__HIP_NO_HALF_CONVERSIONS__)
#define __HIP_NO_HALF_CONVERSIONS__
#endif

/* HIP's other headers need these two. */
#include <hipshim/atomic_overloads.h>
#include <hipshim/builtin_variables.h>

#include <assert.h>
#include <cuda_runtime.h>
#include <math.h>
#include <stdio.h>
#include <time.h>

#include <hipshim/atomics.h>
#include <hipshim/float16_arithmetic.h>
#include <hipshim/float16_conversions.h>
#include <hipshim/float_intrinsics.h>
#include <hipshim/integer_intrinsics.h>
#include <hipshim/launch.h>
#include <hipshim/loads_and_stores.h>
#include <hipshim/min_max.h>
#include <hipshim/occupancy.h>
#include <hipshim/raw_halves.h>
#include <hipshim/simd_intrinsics.h>
#include <hipshim/surfaces.h>
#include <hipshim/textures.h>
#include <hipshim/warp.h>

/* HIP leaves these everyday names defined. */
#undef MASK1
#undef MASK2

/* CUDA's second bound counts blocks on a multiprocessor, and HIP's warps on an execution unit. It only guides the
 * use of registers, so it is dropped. A function picks the first, as a macro would cut `Size<A, B>::value` in two. */
namespace hipshim {
__host__ __device__ constexpr unsigned int most_threads(unsigned int threads, int = 0, int = 0) { return threads; }
}
#undef __launch_bounds__
#define __launch_bounds__(...) __attribute__((amdgpu_flat_work_group_size(1, ::hipshim::most_threads(__VA_ARGS__))))
#define __maxnreg__(...)
#define __grid_constant__
#define __builtin_align__(bytes) __align__(bytes)

HIPSHIM_ADDED void __trap() { __builtin_trap(); }
HIPSHIM_ADDED void __brkpt() { __builtin_debugtrap(); }
/* CUDA promises no more than twice the time. Each step sleeps for at most 64 cycles. */
HIPSHIM_ADDED void __nanosleep(unsigned int nanoseconds) {
  for (unsigned int steps = min(nanoseconds, 1000000u) / 64; steps; steps--) __builtin_amdgcn_s_sleep(1);
}

/* These come last: HIP's headers would take them for NVIDIA's platform. */
#define __CUDACC__ 1
#define __NVCC__ 1
#include <hipshim/architecture.h>
#endif
