/* The intrinsics that work on each half or each byte of a word. HIP has none. */
#include <hipshim/device_base.h>
#include <limits>

namespace hipshim {
/* The operation gets each pair of fields as ints, so that nothing overflows before its result is cut to size. */
template <class Field, class Operation> HIPSHIM_DEVICE unsigned int each_field(unsigned int x, unsigned int y, Operation operation) {
  constexpr unsigned int bits = 8 * sizeof(Field);
  unsigned int word = 0;
  for (unsigned int at = 0; at < 32; at += bits) word |= (operation(Field(x >> at), Field(y >> at)) & ((1u << bits) - 1)) << at;
  return word;
}
template <class Field> HIPSHIM_DEVICE int clamped(int value) {
  constexpr int least = std::numeric_limits<Field>::min(), most = std::numeric_limits<Field>::max();
  return value < least ? least : value > most ? most : value;
}
template <class Field> HIPSHIM_DEVICE unsigned int sum_of_fields(unsigned int word) {
  unsigned int sum = 0;
  for (unsigned int at = 0; at < 32; at += 8 * sizeof(Field)) sum += Field(word >> at);
  return sum;
}
}

#define HIPSHIM_FIELDWISE(name, Field, result)                                             \
  HIPSHIM_ADDED unsigned int __v##name(unsigned int x, unsigned int y) {                   \
    return hipshim::each_field<Field>(x, y, [](int a, int b) { return int(result); }); \
  }
#define HIPSHIM_OF_ONE(name, result) HIPSHIM_ADDED unsigned int __v##name(unsigned int x) { return result; }
#define HIPSHIM_COMPARISON(name, Field, holds) \
  HIPSHIM_FIELDWISE(set##name, Field, holds) HIPSHIM_FIELDWISE(cmp##name, Field, holds ? -1 : 0)

/* `kind` is the end of the name: s2, u2, s4 or u4. */
#define HIPSHIM_SIMD_OF_SIGNEDNESS(kind, saturating, Field, Unsigned)                 \
  HIPSHIM_FIELDWISE(absdiff##kind, Field, a < b ? b - a : a - b)                      \
  HIPSHIM_FIELDWISE(add##saturating, Field, hipshim::clamped<Field>(a + b))           \
  HIPSHIM_FIELDWISE(sub##saturating, Field, hipshim::clamped<Field>(a - b))           \
  HIPSHIM_FIELDWISE(avg##kind, Field, (a + b + (a + b >= 0)) >> 1)                    \
  HIPSHIM_FIELDWISE(min##kind, Field, a < b ? a : b)                                  \
  HIPSHIM_FIELDWISE(max##kind, Field, a < b ? b : a)                                  \
  HIPSHIM_COMPARISON(lt##kind, Field, a < b) HIPSHIM_COMPARISON(le##kind, Field, a <= b) \
  HIPSHIM_COMPARISON(gt##kind, Field, a > b) HIPSHIM_COMPARISON(ge##kind, Field, a >= b) \
  HIPSHIM_ADDED unsigned int __vsad##kind(unsigned int x, unsigned int y) {           \
    return hipshim::sum_of_fields<Unsigned>(__vabsdiff##kind(x, y));                  \
  }
#define HIPSHIM_SIMD(n, Signed, Unsigned)                                                   \
  HIPSHIM_SIMD_OF_SIGNEDNESS(s##n, ss##n, Signed, Unsigned)                                 \
  HIPSHIM_SIMD_OF_SIGNEDNESS(u##n, us##n, Unsigned, Unsigned)                               \
  HIPSHIM_FIELDWISE(add##n, Unsigned, a + b)                                                \
  HIPSHIM_FIELDWISE(sub##n, Unsigned, a - b)                                                \
  HIPSHIM_FIELDWISE(haddu##n, Unsigned, (a + b) >> 1)                                       \
  HIPSHIM_COMPARISON(eq##n, Unsigned, a == b) HIPSHIM_COMPARISON(ne##n, Unsigned, a != b) \
  HIPSHIM_OF_ONE(neg##n, __vsub##n(0, x))                                                   \
  HIPSHIM_OF_ONE(negss##n, __vsubss##n(0, x))                                               \
  HIPSHIM_OF_ONE(abs##n, __vabsdiffs##n(x, 0))                                              \
  HIPSHIM_OF_ONE(absss##n, __vmaxs##n(x, __vnegss##n(x)))
HIPSHIM_SIMD(2, short, unsigned short)
HIPSHIM_SIMD(4, signed char, unsigned char)
