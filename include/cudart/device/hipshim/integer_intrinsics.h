/* The integer intrinsics that HIP lacks, or gives another type or value in some release. */
#include <hipshim/device_base.h>
#include <vector_types.h>

/* HIP's differ in signedness, which changes comparisons and shifts of the result. */
HIPSHIM_DEVICE int __popc(unsigned int x) HIPSHIM_PREFERRED { return __builtin_popcount(x); }
HIPSHIM_DEVICE int __popcll(unsigned long long x) HIPSHIM_PREFERRED { return __builtin_popcountll(x); }
HIPSHIM_DEVICE unsigned int __umul24(unsigned int x, unsigned int y) HIPSHIM_PREFERRED { return (x & 0xffffff) * (y & 0xffffff); }

/* HIP overloads these, so that a call with a uint64_t is ambiguous. */
#define __ffs HIPSHIM_NAME(__ffs)
#define __ffsll HIPSHIM_NAME(__ffsll)
HIPSHIM_DEVICE int __ffs(int x) { return __builtin_ffs(x); }
HIPSHIM_DEVICE int __ffsll(long long x) { return __builtin_ffsll(x); }

/* HIP's overflow on the way, or in ROCm 5.7 give only 0 or 1. */
HIPSHIM_DEVICE int __hadd(int x, int y) HIPSHIM_PREFERRED { return int(((long long)x + y) >> 1); }
HIPSHIM_DEVICE int __rhadd(int x, int y) HIPSHIM_PREFERRED { return int(((long long)x + y + 1) >> 1); }
HIPSHIM_DEVICE unsigned int __uhadd(unsigned int x, unsigned int y) HIPSHIM_PREFERRED { return (x & y) + ((x ^ y) >> 1); }
HIPSHIM_DEVICE unsigned int __urhadd(unsigned int x, unsigned int y) HIPSHIM_PREFERRED { return (x | y) - ((x ^ y) >> 1); }
HIPSHIM_DEVICE unsigned int __sad(int x, int y, unsigned int sum) HIPSHIM_PREFERRED {
  return sum + (x > y ? (unsigned int)x - y : (unsigned int)y - x);
}

namespace hipshim {
/* Adds to `sum` the products of each field of `a` and the bytes of `b`. */
template <class Field, class Byte> HIPSHIM_DEVICE unsigned int dot_product(unsigned int a, unsigned int b, unsigned int sum) {
  for (unsigned int i = 0; i < 4 / sizeof(Field); i++) sum += Field(a >> 8 * sizeof(Field) * i) * Byte(b >> 8 * i);
  return sum;
}
}
#define HIPSHIM_DOT_PRODUCTS(T, Short, Byte, Short2, Byte4)                                                          \
  HIPSHIM_ADDED T __dp4a(T a, T b, T sum) { return hipshim::dot_product<Byte, Byte>(a, b, sum); }                    \
  HIPSHIM_ADDED T __dp2a_lo(T a, T b, T sum) { return hipshim::dot_product<Short, Byte>(a, b, sum); }                \
  HIPSHIM_ADDED T __dp2a_hi(T a, T b, T sum) { return hipshim::dot_product<Short, Byte>(a, b >> 16, sum); }          \
  HIPSHIM_ADDED T __dp4a(Byte4 a, Byte4 b, T sum) { return __dp4a(hipshim::bits_as<T>(a), hipshim::bits_as<T>(b), sum); } \
  HIPSHIM_ADDED T __dp2a_lo(Short2 a, Byte4 b, T sum) { return __dp2a_lo(hipshim::bits_as<T>(a), hipshim::bits_as<T>(b), sum); } \
  HIPSHIM_ADDED T __dp2a_hi(Short2 a, Byte4 b, T sum) { return __dp2a_hi(hipshim::bits_as<T>(a), hipshim::bits_as<T>(b), sum); }
HIPSHIM_DOT_PRODUCTS(int, short, signed char, short2, char4)
HIPSHIM_DOT_PRODUCTS(unsigned int, unsigned short, unsigned char, ushort2, uchar4)
