/* HIP's halves, for HIP source. Before ROCm 6.0 the x and y of HIP's __half2 are integers that hold the bits, so there
 * the name means a pair of real halves, and each function that gives a pair has an overload that gives this one. */
#ifdef __HIP__
#include <hip/hip_runtime.h>

#if HIP_VERSION >= 60000000
#include <hip/hip_fp16.h>
#else

#ifndef HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H
/* The name stays real, so that functions on pairs link with a host compiler's. */
#define __half2 hipshim_hip_half2
#define half2 hipshim_hip_half2_alias
#include <hip/hip_fp16.h>
#undef __half2
#undef half2
#else
/* HIP's header came first and has the names. */
typedef __half2 hipshim_hip_half2;
#define __half2 hipshim_half2
#ifndef HIP_NO_HALF
#define half2 hipshim_half2_alias
#endif
#endif

extern "C++" {
#define HIPSHIM_ANYWHERE __host__ __device__ inline
struct __half2 {
  union {
    struct {
      __half x, y;
    };
    _Float16_2 data;
  };

  __half2() = default;
  HIPSHIM_ANYWHERE __half2(const __half &low, const __half &high) : x(low), y(high) {}
  HIPSHIM_ANYWHERE __half2(const __half2_raw &raw) : data(raw.data) {}
  HIPSHIM_ANYWHERE __half2(const hipshim_hip_half2 &pair) : data(pair.data) {}
  HIPSHIM_ANYWHERE __half2(_Float16_2 both) : data(both) {}
  HIPSHIM_ANYWHERE operator __half2_raw() const { return hipshim_hip_half2(data); }
  HIPSHIM_ANYWHERE operator hipshim_hip_half2() const { return data; }
  HIPSHIM_ANYWHERE operator _Float16_2() const { return data; }

#ifndef __HIP_NO_HALF_OPERATORS__
#define HIPSHIM_ARITHMETIC(op)                                                                                 \
  friend HIPSHIM_ANYWHERE __half2 operator op(const __half2 &a, const __half2 &b) { return a.data op b.data; } \
  HIPSHIM_ANYWHERE __half2 &operator op##=(const __half2 &other) { return *this = *this op other; }
#define HIPSHIM_SIGN(op)                                                            \
  HIPSHIM_ANYWHERE __half2 operator op() const { return op data; }                  \
  HIPSHIM_ANYWHERE __half2 &operator op##op() { return *this op##= _Float16_2{1, 1}; } \
  HIPSHIM_ANYWHERE __half2 operator op##op(int) {                                   \
    const __half2 old = *this;                                                      \
    op##op *this;                                                                   \
    return old;                                                                     \
  }
#define HIPSHIM_BOTH_ARE(op)                                                      \
  friend HIPSHIM_ANYWHERE bool operator op(const __half2 &a, const __half2 &b) { \
    return a.data.x op b.data.x && a.data.y op b.data.y;                          \
  }
  HIPSHIM_ARITHMETIC(+) HIPSHIM_ARITHMETIC(-) HIPSHIM_ARITHMETIC(*) HIPSHIM_ARITHMETIC(/)
  HIPSHIM_SIGN(+) HIPSHIM_SIGN(-)
  HIPSHIM_BOTH_ARE(==) HIPSHIM_BOTH_ARE(!=) HIPSHIM_BOTH_ARE(<) HIPSHIM_BOTH_ARE(<=) HIPSHIM_BOTH_ARE(>) HIPSHIM_BOTH_ARE(>=)
#undef HIPSHIM_BOTH_ARE
#undef HIPSHIM_SIGN
#undef HIPSHIM_ARITHMETIC
#endif
};

#ifndef HIP_NO_HALF
typedef __half2 half2;
#endif

/* HIP's have the same parameters. Of two overloads that fit equally well, clang takes the one with this attribute. */
#define HIPSHIM_GIVES_PAIR(name, parameters, ...) \
  HIPSHIM_ANYWHERE __half2 name parameters __attribute__((__enable_if__(true, ""))) { return __half2(__VA_ARGS__); }
HIPSHIM_GIVES_PAIR(make_half2, (__half low, __half high), low, high)
HIPSHIM_GIVES_PAIR(__halves2half2, (__half low, __half high), low, high)
HIPSHIM_GIVES_PAIR(__half2half2, (__half both), both, both)
HIPSHIM_GIVES_PAIR(__floats2half2_rn, (float low, float high), __float2half(low), __float2half(high))
HIPSHIM_GIVES_PAIR(__float2half2_rn, (float both), __float2half(both), __float2half(both))
HIPSHIM_GIVES_PAIR(__float22half2_rn, (float2 pair), __float2half(pair.x), __float2half(pair.y))
/* HIP's divides by the bits. */
HIPSHIM_GIVES_PAIR(h2rcp, (__half2 a), _Float16_2{1, 1} / a.data)
#undef HIPSHIM_GIVES_PAIR

/* Templates, so that only those called are compiled. */
#define HIPSHIM_HIPS(pair) hipshim_hip_half2(pair.data)
#define HIPSHIM_FORWARD(name, parameters, ...) \
  template <class = void> HIPSHIM_ANYWHERE __half2 name parameters { return name(__VA_ARGS__); }
#define HIPSHIM_OF_1(name) HIPSHIM_FORWARD(name, (__half2 a), HIPSHIM_HIPS(a))
#define HIPSHIM_OF_2(name) HIPSHIM_FORWARD(name, (__half2 a, __half2 b), HIPSHIM_HIPS(a), HIPSHIM_HIPS(b))
#define HIPSHIM_OF_3(name) \
  HIPSHIM_FORWARD(name, (__half2 a, __half2 b, __half2 c), HIPSHIM_HIPS(a), HIPSHIM_HIPS(b), HIPSHIM_HIPS(c))
#define HIPSHIM_LOAD(name) HIPSHIM_ANYWHERE __half2 name(const __half2 *address) { return *address; }
#define HIPSHIM_SHUFFLE(name, Lane)                                                                 \
  template <class = void> __device__ inline __half2 name(__half2 a, Lane lane, int width = warpSize) { \
    return __builtin_bit_cast(__half2, name(__builtin_bit_cast(int, a), lane, width));              \
  }
HIPSHIM_OF_1(__low2half2) HIPSHIM_OF_1(__high2half2) HIPSHIM_OF_1(__lowhigh2highlow)
HIPSHIM_OF_2(__lows2half2) HIPSHIM_OF_2(__highs2half2)
HIPSHIM_OF_1(__habs2) HIPSHIM_OF_1(__hneg2) HIPSHIM_OF_1(__hisinf2) HIPSHIM_OF_1(__hisnan2)
HIPSHIM_OF_2(__hadd2) HIPSHIM_OF_2(__hsub2) HIPSHIM_OF_2(__hmul2) HIPSHIM_OF_2(__h2div) HIPSHIM_OF_3(__hfma2)
HIPSHIM_OF_2(__hadd2_sat) HIPSHIM_OF_2(__hsub2_sat) HIPSHIM_OF_2(__hmul2_sat) HIPSHIM_OF_3(__hfma2_sat)
HIPSHIM_OF_2(__heq2) HIPSHIM_OF_2(__hne2) HIPSHIM_OF_2(__hlt2) HIPSHIM_OF_2(__hle2) HIPSHIM_OF_2(__hgt2) HIPSHIM_OF_2(__hge2)
HIPSHIM_OF_2(__hequ2) HIPSHIM_OF_2(__hneu2) HIPSHIM_OF_2(__hltu2) HIPSHIM_OF_2(__hleu2) HIPSHIM_OF_2(__hgtu2) HIPSHIM_OF_2(__hgeu2)
HIPSHIM_OF_1(h2trunc) HIPSHIM_OF_1(h2ceil) HIPSHIM_OF_1(h2floor) HIPSHIM_OF_1(h2rint) HIPSHIM_OF_1(h2sin) HIPSHIM_OF_1(h2cos)
HIPSHIM_OF_1(h2exp) HIPSHIM_OF_1(h2exp2) HIPSHIM_OF_1(h2exp10) HIPSHIM_OF_1(h2log) HIPSHIM_OF_1(h2log2) HIPSHIM_OF_1(h2log10)
HIPSHIM_OF_1(h2sqrt) HIPSHIM_OF_1(h2rsqrt)
HIPSHIM_LOAD(__ldg) HIPSHIM_LOAD(__ldca) HIPSHIM_LOAD(__ldcg) HIPSHIM_LOAD(__ldcs)
HIPSHIM_SHUFFLE(__shfl, int) HIPSHIM_SHUFFLE(__shfl_xor, int)
HIPSHIM_SHUFFLE(__shfl_up, unsigned int) HIPSHIM_SHUFFLE(__shfl_down, unsigned int)
#undef HIPSHIM_SHUFFLE
#undef HIPSHIM_LOAD
#undef HIPSHIM_OF_3
#undef HIPSHIM_OF_2
#undef HIPSHIM_OF_1
#undef HIPSHIM_FORWARD
#undef HIPSHIM_HIPS
#undef HIPSHIM_ANYWHERE
}
#endif

static_assert(__is_same(decltype(__half2::x), __half), "hipshim: in this ROCm the members of __half2 are not halves");
#endif
