/* HIP's atomic functions, as templates. It has them for more types than CUDA, so programs define some of those
 * themselves: atomicMax on a float, above all. */
#include <hipshim/renamed_runtime.h>

#define HIPSHIM_ATOMIC(T, name) HIPSHIM_ADDED T name(T *address, T value) { return hipshim_hip_##name(address, value); }
#define HIPSHIM_ATOMICS(T)                                                                   \
  HIPSHIM_ATOMIC(T, atomicAdd) HIPSHIM_ATOMIC(T, atomicSub) HIPSHIM_ATOMIC(T, atomicExch) \
  HIPSHIM_ATOMIC(T, atomicMin) HIPSHIM_ATOMIC(T, atomicMax)                                  \
  HIPSHIM_ADDED T atomicCAS(T *address, T expected, T value) { return hipshim_hip_atomicCAS(address, expected, value); }
HIPSHIM_ATOMICS(int)
HIPSHIM_ATOMICS(unsigned int)
HIPSHIM_ATOMICS(unsigned long)
HIPSHIM_ATOMICS(unsigned long long)
HIPSHIM_ATOMICS(float)
HIPSHIM_ATOMICS(double)
HIPSHIM_ATOMIC(long long, atomicMin)
HIPSHIM_ATOMIC(long long, atomicMax)
