/* Conversions to and from the floating-point formats of 16 bits and fewer. */
#ifdef __cplusplus
extern "C++" {
#define HIPSHIM_INLINE __host__ __device__ inline

template <class To, class From> HIPSHIM_INLINE To hipshim_bit_cast(From from) {
  static_assert(sizeof(To) == sizeof(From), "");
  To to;
  __builtin_memcpy(static_cast<void *>(&to), &from, sizeof to);
  return to;
}

/* Any float, double or integer, without loss: a finite one is significand * 2^exponent. */
struct hipshim_exact {
  unsigned long long significand;
  int exponent;
  bool negative, infinite, nan;

  HIPSHIM_INLINE static hipshim_exact of(double value) {
    unsigned long long bits = hipshim_bit_cast<unsigned long long>(value), unit = 1ull << 52, fraction = bits % unit;
    int field = static_cast<int>(bits >> 52 & 0x7ff);
    return {field ? unit + fraction : fraction, (field ? field : 1) - 1075, bits >> 63 != 0,
            field == 0x7ff && !fraction, field == 0x7ff && fraction};
  }
  HIPSHIM_INLINE static hipshim_exact of(float value) { return of(static_cast<double>(value)); }
  template <class Integer> HIPSHIM_INLINE static hipshim_exact of(Integer value) {
    unsigned long long bits = static_cast<unsigned long long>(value);
    bool below_zero = value < static_cast<Integer>(0);
    return {below_zero ? 0 - bits : bits, 0, below_zero, false, false};
  }

  HIPSHIM_INLINE bool truncated_by(cudaRoundMode mode) const {
    return mode == cudaRoundZero || mode == (negative ? cudaRoundPosInf : cudaRoundMinInf);
  }
  HIPSHIM_INLINE bool stops_at_largest(cudaRoundMode mode, bool saturate) const {
    return saturate || (truncated_by(mode) && !infinite);
  }

  /* The exponent and mantissa fields of the magnitude, in a format whose exponent never overflows. */
  HIPSHIM_INLINE unsigned round(int mantissa_bits, int bias, cudaRoundMode mode) const {
    if (!significand) return 0;
    int zeros = __builtin_clzll(significand), field = exponent + 63 - zeros + bias;
    int dropped_bits = 63 - mantissa_bits + (field < 1 ? 1 - field : 0);
    unsigned long long aligned = significand << zeros, midpoint = 1ull << 63;
    unsigned long long dropped = dropped_bits < 64 ? aligned << (64 - dropped_bits) : dropped_bits == 64 ? aligned : 1;
    /* The leading one adds to the exponent field, and so does a carry out of the mantissa. */
    unsigned code = (field < 1 ? 0 : static_cast<unsigned>(field - 1) << mantissa_bits) +
                    (dropped_bits < 64 ? static_cast<unsigned>(aligned >> dropped_bits) : 0);
    if (mode == cudaRoundNearest) return code + (dropped > midpoint - code % 2);
    return code + (dropped && !truncated_by(mode));
  }
};

/* A sign, an exponent and a mantissa. `Largest` is the code of the largest finite value. The next code is infinity
 * if its mantissa is zero, and any others are NaN. */
template <int ExponentBits, int MantissaBits, unsigned Largest> struct hipshim_format {
  static constexpr int bias = (1 << (ExponentBits - 1)) - 1;
  static constexpr unsigned sign = 1u << (ExponentBits + MantissaBits), unit = 1u << MantissaBits;

  HIPSHIM_INLINE static unsigned encode(hipshim_exact value, cudaRoundMode mode, bool saturate) {
    if (value.nan) return sign - 1;
    unsigned code = value.round(MantissaBits, bias, mode);
    if (code > Largest) code = value.stops_at_largest(mode, saturate) ? Largest : Largest + 1;
    return value.negative ? sign | code : code;
  }

  HIPSHIM_INLINE static float decode(unsigned bits) {
    unsigned code = bits % sign, widened = code << (23 - MantissaBits), rebias = (127u - bias) << 23;
    float magnitude = hipshim_bit_cast<float>(widened + rebias);
    if (rebias && code > Largest) {
      if (code % unit) return __builtin_nanf("");
      magnitude = __builtin_inff();
    } else if (rebias && code < unit) {
      magnitude = static_cast<float>(code) * hipshim_bit_cast<float>(rebias - ((MantissaBits - 1u) << 23));
    }
    return bits & sign ? -magnitude : magnitude;
  }
};
typedef hipshim_format<5, 10, 0x7bff> hipshim_binary16;
typedef hipshim_format<8, 7, 0x7f7f> hipshim_bfloat16;

/* Toward zero, and saturating. As on NVIDIA's GPUs, NaN gives 0, or only the top bit of 64. */
template <class Integer> HIPSHIM_INLINE Integer hipshim_truncate(float value) {
  const bool is_signed = static_cast<Integer>(-1) < 1;
  const unsigned long long largest = ~0ull >> (64 - 8 * sizeof(Integer) + is_signed), smallest = is_signed ? ~largest : 0;
  if (__builtin_isnan(value)) return static_cast<Integer>(sizeof(Integer) == 8 ? 1ull << 63 : 0);
  if (value >= static_cast<float>(largest)) return static_cast<Integer>(largest);
  if (value <= static_cast<float>(static_cast<Integer>(smallest))) return static_cast<Integer>(smallest);
  return static_cast<Integer>(value);
}

/* Shorter integers are promoted to these. */
#define HIPSHIM_EACH_SOURCE(X) \
  X(float) X(double) X(int) X(unsigned) X(long) X(unsigned long) X(long long) X(unsigned long long)
#define HIPSHIM_EACH_INTEGER(X)                                                                                  \
  X(char) X(signed char) X(unsigned char) X(short) X(unsigned short) X(int) X(unsigned) X(long) X(unsigned long) \
  X(long long) X(unsigned long long)
}
#endif
