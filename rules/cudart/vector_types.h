#define __VECTOR_TYPES_H__

/* HIP's device headers rely on HIP's own vector types, so they must come before the macros below. */
#ifdef __HIP__
#include <hip/hip_runtime.h>
#include <hip/hip_fp16.h>
#endif

/* HIP's float2 and double2 bring element-wise operators, and CUDA's have none. A program's own
 * operator* on complex numbers would be ambiguous beside HIP's, or lose to it in silence. So from
 * here on the two names mean plain structs. */
#define HIPSHIM_VECTOR2(T)                                                           \
  typedef struct __attribute__((__aligned__(2 * sizeof(T)))) hipshim_##T##2 {        \
    T x, y;                                                                          \
  } hipshim_##T##2;                                                                  \
  __host__ __device__ static inline hipshim_##T##2 hipshim_make_##T##2(T x, T y) {   \
    hipshim_##T##2 vector = {x, y};                                                  \
    return vector;                                                                   \
  }
HIPSHIM_VECTOR2(float)
HIPSHIM_VECTOR2(double)
#undef HIPSHIM_VECTOR2

#define float2 hipshim_float2
#define double2 hipshim_double2
#define make_float2 hipshim_make_float2
#define make_double2 hipshim_make_double2
