#define __CUDA_FP16_H__

#ifdef __cplusplus
extern "C++" {
/* As HIP source, the types come from hipshim_hip_fp16.h. What HIP gives a host compiler has no
 * arithmetic, and cannot be made from an integer. */
#ifndef __HIP__
#ifndef HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H
/* Take the place of HIP's header. The names stay real, so that functions on them link with HIP source. */
#define HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H
struct __half_raw {
  unsigned short x;
};
typedef hipshim_float16_storage<__half_raw> hipshim_half_storage;
#else
/* HIP's header came first and has the names. Its class becomes the base, so that HIP's functions take pointers to ours. */
typedef __half hipshim_half_storage;
#define __half hipshim_half
#define __half2 hipshim_half2
#define __half2_raw hipshim_half2_raw
#define __half2float hipshim_half2float
#define __float2half hipshim_float2half
#define __float2half_rn hipshim_float2half_rn
#define __float2half_rz hipshim_float2half_rz
#define __float2half_ru hipshim_float2half_ru
#define __float2half_rd hipshim_float2half_rd
#define __float2half2_rn hipshim_float2half2_rn
#define __floats2half2_rn hipshim_floats2half2_rn
#define half hipshim_half_alias
#define half2 hipshim_half2_alias
#endif

struct alignas(4) __half2_raw {
  unsigned short x, y;
};
struct __half : hipshim_float16<__half, hipshim_binary16, __half_raw, hipshim_half_storage>
#ifndef __CUDA_NO_HALF_OPERATORS__
  , hipshim_scalar_operators<__half>
#endif
{
  using hipshim_float16::hipshim_float16;
};
struct __half2 : hipshim_float16_pair<__half2, __half, __half2_raw>
#ifndef __CUDA_NO_HALF2_OPERATORS__
  , hipshim_pair_operators<__half2>
#endif
{
  using hipshim_float16_pair::hipshim_float16_pair;
};
HIPSHIM_FLOAT16_CONVERSIONS(half, __half, __half2)

#elif defined(__NVCC__) && defined(__HIP_NO_HALF_OPERATORS__)
/* HIP has one switch where CUDA has two, and the program may have undefined CUDA's by now. */
#ifndef __CUDA_NO_HALF_OPERATORS__
HIPSHIM_FLOAT16_OPERATORS(, __half, __float2half(1), __hdiv, , )
#endif
#ifndef __CUDA_NO_HALF2_OPERATORS__
HIPSHIM_FLOAT16_OPERATORS(, __half2, __float2half2_rn(1), __h2div, b, 2)
#endif
#elif defined(__NVCC__) && (defined(__CUDA_NO_HALF_OPERATORS__) || defined(__CUDA_NO_HALF2_OPERATORS__))
#error "hipshim: the operators are declared already; define __CUDA_NO_HALF_OPERATORS__ and its kin with -D"
#endif

#ifndef CUDA_NO_HALF
typedef __half half;
typedef __half2 half2;
#endif

typedef __half __nv_half, nv_half;
typedef __half2 __nv_half2, nv_half2;
typedef __half_raw __nv_half_raw;
typedef __half2_raw __nv_half2_raw;
}

/* HIP source gets the corrections that `hipshim nvcc` makes. A binding's single header comes without them. */
#if defined(__HIP__) && __has_include(<hipshim/float16_arithmetic.h>)
#if HIP_VERSION >= 50700000
#include <hipshim/float16_arithmetic.h>
#include <hipshim/float16_conversions.h>
#endif
#endif

#define CUDART_ZERO_FP16 __ushort_as_half(0x0000)
#define CUDART_NEG_ZERO_FP16 __ushort_as_half(0x8000)
#define CUDART_MIN_DENORM_FP16 __ushort_as_half(0x0001)
#define CUDART_ONE_FP16 __ushort_as_half(0x3c00)
#define CUDART_MAX_NORMAL_FP16 __ushort_as_half(0x7bff)
#define CUDART_INF_FP16 __ushort_as_half(0x7c00)
#define CUDART_NAN_FP16 __ushort_as_half(0x7fff)
#endif
