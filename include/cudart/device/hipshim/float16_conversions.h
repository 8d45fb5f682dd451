/* The named conversions of HIP's half and bfloat16. HIP's own ignore the rounding mode in their names, do not
 * saturate, and deal in HIP's float2. */
#include <hipshim_bfloat16.h>
#include <hipshim/device_base.h>

namespace hipshim {
template <class Number> HIPSHIM_INLINE __half to_half(Number value, cudaRoundMode mode) {
  if (mode == cudaRoundNearest) return hipshim_bit_cast<__half>((_Float16)value); /* The hardware's way. */
  return hipshim_bit_cast<__half>((unsigned short)hipshim_binary16::encode(hipshim_exact::of(value), mode, false));
}
template <class Number> HIPSHIM_INLINE __nv_bfloat16 to_bfloat16(Number value, cudaRoundMode mode) {
  return hipshim_bit_cast<__nv_bfloat16>((unsigned short)hipshim_bfloat16::encode(hipshim_exact::of(value), mode, false));
}
}

#define HIPSHIM_CONVERSION(To, name, From, result) HIPSHIM_INLINE To name(From a) HIPSHIM_PREFERRED { return result; }
#define HIPSHIM_DIRECTED_FROM(stem, T, name, Number)                                                 \
  HIPSHIM_CONVERSION(T, __##name##2##stem##_rz, Number, hipshim::to_##stem(a, cudaRoundZero))   \
  HIPSHIM_CONVERSION(T, __##name##2##stem##_ru, Number, hipshim::to_##stem(a, cudaRoundPosInf)) \
  HIPSHIM_CONVERSION(T, __##name##2##stem##_rd, Number, hipshim::to_##stem(a, cudaRoundMinInf))
#define HIPSHIM_ROUNDED_TO(stem, T, name, Integer, round) \
  HIPSHIM_CONVERSION(Integer, __##stem##2##name, T, hipshim_truncate<Integer>(round(__##stem##2float(a))))
#define HIPSHIM_BOTH_WAYS(stem, T, name, Integer)                                                  \
  HIPSHIM_CONVERSION(T, __##name##2##stem##_rn, Integer, hipshim::to_##stem(a, cudaRoundNearest)) \
  HIPSHIM_DIRECTED_FROM(stem, T, name, Integer)                                                    \
  HIPSHIM_ROUNDED_TO(stem, T, name##_rn, Integer, __builtin_rintf)                                 \
  HIPSHIM_ROUNDED_TO(stem, T, name##_rz, Integer, )                                                \
  HIPSHIM_ROUNDED_TO(stem, T, name##_ru, Integer, __builtin_ceilf)                                 \
  HIPSHIM_ROUNDED_TO(stem, T, name##_rd, Integer, __builtin_floorf)
#define HIPSHIM_NAMED_CONVERSIONS(stem, T, Pair)                                                                 \
  HIPSHIM_BOTH_WAYS(stem, T, short, short)                                                                       \
  HIPSHIM_BOTH_WAYS(stem, T, ushort, unsigned short)                                                             \
  HIPSHIM_BOTH_WAYS(stem, T, int, int)                                                                           \
  HIPSHIM_BOTH_WAYS(stem, T, uint, unsigned int)                                                                 \
  HIPSHIM_BOTH_WAYS(stem, T, ll, long long)                                                                      \
  HIPSHIM_BOTH_WAYS(stem, T, ull, unsigned long long)                                                            \
  HIPSHIM_ROUNDED_TO(stem, T, char_rz, signed char, )                                                            \
  HIPSHIM_ROUNDED_TO(stem, T, uchar_rz, unsigned char, )                                                         \
  HIPSHIM_DIRECTED_FROM(stem, T, float, float)                                                                   \
  HIPSHIM_CONVERSION(T, __double2##stem, double, hipshim::to_##stem(a, cudaRoundNearest))                        \
  HIPSHIM_CONVERSION(Pair, __float22##stem##2_rn, float2, Pair(__float2##stem(a.x), __float2##stem(a.y)))        \
  HIPSHIM_INLINE float2 hipshim___##stem##22float2(Pair a) { return {__low2float(a), __high2float(a)}; }

/* Renamed, since ROCm's headers go on needing the one that returns HIP's float2. */
#define __half22float2 HIPSHIM_NAME(__half22float2)
HIPSHIM_NAMED_CONVERSIONS(half, __half, __half2)

#ifdef HIPSHIM_BFLOAT16_IS_HIPS
#define __bfloat1622float2 HIPSHIM_NAME(__bfloat1622float2)
HIPSHIM_NAMED_CONVERSIONS(bfloat16, __nv_bfloat16, __nv_bfloat162)
HIPSHIM_CONVERSION(__nv_bfloat16, __float2bfloat16_rn, float, __float2bfloat16(a))
HIPSHIM_CONVERSION(__nv_bfloat162, __float2bfloat162_rn, float, __bfloat162bfloat162(__float2bfloat16(a)))
HIPSHIM_INLINE __nv_bfloat162 __floats2bfloat162_rn(float x, float y) HIPSHIM_PREFERRED { return __float22bfloat162_rn(make_float2(x, y)); }
HIPSHIM_INLINE __nv_bfloat162 make_bfloat162(__nv_bfloat16 x, __nv_bfloat16 y) HIPSHIM_PREFERRED { return __nv_bfloat162(x, y); }
#endif
