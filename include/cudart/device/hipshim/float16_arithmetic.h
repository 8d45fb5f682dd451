/* Comparisons and clamping for HIP's half and bfloat16. HIP's own differ from CUDA's on NaNs and on the signs of zeros
 * and infinities, and several of those on pairs misread the second half. */
#include <hipshim_bfloat16.h>
#include <hipshim/device_base.h>

namespace hipshim {
HIPSHIM_INLINE float widened(__half a) { return __half2float(a); }
HIPSHIM_INLINE float widened(__nv_bfloat16 a) { return __bfloat162float(a); }

/* A program may have switched the constructors from numbers off. */
template <class T> HIPSHIM_INLINE T one_if(bool holds) {
  const unsigned short one = std::is_same<T, __half>::value ? 0x3c00 : 0x3f80;
  return hipshim_bit_cast<T>((unsigned short)(holds ? one : 0));
}

/* Unlike `<`, it puts -0 below +0. */
template <class T> HIPSHIM_INLINE bool is_below(T a, T b) {
  return widened(a) < widened(b) || (hipshim_bit_cast<unsigned short>(a) == 0x8000 && !hipshim_bit_cast<unsigned short>(b));
}
}

#define HIPSHIM_OF_TWO(Result, name, T, result) HIPSHIM_INLINE Result name(T a, T b) HIPSHIM_PREFERRED { return result; }
#define HIPSHIM_ON(part, scalar) scalar(a.part, b.part)
#define HIPSHIM_ON_PAIRS(Pair, name, scalar) \
  HIPSHIM_OF_TWO(Pair, name, Pair, Pair(HIPSHIM_ON(x, scalar), HIPSHIM_ON(y, scalar)))

#define HIPSHIM_COMPARE(T, Pair, name, holds)                                                                      \
  HIPSHIM_INLINE bool __h##name(T a, T b) HIPSHIM_PREFERRED {                                                      \
    const float x = hipshim::widened(a), y = hipshim::widened(b);                                                  \
    return holds;                                                                                                  \
  }                                                                                                                \
  HIPSHIM_OF_TWO(Pair, __h##name##2, Pair,                                                                         \
                 Pair(hipshim::one_if<T>(HIPSHIM_ON(x, __h##name)), hipshim::one_if<T>(HIPSHIM_ON(y, __h##name)))) \
  HIPSHIM_OF_TWO(bool, __hb##name##2, Pair, HIPSHIM_ON(x, __h##name) && HIPSHIM_ON(y, __h##name))                  \
  HIPSHIM_OF_TWO(unsigned int, __h##name##2_mask, Pair,                                                            \
                 HIPSHIM_ON(x, __h##name) * 0xffffu | HIPSHIM_ON(y, __h##name) * 0xffff0000u)

#define HIPSHIM_EXTREME(T, Pair, name, suffix, takes_b)    \
  HIPSHIM_OF_TWO(T, __h##name##suffix, T, takes_b ? b : a) \
  HIPSHIM_ON_PAIRS(Pair, __h##name##2##suffix, __h##name##suffix)
#define HIPSHIM_SATURATING(T, Pair, name)                                       \
  HIPSHIM_OF_TWO(T, __h##name##_sat, T, hipshim::unit_clamped(__h##name(a, b))) \
  HIPSHIM_ON_PAIRS(Pair, __h##name##2_sat, __h##name##_sat)
#define HIPSHIM_FUSED(T, Pair, suffix, clamp)                                                         \
  HIPSHIM_DEVICE T __hfma##suffix(T a, T b, T c) HIPSHIM_PREFERRED { return clamp(__hfma(a, b, c)); } \
  HIPSHIM_DEVICE Pair __hfma2##suffix(Pair a, Pair b, Pair c) HIPSHIM_PREFERRED {                     \
    return Pair(__hfma##suffix(a.x, b.x, c.x), __hfma##suffix(a.y, b.y, c.y));                        \
  }
#define HIPSHIM_ORDER(T, Pair)                                                                             \
  HIPSHIM_INLINE int __hisinf(T a) HIPSHIM_PREFERRED { return __builtin_isinf_sign(hipshim::widened(a)); } \
  HIPSHIM_INLINE Pair __hisnan2(Pair a) HIPSHIM_PREFERRED { return __hneu2(a, a); }                        \
  HIPSHIM_EXTREME(T, Pair, max, , __hneu(a, a) || hipshim::is_below(a, b))                                 \
  HIPSHIM_EXTREME(T, Pair, min, , __hneu(a, a) || hipshim::is_below(b, a))                                 \
  HIPSHIM_EXTREME(T, Pair, max, _nan, __hneu(b, b) || hipshim::is_below(a, b))                             \
  HIPSHIM_EXTREME(T, Pair, min, _nan, __hneu(b, b) || hipshim::is_below(b, a))                             \
  namespace hipshim {                                                                                      \
  HIPSHIM_INLINE T unit_clamped(T a) { return __hmin(__hmax(a, one_if<T>(false)), one_if<T>(true)); }      \
  HIPSHIM_INLINE T rectified(T a) { return __hmax_nan(a, one_if<T>(false)); }                              \
  }                                                                                                        \
  HIPSHIM_SATURATING(T, Pair, add) HIPSHIM_SATURATING(T, Pair, sub) HIPSHIM_SATURATING(T, Pair, mul)       \
  HIPSHIM_FUSED(T, Pair, _sat, hipshim::unit_clamped) HIPSHIM_FUSED(T, Pair, _relu, hipshim::rectified)

#define HIPSHIM_RELATION(T, op, function) \
  HIPSHIM_INLINE bool operator op(const T &a, const T &b) HIPSHIM_PREFERRED { return function(a, b); }
#define HIPSHIM_PAIR_RELATIONS(Pair)                                     \
  HIPSHIM_RELATION(Pair, !=, __hbneu2)                                   \
  HIPSHIM_RELATION(Pair, <, __hblt2) HIPSHIM_RELATION(Pair, <=, __hble2) \
  HIPSHIM_RELATION(Pair, >, __hbgt2) HIPSHIM_RELATION(Pair, >=, __hbge2)

#define HIPSHIM_COMPARE_HALVES(name, holds) HIPSHIM_COMPARE(__half, __half2, name, holds)
HIPSHIM_EACH_COMPARISON(HIPSHIM_COMPARE_HALVES)
HIPSHIM_ORDER(__half, __half2)
#ifndef __HIP_NO_HALF_OPERATORS__
HIPSHIM_RELATION(__half, <=, __hle)
HIPSHIM_RELATION(__half, >=, __hge)
HIPSHIM_PAIR_RELATIONS(__half2)
#endif

#ifdef HIPSHIM_BFLOAT16_IS_HIPS
#define HIPSHIM_COMPARE_BFLOATS(name, holds) HIPSHIM_COMPARE(__nv_bfloat16, __nv_bfloat162, name, holds)
HIPSHIM_EACH_COMPARISON(HIPSHIM_COMPARE_BFLOATS)
HIPSHIM_ORDER(__nv_bfloat16, __nv_bfloat162)
HIPSHIM_PAIR_RELATIONS(__nv_bfloat162)
#endif
