/* The atomic functions that HIP lacks. */
#include <hipshim_bfloat16.h>
#include <hipshim/device_base.h>

HIPSHIM_ADDED unsigned int atomicInc_system(unsigned int *address, unsigned int limit) {
  return __builtin_amdgcn_atomic_inc32(address, limit, __ATOMIC_RELAXED, "");
}
HIPSHIM_ADDED unsigned int atomicDec_system(unsigned int *address, unsigned int limit) {
  return __builtin_amdgcn_atomic_dec32(address, limit, __ATOMIC_RELAXED, "");
}

HIPSHIM_ADDED unsigned short atomicCAS(unsigned short *address, unsigned short expected, unsigned short value) {
  __hip_atomic_compare_exchange_strong(address, &expected, value, __ATOMIC_RELAXED, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  return expected;
}

#define HIPSHIM_SIGNED_BITWISE(name)                                                 \
  HIPSHIM_ADDED long long name(long long *address, long long value) {                \
    return (long long)name((unsigned long long *)address, (unsigned long long)value); \
  }
HIPSHIM_SIGNED_BITWISE(atomicAnd)
HIPSHIM_SIGNED_BITWISE(atomicOr)
HIPSHIM_SIGNED_BITWISE(atomicXor)

namespace hipshim {
template <class Bits, class T, class Update> HIPSHIM_DEVICE T update_by_swapping(T *address, Update update) {
  Bits seen = __hip_atomic_load((Bits *)address, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT), expected;
  do {
    expected = seen;
    seen = atomicCAS((Bits *)address, expected, bits_as<Bits>(update(bits_as<T>(expected))));
  } while (seen != expected);
  return bits_as<T>(seen);
}
}
#define HIPSHIM_ADD_BY_SWAPPING(T, Bits, add)                                                        \
  HIPSHIM_ADDED T atomicAdd(T *address, T value) {                                                   \
    return hipshim::update_by_swapping<Bits>(address, [=](T old) -> T { return add(old, value); }); \
  }
HIPSHIM_ADD_BY_SWAPPING(__half, unsigned short, __hadd)
HIPSHIM_ADD_BY_SWAPPING(__half2, unsigned int, __hadd2)
HIPSHIM_ADD_BY_SWAPPING(__nv_bfloat16, unsigned short, __hadd)
HIPSHIM_ADD_BY_SWAPPING(__nv_bfloat162, unsigned int, __hadd2)

/* In CUDA too, each element is atomic on its own. */
#define HIPSHIM_ADD_VECTORS(add)                                                                                     \
  HIPSHIM_ADDED float2 add(float2 *to, float2 value) { return {add(&to->x, value.x), add(&to->y, value.y)}; }        \
  HIPSHIM_ADDED float4 add(float4 *to, float4 value) {                                                               \
    return {add(&to->x, value.x), add(&to->y, value.y), add(&to->z, value.z), add(&to->w, value.w)};                 \
  }
HIPSHIM_ADD_VECTORS(atomicAdd)
HIPSHIM_ADD_VECTORS(atomicAdd_system)

/* What is atomic across the device is atomic within a block. */
#define HIPSHIM_IN_BLOCK(name) \
  template <class T> HIPSHIM_DEVICE T name##_block(T *address, hipshim::exactly<T> value) { return name(address, value); }
HIPSHIM_IN_BLOCK(atomicAdd)
HIPSHIM_IN_BLOCK(atomicSub)
HIPSHIM_IN_BLOCK(atomicExch)
HIPSHIM_IN_BLOCK(atomicMin)
HIPSHIM_IN_BLOCK(atomicMax)
HIPSHIM_IN_BLOCK(atomicInc)
HIPSHIM_IN_BLOCK(atomicDec)
HIPSHIM_IN_BLOCK(atomicAnd)
HIPSHIM_IN_BLOCK(atomicOr)
HIPSHIM_IN_BLOCK(atomicXor)
template <class T> HIPSHIM_DEVICE T atomicCAS_block(T *address, hipshim::exactly<T> expected, hipshim::exactly<T> value) {
  return atomicCAS(address, expected, value);
}
