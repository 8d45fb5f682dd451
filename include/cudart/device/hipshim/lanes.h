/* Exchanges within 32 lanes: a whole wavefront, or the caller's half of one with 64. No branch here depends on the
 * lane, so threads that pass different masks stay together. */
#include <hipshim/device_base.h>
#include <vector_types.h>

/* Lanes that only receive often pass a variable that was never set. */
#if __has_attribute(maybe_undef)
#define HIPSHIM_MAYBE_UNSET __attribute__((maybe_undef))
#else
#define HIPSHIM_MAYBE_UNSET
#endif

namespace hipshim {
HIPSHIM_DEVICE unsigned int wavefront_lane() {
  const unsigned int low = __builtin_amdgcn_mbcnt_lo(~0u, 0);
  return HIPSHIM_LANES == 32 ? low : __builtin_amdgcn_mbcnt_hi(~0u, low);
}
HIPSHIM_DEVICE unsigned int lane() { return wavefront_lane() & 31; }
HIPSHIM_DEVICE unsigned int lanes_below() { return (1u << lane()) - 1; }

HIPSHIM_DEVICE unsigned int ballot(bool vote) {
#if HIPSHIM_LANES == 32
  return __builtin_amdgcn_ballot_w32(vote);
#else
  return (unsigned int)(__builtin_amdgcn_ballot_w64(vote) >> (wavefront_lane() & 32));
#endif
}

/* The lanes run in step, so only the order of memory accesses needs keeping. */
HIPSHIM_DEVICE void sync_lanes() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

HIPSHIM_DEVICE int read_word(HIPSHIM_MAYBE_UNSET int word, unsigned int source) {
  return __builtin_amdgcn_ds_bpermute(4 * ((wavefront_lane() & 32) | (source & 31)), word);
}
template <class T> HIPSHIM_DEVICE T read_lane(HIPSHIM_MAYBE_UNSET T value, unsigned int source) {
  int words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, &value, sizeof value);
  for (int &word : words) word = read_word(word, source);
  __builtin_memcpy((void *)&value, words, sizeof value);
  return value;
}

/* The lane that each kind of shuffle reads, in segments of `width`. Where there is none, it is the caller's own. */
HIPSHIM_DEVICE unsigned int lane_at(unsigned int index, unsigned int width) { return (lane() & -width) | (index & (width - 1)); }
HIPSHIM_DEVICE unsigned int lane_up(unsigned int delta, unsigned int width) {
  return (lane() & (width - 1)) >= (delta & 31) ? lane() - (delta & 31) : lane();
}
HIPSHIM_DEVICE unsigned int unless_past_segment(unsigned int source, unsigned int width) {
  return source <= (lane() | (width - 1)) ? source : lane();
}
HIPSHIM_DEVICE unsigned int lane_down(unsigned int delta, unsigned int width) { return unless_past_segment(lane() + (delta & 31), width); }
HIPSHIM_DEVICE unsigned int lane_xor(unsigned int bits, unsigned int width) { return unless_past_segment(lane() ^ (bits & 31), width); }

/* The members whose value has the same bits as the caller's. */
template <class T> HIPSHIM_DEVICE unsigned int lanes_alike(unsigned int members, T value) {
  static_assert(sizeof(T) <= 8, "a match takes at most 64 bits");
  unsigned long long bits = 0;
  __builtin_memcpy(&bits, &value, sizeof value);
  members &= ballot(true);
  for (unsigned int i = 0; i < 8 * sizeof(T); i++) {
    const bool bit = bits >> i & 1;
    members &= ballot(bit) ^ (bit ? 0u : ~0u);
  }
  return members;
}
template <class T> HIPSHIM_DEVICE bool all_lanes_alike(unsigned int members, T value) {
  return lanes_alike(members, value) == (members & ballot(true));
}

/* An inclusive scan over any set of lanes. At each step a lane takes in the total of the one that it points to, and
 * then points where that one does. */
template <class T, class Operation> HIPSHIM_DEVICE T scan_lanes(unsigned int members, T value, Operation &&operation) {
  const unsigned int earlier = members & ballot(true) & lanes_below();
  int previous = earlier ? 31 - __builtin_clz(earlier) : -1;
  for (int step = 0; step < 5; step++) {
    const T total = read_lane(value, previous);
    const int before_that = read_lane(previous, previous);
    if (previous >= 0) {
      value = operation(total, value);
      previous = before_that;
    }
  }
  return value;
}
template <class T, class Operation> HIPSHIM_DEVICE T reduce_lanes(unsigned int members, T value, Operation &&operation) {
  const unsigned int last = 31 - __builtin_clz((members & ballot(true)) | 1);
  return read_lane(scan_lanes(members, value, operation), last);
}
}
