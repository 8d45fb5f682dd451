#define __VECTOR_TYPES_H__

/* HIP's device headers rely on HIP's own vector types, so they must come before the macros below. */
#ifdef __HIP__
#undef CUDA_SUCCESS /* HIP makes it a macro for its own status, of another type. */
/* Before 6.2, HIP's bfloat16 is missing or has no conversions. Its operators cannot be switched off. */
#if HIP_VERSION >= 60200000 && !defined(__CUDA_NO_BFLOAT16_OPERATORS__) && !defined(__CUDA_NO_BFLOAT162_OPERATORS__)
#define HIPSHIM_BFLOAT16_IS_HIPS
#include <hip/hip_bf16.h>
#include <hip/hip_fp8.h>
#endif
#endif

/* HIP's vectors bring element-wise operators, and CUDA's have none. A program's own operator* on
 * complex numbers would be ambiguous beside HIP's, or lose to it in silence. So from here on the
 * names mean plain structs. HIP has no _16a and _32a forms, which therefore keep their names.
 * hipshim/hip_names_begin.inc redefines the first two macros, to give the names back to ROCm's headers. */
#define HIPSHIM_NAME(name) hipshim_##name
#define HIPSHIM_MAKER(name) make_hipshim_##name

#define char1 HIPSHIM_NAME(char1)
#define char2 HIPSHIM_NAME(char2)
#define char3 HIPSHIM_NAME(char3)
#define char4 HIPSHIM_NAME(char4)
#define uchar1 HIPSHIM_NAME(uchar1)
#define uchar2 HIPSHIM_NAME(uchar2)
#define uchar3 HIPSHIM_NAME(uchar3)
#define uchar4 HIPSHIM_NAME(uchar4)
#define short1 HIPSHIM_NAME(short1)
#define short2 HIPSHIM_NAME(short2)
#define short3 HIPSHIM_NAME(short3)
#define short4 HIPSHIM_NAME(short4)
#define ushort1 HIPSHIM_NAME(ushort1)
#define ushort2 HIPSHIM_NAME(ushort2)
#define ushort3 HIPSHIM_NAME(ushort3)
#define ushort4 HIPSHIM_NAME(ushort4)
#define int1 HIPSHIM_NAME(int1)
#define int2 HIPSHIM_NAME(int2)
#define int3 HIPSHIM_NAME(int3)
#define int4 HIPSHIM_NAME(int4)
#define uint1 HIPSHIM_NAME(uint1)
#define uint2 HIPSHIM_NAME(uint2)
#define uint3 HIPSHIM_NAME(uint3)
#define uint4 HIPSHIM_NAME(uint4)
#define long1 HIPSHIM_NAME(long1)
#define long2 HIPSHIM_NAME(long2)
#define long3 HIPSHIM_NAME(long3)
#define long4 HIPSHIM_NAME(long4)
#define ulong1 HIPSHIM_NAME(ulong1)
#define ulong2 HIPSHIM_NAME(ulong2)
#define ulong3 HIPSHIM_NAME(ulong3)
#define ulong4 HIPSHIM_NAME(ulong4)
#define longlong1 HIPSHIM_NAME(longlong1)
#define longlong2 HIPSHIM_NAME(longlong2)
#define longlong3 HIPSHIM_NAME(longlong3)
#define longlong4 HIPSHIM_NAME(longlong4)
#define ulonglong1 HIPSHIM_NAME(ulonglong1)
#define ulonglong2 HIPSHIM_NAME(ulonglong2)
#define ulonglong3 HIPSHIM_NAME(ulonglong3)
#define ulonglong4 HIPSHIM_NAME(ulonglong4)
#define float1 HIPSHIM_NAME(float1)
#define float2 HIPSHIM_NAME(float2)
#define float3 HIPSHIM_NAME(float3)
#define float4 HIPSHIM_NAME(float4)
#define double1 HIPSHIM_NAME(double1)
#define double2 HIPSHIM_NAME(double2)
#define double3 HIPSHIM_NAME(double3)
#define double4 HIPSHIM_NAME(double4)

#define make_char1 HIPSHIM_MAKER(char1)
#define make_char2 HIPSHIM_MAKER(char2)
#define make_char3 HIPSHIM_MAKER(char3)
#define make_char4 HIPSHIM_MAKER(char4)
#define make_uchar1 HIPSHIM_MAKER(uchar1)
#define make_uchar2 HIPSHIM_MAKER(uchar2)
#define make_uchar3 HIPSHIM_MAKER(uchar3)
#define make_uchar4 HIPSHIM_MAKER(uchar4)
#define make_short1 HIPSHIM_MAKER(short1)
#define make_short2 HIPSHIM_MAKER(short2)
#define make_short3 HIPSHIM_MAKER(short3)
#define make_short4 HIPSHIM_MAKER(short4)
#define make_ushort1 HIPSHIM_MAKER(ushort1)
#define make_ushort2 HIPSHIM_MAKER(ushort2)
#define make_ushort3 HIPSHIM_MAKER(ushort3)
#define make_ushort4 HIPSHIM_MAKER(ushort4)
#define make_int1 HIPSHIM_MAKER(int1)
#define make_int2 HIPSHIM_MAKER(int2)
#define make_int3 HIPSHIM_MAKER(int3)
#define make_int4 HIPSHIM_MAKER(int4)
#define make_uint1 HIPSHIM_MAKER(uint1)
#define make_uint2 HIPSHIM_MAKER(uint2)
#define make_uint3 HIPSHIM_MAKER(uint3)
#define make_uint4 HIPSHIM_MAKER(uint4)
#define make_long1 HIPSHIM_MAKER(long1)
#define make_long2 HIPSHIM_MAKER(long2)
#define make_long3 HIPSHIM_MAKER(long3)
#define make_long4 HIPSHIM_MAKER(long4)
#define make_ulong1 HIPSHIM_MAKER(ulong1)
#define make_ulong2 HIPSHIM_MAKER(ulong2)
#define make_ulong3 HIPSHIM_MAKER(ulong3)
#define make_ulong4 HIPSHIM_MAKER(ulong4)
#define make_longlong1 HIPSHIM_MAKER(longlong1)
#define make_longlong2 HIPSHIM_MAKER(longlong2)
#define make_longlong3 HIPSHIM_MAKER(longlong3)
#define make_longlong4 HIPSHIM_MAKER(longlong4)
#define make_ulonglong1 HIPSHIM_MAKER(ulonglong1)
#define make_ulonglong2 HIPSHIM_MAKER(ulonglong2)
#define make_ulonglong3 HIPSHIM_MAKER(ulonglong3)
#define make_ulonglong4 HIPSHIM_MAKER(ulonglong4)
#define make_float1 HIPSHIM_MAKER(float1)
#define make_float2 HIPSHIM_MAKER(float2)
#define make_float3 HIPSHIM_MAKER(float3)
#define make_float4 HIPSHIM_MAKER(float4)
#define make_double1 HIPSHIM_MAKER(double1)
#define make_double2 HIPSHIM_MAKER(double2)
#define make_double3 HIPSHIM_MAKER(double3)
#define make_double4 HIPSHIM_MAKER(double4)

#define HIPSHIM_VECTOR(name, T, alignment, methods, parameters, ...) \
  typedef struct __attribute__((__aligned__(alignment))) name {      \
    T __VA_ARGS__;                                                   \
    methods                                                          \
  } name;                                                            \
  __host__ __device__ static inline name make_##name parameters {    \
    name vector = {__VA_ARGS__};                                     \
    return vector;                                                   \
  }
#define HIPSHIM_VECTOR4(name, T, alignment) HIPSHIM_VECTOR(name, T, alignment, , (T x, T y, T z, T w), x, y, z, w)
#define HIPSHIM_VECTORS(stem, T, methods_of_3)                                            \
  HIPSHIM_VECTOR(hipshim_##stem##1, T, sizeof(T), , (T x), x)                             \
  HIPSHIM_VECTOR(hipshim_##stem##2, T, 2 * sizeof(T), , (T x, T y), x, y)                 \
  HIPSHIM_VECTOR(hipshim_##stem##3, T, sizeof(T), methods_of_3, (T x, T y, T z), x, y, z) \
  HIPSHIM_VECTOR4(hipshim_##stem##4, T, sizeof(T) < 4 ? 4 * sizeof(T) : 16)
#define HIPSHIM_WIDE_VECTORS(stem, T) \
  HIPSHIM_VECTORS(stem, T, )          \
  HIPSHIM_VECTOR4(stem##4_16a, T, 16) \
  HIPSHIM_VECTOR4(stem##4_32a, T, 32)
HIPSHIM_VECTORS(char, signed char, )
HIPSHIM_VECTORS(uchar, unsigned char, )
HIPSHIM_VECTORS(short, short, )
HIPSHIM_VECTORS(ushort, unsigned short, )
HIPSHIM_VECTORS(int, int, )
#ifdef __HIP__
HIPSHIM_VECTORS(uint, unsigned int, __host__ __device__ constexpr operator dim3() const { return dim3(x, y, z); })
#else
HIPSHIM_VECTORS(uint, unsigned int, )
#endif
HIPSHIM_VECTORS(float, float, )
HIPSHIM_WIDE_VECTORS(long, long)
HIPSHIM_WIDE_VECTORS(ulong, unsigned long)
HIPSHIM_WIDE_VECTORS(longlong, long long)
HIPSHIM_WIDE_VECTORS(ulonglong, unsigned long long)
HIPSHIM_WIDE_VECTORS(double, double)
#undef HIPSHIM_WIDE_VECTORS
#undef HIPSHIM_VECTORS
#undef HIPSHIM_VECTOR4
#undef HIPSHIM_VECTOR
