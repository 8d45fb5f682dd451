/* min and max with CUDA's overloads. On the host HIP has them for int alone, and would cut any other number down to one. */
#include <hipshim/device_base.h>

#define HIPSHIM_MIN_MAX(prefix, T, A, B, least, most)                                               \
  __host__ HIPSHIM_DEVICE T prefix##min(A a, B b) HIPSHIM_PREFERRED { return least((T)a, (T)b); } \
  __host__ HIPSHIM_DEVICE T prefix##max(A a, B b) HIPSHIM_PREFERRED { return most((T)a, (T)b); }
#define HIPSHIM_LEAST(a, b) (a < b ? a : b)
#define HIPSHIM_MOST(a, b) (a < b ? b : a)
#define HIPSHIM_INTEGER_MIN_MAX(prefix, T, A, B) HIPSHIM_MIN_MAX(prefix, T, A, B, HIPSHIM_LEAST, HIPSHIM_MOST)
#define HIPSHIM_EACH_SIGNEDNESS(T)                              \
  HIPSHIM_INTEGER_MIN_MAX(, T, T, T)                            \
  HIPSHIM_INTEGER_MIN_MAX(, unsigned T, unsigned T, unsigned T) \
  HIPSHIM_INTEGER_MIN_MAX(, unsigned T, T, unsigned T)          \
  HIPSHIM_INTEGER_MIN_MAX(, unsigned T, unsigned T, T)
HIPSHIM_EACH_SIGNEDNESS(int)
HIPSHIM_EACH_SIGNEDNESS(long)
HIPSHIM_EACH_SIGNEDNESS(long long)
HIPSHIM_INTEGER_MIN_MAX(u, unsigned int, unsigned int, unsigned int)
HIPSHIM_INTEGER_MIN_MAX(ll, long long, long long, long long)
HIPSHIM_INTEGER_MIN_MAX(ull, unsigned long long, unsigned long long, unsigned long long)
HIPSHIM_MIN_MAX(, float, float, float, __builtin_fminf, __builtin_fmaxf)
HIPSHIM_MIN_MAX(, double, double, double, __builtin_fmin, __builtin_fmax)
HIPSHIM_MIN_MAX(, double, float, double, __builtin_fmin, __builtin_fmax)
HIPSHIM_MIN_MAX(, double, double, float, __builtin_fmin, __builtin_fmax)
