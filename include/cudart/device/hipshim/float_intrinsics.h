/* The floating-point intrinsics whose HIP namesakes round otherwise, or are undefined where CUDA's are not. */
#include <hipshim/device_base.h>
#include <limits>

/* CUDA never fuses these into a multiply-add, and programs that track rounding errors rely on it. */
#define HIPSHIM_UNFUSED(T, name, operator)                \
  HIPSHIM_DEVICE T name(T x, T y) HIPSHIM_PREFERRED {     \
    _Pragma("clang fp contract(off) reassociate(off)") \
    return x operator y;                                  \
  }
HIPSHIM_UNFUSED(float, __fadd_rn, +)
HIPSHIM_UNFUSED(float, __fsub_rn, -)
HIPSHIM_UNFUSED(float, __fmul_rn, *)
HIPSHIM_UNFUSED(double, __dadd_rn, +)
HIPSHIM_UNFUSED(double, __dsub_rn, -)
HIPSHIM_UNFUSED(double, __dmul_rn, *)

/* HIP's are approximations, always or under --use_fast_math. A double has digits enough for rounding twice to do no harm. */
HIPSHIM_DEVICE float __fdiv_rn(float x, float y) HIPSHIM_PREFERRED { return float(double(x) / y); }
HIPSHIM_DEVICE float __frcp_rn(float x) HIPSHIM_PREFERRED { return __fdiv_rn(1, x); }
HIPSHIM_DEVICE float __fsqrt_rn(float x) HIPSHIM_PREFERRED { return float(__builtin_sqrt(x)); }
HIPSHIM_DEVICE float __frsqrt_rn(float x) HIPSHIM_PREFERRED { return float(1 / __builtin_sqrt(x)); }

/* HIP's keeps a NaN. */
HIPSHIM_DEVICE float __saturatef(float x) HIPSHIM_PREFERRED { return x > 0 ? (x < 1 ? x : 1) : 0; }

namespace hipshim {
/* CUDA's conversions saturate. A NaN gives 0 between types of 32 bits, and otherwise the top bit alone. */
template <class Integer, class Real> HIPSHIM_DEVICE Integer saturated(Real whole) {
  constexpr Integer least = std::numeric_limits<Integer>::min(), most = std::numeric_limits<Integer>::max();
  if (whole != whole) return sizeof(Integer) == 4 && sizeof(Real) == 4 ? 0 : Integer(1ull << (8 * sizeof(Integer) - 1));
  return whole <= Real(least) ? least : whole >= Real(most) ? most : Integer(whole);
}
}
#define HIPSHIM_TO_INTEGER(Integer, name, Real, round) \
  HIPSHIM_DEVICE Integer name(Real x) HIPSHIM_PREFERRED { return hipshim::saturated<Integer>(round(x)); }
#define HIPSHIM_EACH_ROUNDING(Integer, name, Real, f)                          \
  HIPSHIM_TO_INTEGER(Integer, __##Real##2##name##_rn, Real, __builtin_rint##f)  \
  HIPSHIM_TO_INTEGER(Integer, __##Real##2##name##_rz, Real, __builtin_trunc##f) \
  HIPSHIM_TO_INTEGER(Integer, __##Real##2##name##_ru, Real, __builtin_ceil##f)  \
  HIPSHIM_TO_INTEGER(Integer, __##Real##2##name##_rd, Real, __builtin_floor##f)
#define HIPSHIM_TO_INTEGERS(Integer, name) \
  HIPSHIM_EACH_ROUNDING(Integer, name, float, f) HIPSHIM_EACH_ROUNDING(Integer, name, double, )
HIPSHIM_TO_INTEGERS(int, int)
HIPSHIM_TO_INTEGERS(unsigned int, uint)
HIPSHIM_TO_INTEGERS(long long, ll)
HIPSHIM_TO_INTEGERS(unsigned long long, ull)

/* With this macro, clang declares them for a device library that has them. */
#ifndef OCML_BASIC_ROUNDED_OPERATIONS
#define HIPSHIM_ONLY_NEAREST(T, name, ...)                                                   \
  HIPSHIM_REFUSED("ROCm's arithmetic rounds only to nearest; use " #name "_rn if that will do") \
  __device__ T name##_rz(__VA_ARGS__), name##_ru(__VA_ARGS__), name##_rd(__VA_ARGS__);
#define HIPSHIM_ARITHMETIC_ONLY_NEAREST(T, prefix, fma)                                       \
  HIPSHIM_ONLY_NEAREST(T, prefix##add, T, T) HIPSHIM_ONLY_NEAREST(T, prefix##sub, T, T) \
  HIPSHIM_ONLY_NEAREST(T, prefix##mul, T, T) HIPSHIM_ONLY_NEAREST(T, prefix##div, T, T) \
  HIPSHIM_ONLY_NEAREST(T, prefix##rcp, T) HIPSHIM_ONLY_NEAREST(T, prefix##sqrt, T) HIPSHIM_ONLY_NEAREST(T, fma, T, T, T)
HIPSHIM_ARITHMETIC_ONLY_NEAREST(float, __f, __fmaf)
HIPSHIM_ARITHMETIC_ONLY_NEAREST(double, __d, __fma)
#endif

/* nvcc gives host code these too. */
#define HIPSHIM_HOST_MATH(name, result)                                     \
  template <class = void> __host__ inline double name(double x) { return result; } \
  template <class = void> __host__ inline float name##f(float x) { return float(name(double(x))); }
HIPSHIM_HOST_MATH(rsqrt, 1 / sqrt(x))
HIPSHIM_HOST_MATH(rcbrt, 1 / cbrt(x))
HIPSHIM_HOST_MATH(normcdf, erfc(-x * M_SQRT1_2) / 2)
