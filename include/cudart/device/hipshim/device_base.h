/* What the headers for device code share. */
#include <hipshim_base.h>
#include <type_traits>

#if HIPSHIM_HIP < 50700
#error "hipshim needs ROCm 5.7 or later for code with kernels"
#endif

/* The host pass also reads device code, and must not refuse what the GPU has. */
#if defined(__HIP_DEVICE_COMPILE__) && (defined(__GFX7__) || defined(__GFX8__) || defined(__GFX9__))
#define HIPSHIM_LANES 64
#elif defined(__HIP_DEVICE_COMPILE__) && defined(__AMDGCN_WAVEFRONT_SIZE)
#define HIPSHIM_LANES __AMDGCN_WAVEFRONT_SIZE
#else
#define HIPSHIM_LANES 32
#endif

#define HIPSHIM_DEVICE __device__ inline __attribute__((__always_inline__))

/* A function that HIP lacks. It is a template, so that a program's own stand-in for older GPUs can stand beside it. */
#define HIPSHIM_ADDED template <class = void> HIPSHIM_DEVICE

/* After the parameters: of two overloads that fit equally well, clang takes this one. That is how HIP's is corrected. */
#define HIPSHIM_PREFERRED __attribute__((__enable_if__(true, "")))

#define HIPSHIM_REFUSED(reason) __attribute__((__unavailable__("hipshim: " reason)))

namespace hipshim {
/* Keeps a parameter out of template argument deduction. */
template <class T> using exactly = typename std::enable_if<true, T>::type;

template <class To, class From> HIPSHIM_DEVICE To bits_as(const From &from) {
  static_assert(sizeof(To) == sizeof(From), "the sizes differ");
  To to;
  __builtin_memcpy((void *)&to, &from, sizeof to);
  return to;
}
}
