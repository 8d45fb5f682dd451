/* __half_raw and __half2_raw, which hold bits. HIP's take the 0x3c00 in `__half_raw{0x3c00}` for the number 15360. */
#include <hipshim_float16.h>

struct hipshim___half_raw : __half_raw {
  hipshim___half_raw() = default;
  HIPSHIM_INLINE constexpr hipshim___half_raw(unsigned short bits) : __half_raw{{.x = bits}} {}
  HIPSHIM_INLINE hipshim___half_raw(const __half &value) : __half_raw(value.operator __half_raw()) {}
  /* As ROCm's own headers make one. */
  template <class Number, class = typename std::enable_if<std::is_same<Number, _Float16>::value>::type>
  HIPSHIM_INLINE hipshim___half_raw(Number value) : __half_raw{{value}} {}
};

struct alignas(4) hipshim___half2_raw {
  unsigned short x, y;

  hipshim___half2_raw() = default;
  HIPSHIM_INLINE constexpr hipshim___half2_raw(unsigned short low, unsigned short high) : x(low), y(high) {}
  HIPSHIM_INLINE hipshim___half2_raw(const __half2 &pair)
      : x(hipshim_bit_cast<unsigned short>(pair.x)), y(hipshim_bit_cast<unsigned short>(pair.y)) {}
  HIPSHIM_INLINE operator __half2() const { return __half2(hipshim_bit_cast<__half>(x), hipshim_bit_cast<__half>(y)); }
};

#define __half_raw HIPSHIM_NAME(__half_raw)
#define __half2_raw HIPSHIM_NAME(__half2_raw)
