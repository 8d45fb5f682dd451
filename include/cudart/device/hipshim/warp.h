/* CUDA's warp functions, whose masks have 32 bits. HIP's take 64, where it has them at all. */
#include <hipshim_bfloat16.h>
#include <hipshim/lanes.h>

#if HIPSHIM_LANES == 32
#define HIPSHIM_WARP HIPSHIM_DEVICE
#else
#define HIPSHIM_WARP                                                                                              \
  HIPSHIM_REFUSED("CUDA's warp functions and their 32-bit masks need a GPU with 32 lanes, and this one has 64; " \
                  "use a cooperative_groups::thread_block_tile<32>, or build for gfx10 or later") HIPSHIM_DEVICE
#endif

#define __activemask HIPSHIM_NAME(__activemask)
#define __syncwarp HIPSHIM_NAME(__syncwarp)
#define __ballot_sync HIPSHIM_NAME(__ballot_sync)
#define __any_sync HIPSHIM_NAME(__any_sync)
#define __all_sync HIPSHIM_NAME(__all_sync)
#define __uni_sync HIPSHIM_NAME(__uni_sync)
#define __shfl_sync HIPSHIM_NAME(__shfl_sync)
#define __shfl_up_sync HIPSHIM_NAME(__shfl_up_sync)
#define __shfl_down_sync HIPSHIM_NAME(__shfl_down_sync)
#define __shfl_xor_sync HIPSHIM_NAME(__shfl_xor_sync)
#define __match_any_sync HIPSHIM_NAME(__match_any_sync)
#define __match_all_sync HIPSHIM_NAME(__match_all_sync)
#define __reduce_add_sync HIPSHIM_NAME(__reduce_add_sync)
#define __reduce_min_sync HIPSHIM_NAME(__reduce_min_sync)
#define __reduce_max_sync HIPSHIM_NAME(__reduce_max_sync)
#define __reduce_and_sync HIPSHIM_NAME(__reduce_and_sync)
#define __reduce_or_sync HIPSHIM_NAME(__reduce_or_sync)
#define __reduce_xor_sync HIPSHIM_NAME(__reduce_xor_sync)
/* The forms without a mask. The C++ library has other things named __any and __all. */
#define __ballot HIPSHIM_NAME(__ballot)
#define __any(predicate) HIPSHIM_NAME(__any)(predicate)
#define __all(predicate) HIPSHIM_NAME(__all)(predicate)
#define __shfl HIPSHIM_NAME(__shfl)
#define __shfl_up HIPSHIM_NAME(__shfl_up)
#define __shfl_down HIPSHIM_NAME(__shfl_down)
#define __shfl_xor HIPSHIM_NAME(__shfl_xor)

HIPSHIM_WARP unsigned int __activemask() { return hipshim::ballot(true); }
HIPSHIM_WARP void __syncwarp(unsigned int = ~0u) { hipshim::sync_lanes(); }

HIPSHIM_WARP unsigned int __ballot_sync(unsigned int mask, int predicate) { return hipshim::ballot(predicate) & mask; }
HIPSHIM_WARP int __any_sync(unsigned int mask, int predicate) { return __ballot_sync(mask, predicate) != 0; }
HIPSHIM_WARP int __all_sync(unsigned int mask, int predicate) { return !__any_sync(mask, !predicate); }
HIPSHIM_WARP int __uni_sync(unsigned int mask, int predicate) { return __all_sync(mask, predicate) | !__any_sync(mask, predicate); }
HIPSHIM_WARP unsigned int __ballot(int predicate) { return __ballot_sync(~0u, predicate); }
HIPSHIM_WARP int __any(int predicate) { return __any_sync(~0u, predicate); }
HIPSHIM_WARP int __all(int predicate) { return __all_sync(~0u, predicate); }

#define HIPSHIM_SHUFFLE(T, masked, unmasked, Offset, source)                                        \
  HIPSHIM_WARP T masked(unsigned int, HIPSHIM_MAYBE_UNSET T value, Offset offset, int width = 32) { \
    return hipshim::read_lane(value, hipshim::source(offset, width));                               \
  }                                                                                                 \
  HIPSHIM_WARP T unmasked(HIPSHIM_MAYBE_UNSET T value, Offset offset, int width = 32) { return masked(~0u, value, offset, width); }
#define HIPSHIM_SHUFFLES(T)                                                  \
  HIPSHIM_SHUFFLE(T, __shfl_sync, __shfl, int, lane_at)                      \
  HIPSHIM_SHUFFLE(T, __shfl_up_sync, __shfl_up, unsigned int, lane_up)       \
  HIPSHIM_SHUFFLE(T, __shfl_down_sync, __shfl_down, unsigned int, lane_down) \
  HIPSHIM_SHUFFLE(T, __shfl_xor_sync, __shfl_xor, int, lane_xor)
#define HIPSHIM_SHUFFLES_AND_MATCHES(T)                                                                                   \
  HIPSHIM_SHUFFLES(T)                                                                                                     \
  HIPSHIM_WARP unsigned int __match_any_sync(unsigned int mask, T value) { return hipshim::lanes_alike(mask, value); } \
  HIPSHIM_WARP unsigned int __match_all_sync(unsigned int mask, T value, int *are_alike) {                                \
    *are_alike = hipshim::all_lanes_alike(mask, value);                                                                   \
    return *are_alike ? mask : 0;                                                                                         \
  }
HIPSHIM_SHUFFLES_AND_MATCHES(int)
HIPSHIM_SHUFFLES_AND_MATCHES(unsigned int)
HIPSHIM_SHUFFLES_AND_MATCHES(long)
HIPSHIM_SHUFFLES_AND_MATCHES(unsigned long)
HIPSHIM_SHUFFLES_AND_MATCHES(long long)
HIPSHIM_SHUFFLES_AND_MATCHES(unsigned long long)
HIPSHIM_SHUFFLES_AND_MATCHES(float)
HIPSHIM_SHUFFLES_AND_MATCHES(double)
HIPSHIM_SHUFFLES(__half)
HIPSHIM_SHUFFLES(__half2)
HIPSHIM_SHUFFLES(__nv_bfloat16)
HIPSHIM_SHUFFLES(__nv_bfloat162)

#define HIPSHIM_REDUCTION(T, name, result)                                       \
  HIPSHIM_WARP T name(unsigned int mask, T value) {                              \
    return hipshim::reduce_lanes(mask, value, [](T a, T b) { return (T)(result); }); \
  }
HIPSHIM_REDUCTION(int, __reduce_add_sync, (unsigned int)a + b)
HIPSHIM_REDUCTION(int, __reduce_min_sync, a < b ? a : b)
HIPSHIM_REDUCTION(int, __reduce_max_sync, a < b ? b : a)
HIPSHIM_REDUCTION(unsigned int, __reduce_add_sync, a + b)
HIPSHIM_REDUCTION(unsigned int, __reduce_min_sync, a < b ? a : b)
HIPSHIM_REDUCTION(unsigned int, __reduce_max_sync, a < b ? b : a)
HIPSHIM_REDUCTION(unsigned int, __reduce_and_sync, a & b)
HIPSHIM_REDUCTION(unsigned int, __reduce_or_sync, a | b)
HIPSHIM_REDUCTION(unsigned int, __reduce_xor_sync, a ^ b)
