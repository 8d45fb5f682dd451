/* The operations that cooperative groups reduce and scan with. `less` and `greater` give the value, not a truth. */
#include <cooperative_groups.h>

namespace cooperative_groups {
#define HIPSHIM_OPERATION(name, result) \
  template <class T> struct name { HIPSHIM_DEVICE T operator()(T a, T b) const { return result; } };
HIPSHIM_OPERATION(plus, a + b)
HIPSHIM_OPERATION(less, b < a ? b : a)
HIPSHIM_OPERATION(greater, a < b ? b : a)
HIPSHIM_OPERATION(bit_and, a & b)
HIPSHIM_OPERATION(bit_or, a | b)
HIPSHIM_OPERATION(bit_xor, a ^ b)
#undef HIPSHIM_OPERATION
}
