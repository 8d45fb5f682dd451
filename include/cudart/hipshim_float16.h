/* What __half and __nv_bfloat16 share. Their functions are friends of templates, so that only those called are compiled. */
#ifdef __cplusplus
extern "C++" {
template <class Raw> struct hipshim_float16_storage {
  hipshim_float16_storage() = default;
  HIPSHIM_INLINE constexpr hipshim_float16_storage(const Raw &raw) : __x(raw.x) {}

protected:
  unsigned short __x;
};

/* Each comparison, when it is false for NaN and (with a `u`) when it is true. */
#define HIPSHIM_EACH_COMPARISON(X)                                                          \
  X(eq, x == y) X(ne, x < y || x > y) X(lt, x < y) X(le, x <= y) X(gt, x > y) X(ge, x >= y) \
  X(equ, !(x < y || x > y)) X(neu, x != y) X(ltu, !(x >= y)) X(leu, !(x > y)) X(gtu, !(x <= y)) X(geu, !(x < y))

template <class T, class Format, class Raw, class Storage = hipshim_float16_storage<Raw>> struct hipshim_float16 : Storage {
  hipshim_float16() = default;
  HIPSHIM_INLINE constexpr hipshim_float16(const Raw &raw) : Storage(raw) {}
  HIPSHIM_INLINE operator Raw() const { return Raw{this->__x}; }
  HIPSHIM_INLINE operator float() const { return Format::decode(this->__x); }
  HIPSHIM_INLINE constexpr operator bool() const { return (this->__x & 0x7fff) != 0; }
  template <class... Other>
  HIPSHIM_INLINE explicit hipshim_float16(const hipshim_float16<Other...> &other) : hipshim_float16(other.operator float()) {}

  template <class Number> HIPSHIM_INLINE static Raw hipshim_round(Number value, cudaRoundMode mode) {
    return Raw{static_cast<unsigned short>(Format::encode(hipshim_exact::of(value), mode, false))};
  }
#define HIPSHIM_FROM(Number) HIPSHIM_INLINE hipshim_float16(Number value) : Storage(hipshim_round(value, cudaRoundNearest)) {}
#define HIPSHIM_TO(Integer) HIPSHIM_INLINE operator Integer() const { return hipshim_truncate<Integer>(*this); }
  HIPSHIM_EACH_SOURCE(HIPSHIM_FROM)
  HIPSHIM_EACH_INTEGER(HIPSHIM_TO)
#undef HIPSHIM_FROM
#undef HIPSHIM_TO

  /* A float has over twice the digits, so rounding to it first changes no result. */
#define HIPSHIM_ARITHMETIC(name, op)                                           \
  friend HIPSHIM_INLINE T __h##name(T a, T b) { return float(a) op float(b); } \
  friend HIPSHIM_INLINE T __h##name##_rn(T a, T b) { return __h##name(a, b); } \
  friend HIPSHIM_INLINE T __h##name##_sat(T a, T b) { return __hmin(__hmax(__h##name(a, b), T(0)), T(1)); }
  HIPSHIM_ARITHMETIC(add, +)
  HIPSHIM_ARITHMETIC(sub, -)
  HIPSHIM_ARITHMETIC(mul, *)
#undef HIPSHIM_ARITHMETIC
  friend HIPSHIM_INLINE T __hdiv(T a, T b) { return float(a) / float(b); }
  friend HIPSHIM_INLINE T __hneg(T a) { return -float(a); }
  friend HIPSHIM_INLINE T __habs(T a) { return __builtin_fabsf(a); }
  friend HIPSHIM_INLINE bool __hisnan(T a) { return __builtin_isnan(float(a)); }
  friend HIPSHIM_INLINE int __hisinf(T a) { return __builtin_isinf_sign(float(a)); }
  friend HIPSHIM_INLINE T __hmax(T a, T b) { return __hisnan(a) || a.is_below(b) ? b : a; }
  friend HIPSHIM_INLINE T __hmin(T a, T b) { return __hisnan(a) || b.is_below(a) ? b : a; }
  friend HIPSHIM_INLINE T __hmax_nan(T a, T b) { return __hisnan(b) || a.is_below(b) ? b : a; }
  friend HIPSHIM_INLINE T __hmin_nan(T a, T b) { return __hisnan(b) || b.is_below(a) ? b : a; }
#define HIPSHIM_COMPARISON(name, holds)            \
  friend HIPSHIM_INLINE bool __h##name(T a, T b) { \
    float x = a, y = b;                            \
    return holds;                                  \
  }
  HIPSHIM_EACH_COMPARISON(HIPSHIM_COMPARISON)
#undef HIPSHIM_COMPARISON

private:
  /* Unlike `<`, it puts -0 below +0. */
  HIPSHIM_INLINE bool is_below(const hipshim_float16 &other) const {
    return float(*this) < float(other) || (this->__x == 0x8000 && other.__x == 0);
  }
};

template <class Pair, class T, class Raw> struct alignas(4) hipshim_float16_pair {
  T x, y;

  hipshim_float16_pair() = default;
  HIPSHIM_INLINE constexpr hipshim_float16_pair(const T &low, const T &high) : x(low), y(high) {}
  HIPSHIM_INLINE hipshim_float16_pair(const Raw &raw) : x(hipshim_bit_cast<T>(raw.x)), y(hipshim_bit_cast<T>(raw.y)) {}
  HIPSHIM_INLINE operator Raw() const { return hipshim_bit_cast<Raw>(*this); }

  friend HIPSHIM_INLINE float __low2float(Pair a) { return a.x; }
  friend HIPSHIM_INLINE float __high2float(Pair a) { return a.y; }
  friend HIPSHIM_INLINE Pair __lowhigh2highlow(Pair a) { return {a.y, a.x}; }
  friend HIPSHIM_INLINE Pair __hneg2(Pair a) { return {__hneg(a.x), __hneg(a.y)}; }
  friend HIPSHIM_INLINE Pair __habs2(Pair a) { return {__habs(a.x), __habs(a.y)}; }
  friend HIPSHIM_INLINE Pair __hisnan2(Pair a) { return {__hisnan(a.x), __hisnan(a.y)}; }
#define HIPSHIM_ON_BOTH(name, scalar) \
  friend HIPSHIM_INLINE Pair name(Pair a, Pair b) { return {scalar(a.x, b.x), scalar(a.y, b.y)}; }
#define HIPSHIM_VARIANTS(suffix)                   \
  HIPSHIM_ON_BOTH(__hadd2##suffix, __hadd##suffix) \
  HIPSHIM_ON_BOTH(__hsub2##suffix, __hsub##suffix) \
  HIPSHIM_ON_BOTH(__hmul2##suffix, __hmul##suffix)
#define HIPSHIM_COMPARISON(name, holds)                                                                           \
  HIPSHIM_ON_BOTH(__h##name##2, __h##name)                                                                        \
  friend HIPSHIM_INLINE bool __hb##name##2(Pair a, Pair b) { return __h##name(a.x, b.x) && __h##name(a.y, b.y); } \
  friend HIPSHIM_INLINE unsigned __h##name##2_mask(Pair a, Pair b) {                                              \
    return (__h##name(a.x, b.x) ? 0xffffu : 0) | (__h##name(a.y, b.y) ? 0xffff0000u : 0);                         \
  }
  HIPSHIM_VARIANTS()
  HIPSHIM_VARIANTS(_rn)
  HIPSHIM_VARIANTS(_sat)
  HIPSHIM_ON_BOTH(__h2div, __hdiv)
  HIPSHIM_ON_BOTH(__hmax2, __hmax)
  HIPSHIM_ON_BOTH(__hmin2, __hmin)
  HIPSHIM_ON_BOTH(__hmax2_nan, __hmax_nan)
  HIPSHIM_ON_BOTH(__hmin2_nan, __hmin_nan)
  HIPSHIM_EACH_COMPARISON(HIPSHIM_COMPARISON)
#undef HIPSHIM_COMPARISON
#undef HIPSHIM_VARIANTS
#undef HIPSHIM_ON_BOTH
};

/* For a pair, `both` and `two` complete the names: a comparison must hold for both halves. `kind` is `friend`
 * or nothing. */
#define HIPSHIM_FLOAT16_OPERATORS(kind, T, one, divide, both, two)                                   \
  HIPSHIM_FLOAT16_ARITHMETIC(kind, T, +, __hadd##two)                                                \
  HIPSHIM_FLOAT16_ARITHMETIC(kind, T, -, __hsub##two)                                                \
  HIPSHIM_FLOAT16_ARITHMETIC(kind, T, *, __hmul##two)                                                \
  HIPSHIM_FLOAT16_ARITHMETIC(kind, T, /, divide)                                                     \
  kind HIPSHIM_INLINE T operator+(const T &a) { return a; }                                          \
  kind HIPSHIM_INLINE T operator-(const T &a) { return __hneg##two(a); }                             \
  kind HIPSHIM_INLINE T &operator++(T &a) { return a += one; }                                       \
  kind HIPSHIM_INLINE T &operator--(T &a) { return a -= one; }                                       \
  kind HIPSHIM_INLINE T operator++(T &a, int) { T old = a; ++a; return old; }                        \
  kind HIPSHIM_INLINE T operator--(T &a, int) { T old = a; --a; return old; }                        \
  kind HIPSHIM_INLINE bool operator==(const T &a, const T &b) { return __h##both##eq##two(a, b); }   \
  kind HIPSHIM_INLINE bool operator!=(const T &a, const T &b) { return __h##both##neu##two(a, b); }  \
  kind HIPSHIM_INLINE bool operator<(const T &a, const T &b) { return __h##both##lt##two(a, b); }    \
  kind HIPSHIM_INLINE bool operator<=(const T &a, const T &b) { return __h##both##le##two(a, b); }   \
  kind HIPSHIM_INLINE bool operator>(const T &a, const T &b) { return b < a; }                       \
  kind HIPSHIM_INLINE bool operator>=(const T &a, const T &b) { return b <= a; }
#define HIPSHIM_FLOAT16_ARITHMETIC(kind, T, op, function)                                            \
  kind HIPSHIM_INLINE T operator op(const T &a, const T &b) { return function(a, b); }               \
  kind HIPSHIM_INLINE T &operator op##=(T &a, const T &b) { return a = a op b; }

/* Bases of their own, since a program may switch the operators off. */
template <class T> struct hipshim_scalar_operators { HIPSHIM_FLOAT16_OPERATORS(friend, T, T(1), __hdiv, , ) };
template <class T> struct hipshim_pair_operators { HIPSHIM_FLOAT16_OPERATORS(friend, T, T(1, 1), __h2div, b, 2) };

/* The functions with the type in their name, where `stem` is half or bfloat16. Programs pass them to algorithms, so they
 * are not friends. */
#define HIPSHIM_FLOAT16_CONVERSIONS(stem, T, Pair)                                                        \
  HIPSHIM_INLINE T __float2##stem(float a) { return a; }                                                  \
  HIPSHIM_INLINE T __double2##stem(double a) { return a; }                                                \
  HIPSHIM_INLINE float __##stem##2float(T a) { return a.operator float(); }                               \
  HIPSHIM_FLOAT16_FROM(__float2##stem, T, float)                                                          \
  HIPSHIM_FLOAT16_TO(__##stem##2char_rz, T, signed char)                                                  \
  HIPSHIM_FLOAT16_TO(__##stem##2uchar_rz, T, unsigned char)                                               \
  HIPSHIM_FLOAT16_INTEGER(__short2##stem, __##stem##2short_rz, T, short)                                  \
  HIPSHIM_FLOAT16_INTEGER(__ushort2##stem, __##stem##2ushort_rz, T, unsigned short)                       \
  HIPSHIM_FLOAT16_INTEGER(__int2##stem, __##stem##2int_rz, T, int)                                        \
  HIPSHIM_FLOAT16_INTEGER(__uint2##stem, __##stem##2uint_rz, T, unsigned)                                 \
  HIPSHIM_FLOAT16_INTEGER(__ll2##stem, __##stem##2ll_rz, T, long long)                                    \
  HIPSHIM_FLOAT16_INTEGER(__ull2##stem, __##stem##2ull_rz, T, unsigned long long)                         \
  HIPSHIM_INLINE short __##stem##_as_short(T a) { return hipshim_bit_cast<short>(a); }                    \
  HIPSHIM_INLINE unsigned short __##stem##_as_ushort(T a) { return hipshim_bit_cast<unsigned short>(a); } \
  HIPSHIM_INLINE T __short_as_##stem(short a) { return hipshim_bit_cast<T>(a); }                          \
  HIPSHIM_INLINE T __ushort_as_##stem(unsigned short a) { return hipshim_bit_cast<T>(a); }                \
  HIPSHIM_INLINE Pair make_##stem##2(T a, T b) { return {a, b}; }                                         \
  HIPSHIM_INLINE Pair __halves2##stem##2(T a, T b) { return {a, b}; }                                     \
  HIPSHIM_INLINE Pair __##stem##2##stem##2(T a) { return {a, a}; }                                        \
  HIPSHIM_INLINE Pair __floats2##stem##2_rn(float a, float b) { return {a, b}; }                          \
  HIPSHIM_INLINE Pair __float2##stem##2_rn(float a) { return {a, a}; }                                    \
  HIPSHIM_INLINE Pair __float22##stem##2_rn(float2 a) { return {a.x, a.y}; }                              \
  HIPSHIM_INLINE float2 __##stem##22float2(Pair a) { return {__low2float(a), __high2float(a)}; }          \
  HIPSHIM_INLINE T __low2##stem(Pair a) { return a.x; }                                                   \
  HIPSHIM_INLINE T __high2##stem(Pair a) { return a.y; }                                                  \
  HIPSHIM_INLINE Pair __low2##stem##2(Pair a) { return {a.x, a.x}; }                                      \
  HIPSHIM_INLINE Pair __high2##stem##2(Pair a) { return {a.y, a.y}; }                                     \
  HIPSHIM_INLINE Pair __lows2##stem##2(Pair a, Pair b) { return {a.x, b.x}; }                             \
  HIPSHIM_INLINE Pair __highs2##stem##2(Pair a, Pair b) { return {a.y, b.y}; }
#define HIPSHIM_FLOAT16_INTEGER(from, to, T, Integer) HIPSHIM_FLOAT16_FROM(from, T, Integer) HIPSHIM_FLOAT16_TO(to, T, Integer)
#define HIPSHIM_FLOAT16_TO(name, T, Integer) HIPSHIM_INLINE Integer name(T a) { return a.operator Integer(); }
#define HIPSHIM_FLOAT16_FROM(name, T, Number)                                            \
  HIPSHIM_INLINE T name##_rn(Number a) { return T::hipshim_round(a, cudaRoundNearest); } \
  HIPSHIM_INLINE T name##_rz(Number a) { return T::hipshim_round(a, cudaRoundZero); }    \
  HIPSHIM_INLINE T name##_ru(Number a) { return T::hipshim_round(a, cudaRoundPosInf); }  \
  HIPSHIM_INLINE T name##_rd(Number a) { return T::hipshim_round(a, cudaRoundMinInf); }
}
#endif
