#define __CUDA_FP8_H__

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned int __nv_fp8x4_storage_t;
typedef enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE } __nv_saturation_t;
typedef enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 } __nv_fp8_interpretation_t;

/* Never HIP's types: on some GPUs those exist only in the FNUZ encodings. */
#ifdef __cplusplus
extern "C++" {
typedef hipshim_format<4, 3, 0x7e> hipshim_e4m3;
typedef hipshim_format<5, 2, 0x7b> hipshim_e5m2;

/* A scale factor: 2^(code - 127), with no sign, zero or infinity. 255 is NaN. */
struct hipshim_e8m0 {
  HIPSHIM_INLINE static unsigned encode(hipshim_exact value, cudaRoundMode mode, bool saturate) {
    if (value.nan) return 255;
    value.negative = false;
    unsigned above_zero = value.round(0, 128, mode), code = above_zero ? above_zero - 1 : 0;
    return code < 255 ? code : value.stops_at_largest(mode, saturate) ? 254 : 255;
  }
  HIPSHIM_INLINE static float decode(unsigned code) {
    return code == 255 ? __builtin_nanf("") : hipshim_bit_cast<float>(code ? code << 23 : 1u << 22);
  }
};

/* The constructors saturate, and round as `Mode` says. */
template <class Format, cudaRoundMode Mode> struct hipshim_minifloat {
  __nv_fp8_storage_t __x;

  hipshim_minifloat() = default;
  HIPSHIM_INLINE explicit hipshim_minifloat(__half value) : hipshim_minifloat(__half2float(value)) {}
  HIPSHIM_INLINE explicit hipshim_minifloat(__nv_bfloat16 value) : hipshim_minifloat(float(value)) {}
  HIPSHIM_INLINE explicit operator float() const { return Format::decode(__x); }
  HIPSHIM_INLINE explicit operator double() const { return static_cast<double>(float(*this)); }
  HIPSHIM_INLINE explicit operator __half() const { return __float2half(float(*this)); }
  HIPSHIM_INLINE explicit operator __nv_bfloat16() const { return __nv_bfloat16(float(*this)); }
  HIPSHIM_INLINE explicit operator bool() const { return float(*this) != 0; }
#define HIPSHIM_FROM(Number)                              \
  HIPSHIM_INLINE explicit hipshim_minifloat(Number value) \
      : __x(static_cast<__nv_fp8_storage_t>(Format::encode(hipshim_exact::of(value), Mode, true))) {}
#define HIPSHIM_TO(Integer) \
  HIPSHIM_INLINE explicit operator Integer() const { return hipshim_truncate<Integer>(float(*this)); }
  HIPSHIM_EACH_SOURCE(HIPSHIM_FROM)
  HIPSHIM_EACH_INTEGER(HIPSHIM_TO)
#undef HIPSHIM_FROM
#undef HIPSHIM_TO
};

/* Values of `Bits` bits each, the first in the lowest. */
template <class T, int Bits, class Storage> struct hipshim_minifloat_lanes {
  Storage __x;

protected:
  template <class Number> HIPSHIM_INLINE void pack(Number x, Number y, Number z, Number w) {
    __x = static_cast<Storage>(code(x) | code(y) << Bits | code(z) << 2 * Bits | code(w) << 3 * Bits);
  }
  template <class Number> HIPSHIM_INLINE void pack(Number x, Number y) { __x = static_cast<Storage>(code(x) | code(y) << Bits); }
  HIPSHIM_INLINE float lane(int index) const {
    return float(hipshim_bit_cast<T>(static_cast<__nv_fp8_storage_t>(__x >> index * Bits)));
  }

private:
  template <class Number> HIPSHIM_INLINE static unsigned code(Number value) { return T(value).__x; }
};

template <class T, int Bits, class Storage> struct hipshim_minifloat2 : hipshim_minifloat_lanes<T, Bits, Storage> {
  hipshim_minifloat2() = default;
  HIPSHIM_INLINE explicit hipshim_minifloat2(float2 a) { this->pack(a.x, a.y); }
  HIPSHIM_INLINE explicit hipshim_minifloat2(double2 a) { this->pack(a.x, a.y); }
  HIPSHIM_INLINE explicit hipshim_minifloat2(__half2 a) { this->pack(__low2float(a), __high2float(a)); }
  HIPSHIM_INLINE explicit hipshim_minifloat2(__nv_bfloat162 a) { this->pack(a.x, a.y); }
  HIPSHIM_INLINE explicit operator float2() const { return {this->lane(0), this->lane(1)}; }
  HIPSHIM_INLINE explicit operator __half2() const { return __floats2half2_rn(this->lane(0), this->lane(1)); }
  HIPSHIM_INLINE explicit operator __nv_bfloat162() const { return {__nv_bfloat16(this->lane(0)), __nv_bfloat16(this->lane(1))}; }
};

template <class T, int Bits, class Storage> struct hipshim_minifloat4 : hipshim_minifloat_lanes<T, Bits, Storage> {
  hipshim_minifloat4() = default;
  HIPSHIM_INLINE explicit hipshim_minifloat4(float4 a) { this->pack(a.x, a.y, a.z, a.w); }
  HIPSHIM_INLINE explicit hipshim_minifloat4(double4 a) { this->pack(a.x, a.y, a.z, a.w); }
  HIPSHIM_INLINE explicit hipshim_minifloat4(double4_16a a) { this->pack(a.x, a.y, a.z, a.w); }
  HIPSHIM_INLINE explicit hipshim_minifloat4(const double4_32a &a) { this->pack(a.x, a.y, a.z, a.w); }
  HIPSHIM_INLINE explicit hipshim_minifloat4(__half2 a, __half2 b) {
    this->pack(__low2float(a), __high2float(a), __low2float(b), __high2float(b));
  }
  HIPSHIM_INLINE explicit hipshim_minifloat4(__nv_bfloat162 a, __nv_bfloat162 b) { this->pack(a.x, a.y, b.x, b.y); }
  HIPSHIM_INLINE explicit operator float4() const { return {this->lane(0), this->lane(1), this->lane(2), this->lane(3)}; }
};

#define HIPSHIM_MINIFLOATS(bits, format, mode)                                                                          \
  struct __nv_fp##bits##_##format : hipshim_minifloat<hipshim_##format, mode> {                                         \
    using hipshim_minifloat::hipshim_minifloat;                                                                         \
  };                                                                                                                    \
  struct __nv_fp##bits##x2_##format : hipshim_minifloat2<__nv_fp##bits##_##format, bits, __nv_fp##bits##x2_storage_t> { \
    using hipshim_minifloat2::hipshim_minifloat2;                                                                       \
  };                                                                                                                    \
  struct __nv_fp##bits##x4_##format : hipshim_minifloat4<__nv_fp##bits##_##format, bits, __nv_fp##bits##x4_storage_t> { \
    using hipshim_minifloat4::hipshim_minifloat4;                                                                       \
  };
HIPSHIM_MINIFLOATS(8, e4m3, cudaRoundNearest)
HIPSHIM_MINIFLOATS(8, e5m2, cudaRoundNearest)
HIPSHIM_MINIFLOATS(8, e8m0, cudaRoundPosInf)

/* The conversions that follow from the one of a double, whose two options have the types `A` and `B`. */
#define HIPSHIM_MINIFLOAT_ENCODERS(to, bits, A, B, bfloat16_pair)                                                     \
  HIPSHIM_INLINE __nv_fp8_storage_t __nv_cvt_float_to_##to(float x, A a, B b) {                                       \
    return __nv_cvt_double_to_##to(static_cast<double>(x), a, b);                                                     \
  }                                                                                                                   \
  HIPSHIM_INLINE __nv_fp8_storage_t __nv_cvt_halfraw_to_##to(__half_raw x, A a, B b) {                                \
    return __nv_cvt_float_to_##to(__half2float(__half(x)), a, b);                                                     \
  }                                                                                                                   \
  HIPSHIM_INLINE __nv_fp8_storage_t __nv_cvt_bfloat16raw_to_##to(__nv_bfloat16_raw x, A a, B b) {                     \
    return __nv_cvt_float_to_##to(__nv_bfloat16(x), a, b);                                                            \
  }                                                                                                                   \
  HIPSHIM_INLINE __nv_fp##bits##x2_storage_t __nv_cvt_double2_to_##to##x2(double2 x, A a, B b) {                      \
    return static_cast<__nv_fp##bits##x2_storage_t>(__nv_cvt_double_to_##to(x.x, a, b) |                              \
                                                    __nv_cvt_double_to_##to(x.y, a, b) << bits);                      \
  }                                                                                                                   \
  HIPSHIM_INLINE __nv_fp##bits##x2_storage_t __nv_cvt_float2_to_##to##x2(float2 x, A a, B b) {                        \
    return __nv_cvt_double2_to_##to##x2({static_cast<double>(x.x), static_cast<double>(x.y)}, a, b);                  \
  }                                                                                                                   \
  HIPSHIM_INLINE __nv_fp##bits##x2_storage_t __nv_cvt_halfraw2_to_##to##x2(__half2_raw x, A a, B b) {                 \
    return __nv_cvt_float2_to_##to##x2({__low2float(__half2(x)), __high2float(__half2(x))}, a, b);                    \
  }                                                                                                                   \
  HIPSHIM_INLINE __nv_fp##bits##x2_storage_t __nv_cvt_##bfloat16_pair##_to_##to##x2(__nv_bfloat162_raw x, A a, B b) { \
    return __nv_cvt_float2_to_##to##x2({float(__nv_bfloat162(x).x), float(__nv_bfloat162(x).y)}, a, b);               \
  }

HIPSHIM_INLINE __nv_fp8_storage_t __nv_cvt_double_to_fp8(double x, __nv_saturation_t saturation, __nv_fp8_interpretation_t kind) {
  hipshim_exact value = hipshim_exact::of(x);
  bool saturate = saturation == __NV_SATFINITE;
  return static_cast<__nv_fp8_storage_t>(kind == __NV_E4M3 ? hipshim_e4m3::encode(value, cudaRoundNearest, saturate)
                                                           : hipshim_e5m2::encode(value, cudaRoundNearest, saturate));
}
HIPSHIM_MINIFLOAT_ENCODERS(fp8, 8, __nv_saturation_t, __nv_fp8_interpretation_t, bfloat16raw2)

HIPSHIM_INLINE __nv_fp8_storage_t __nv_cvt_double_to_e8m0(double x, __nv_saturation_t saturation, cudaRoundMode mode) {
  return static_cast<__nv_fp8_storage_t>(hipshim_e8m0::encode(hipshim_exact::of(x), mode, saturation == __NV_SATFINITE));
}
HIPSHIM_MINIFLOAT_ENCODERS(e8m0, 8, __nv_saturation_t, cudaRoundMode, bfloat162raw)

HIPSHIM_INLINE __half_raw __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t x, __nv_fp8_interpretation_t kind) {
  return __float2half(kind == __NV_E4M3 ? hipshim_e4m3::decode(x) : hipshim_e5m2::decode(x));
}
HIPSHIM_INLINE __half2_raw __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t x, __nv_fp8_interpretation_t kind) {
  return kind == __NV_E4M3 ? hipshim_bit_cast<__nv_fp8x2_e4m3>(x).operator __half2()
                           : hipshim_bit_cast<__nv_fp8x2_e5m2>(x).operator __half2();
}
HIPSHIM_INLINE __nv_bfloat16_raw __nv_cvt_e8m0_to_bf16raw(__nv_fp8_storage_t x) { return __nv_bfloat16(hipshim_e8m0::decode(x)); }
HIPSHIM_INLINE __nv_bfloat162_raw __nv_cvt_e8m0x2_to_bf162raw(__nv_fp8x2_storage_t x) {
  return hipshim_bit_cast<__nv_fp8x2_e8m0>(x).operator __nv_bfloat162();
}
}
#endif
