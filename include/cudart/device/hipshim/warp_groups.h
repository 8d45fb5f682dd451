/* Cooperative groups of at most 32 threads. Their masks count from the group's first thread, so they mean the same
 * on GPUs with 32 and with 64 lanes. */
#include <hipshim/block_groups.h>

namespace hipshim {
/* The lane of the member of this rank. */
HIPSHIM_DEVICE unsigned int nth_lane(unsigned int members, unsigned int rank) {
  unsigned int found = 0;
  for (unsigned int step = 16; step; step /= 2) {
    if ((unsigned int)__builtin_popcount(members & ((1u << (found + step)) - 1)) <= rank) found += step;
  }
  return found;
}

/* What a tile and a coalesced group share. `Group` says where its members are. */
template <class Group> class lane_group : public cooperative_groups::thread_group {
public:
  HIPSHIM_DEVICE void sync() const { sync_lanes(); }
  HIPSHIM_DEVICE unsigned int thread_rank() const { return (unsigned int)rank_; }
  HIPSHIM_DEVICE unsigned int meta_group_rank() const { return meta_rank_; }
  HIPSHIM_DEVICE unsigned int meta_group_size() const { return meta_size_; }
  HIPSHIM_DEVICE unsigned int hipshim_members() const { return members_; }

  template <class T> HIPSHIM_DEVICE T shfl(HIPSHIM_MAYBE_UNSET T value, unsigned int rank) const {
    return read_lane(value, self().lane_of(rank % self().size()));
  }
  template <class T> HIPSHIM_DEVICE T shfl_up(HIPSHIM_MAYBE_UNSET T value, unsigned int delta) const {
    return shfl(value, delta <= thread_rank() ? thread_rank() - delta : thread_rank());
  }
  template <class T> HIPSHIM_DEVICE T shfl_down(HIPSHIM_MAYBE_UNSET T value, unsigned int delta) const {
    return shfl(value, delta < self().size() - thread_rank() ? thread_rank() + delta : thread_rank());
  }

  HIPSHIM_DEVICE int any(int predicate) const { return (hipshim::ballot(predicate) & members_) != 0; }
  HIPSHIM_DEVICE int all(int predicate) const { return !any(!predicate); }
  HIPSHIM_DEVICE unsigned int ballot(int predicate) const { return self().ranks_of(hipshim::ballot(predicate) & members_); }
  template <class T> HIPSHIM_DEVICE unsigned int match_any(T value) const { return self().ranks_of(lanes_alike(members_, value)); }
  template <class T> HIPSHIM_DEVICE unsigned int match_all(T value, int &are_alike) const {
    are_alike = all_lanes_alike(members_, value);
    return are_alike ? self().ranks_of(members_) : 0;
  }

protected:
  HIPSHIM_DEVICE lane_group(unsigned int members, unsigned int meta_rank, unsigned int meta_size)
      : thread_group(extent::lanes, __builtin_popcount(members & lanes_below()), __builtin_popcount(members)),
        members_(members), meta_rank_(meta_rank), meta_size_(meta_size) {}

private:
  HIPSHIM_DEVICE const Group &self() const { return static_cast<const Group &>(*this); }
  unsigned int members_, meta_rank_, meta_size_;
};
}

namespace cooperative_groups {
template <unsigned int Size, class Parent = void> class thread_block_tile;

template <unsigned int Size> class thread_block_tile<Size, void> : public hipshim::lane_group<thread_block_tile<Size, void>> {
  static_assert(Size <= 32 && __builtin_popcount(Size) == 1, "hipshim: a tile has 1, 2, 4, 8, 16 or 32 threads");
  typedef hipshim::lane_group<thread_block_tile> Base;
  friend Base;
  static HIPSHIM_DEVICE unsigned int lane_of(unsigned int rank) { return hipshim::lane_at(rank, Size); }
  static HIPSHIM_DEVICE unsigned int ranks_of(unsigned int lanes) { return lanes >> lane_of(0); }

public:
  HIPSHIM_DEVICE thread_block_tile(unsigned int parent_rank, unsigned int parent_size)
      : Base(~0u >> (32 - Size) << lane_of(0), parent_rank / Size, (parent_size + Size - 1) / Size) {}
  static HIPSHIM_DEVICE constexpr unsigned int size() { return Size; }
  static HIPSHIM_DEVICE constexpr unsigned int num_threads() { return Size; }
  static HIPSHIM_DEVICE unsigned int thread_rank() { return hipshim::lane() % Size; }
  template <class T> HIPSHIM_DEVICE T shfl_xor(HIPSHIM_MAYBE_UNSET T value, unsigned int bits) const {
    return hipshim::read_lane(value, hipshim::lane_xor(bits, Size));
  }
};
template <unsigned int Size, class Parent> class thread_block_tile : public thread_block_tile<Size, void> {
public:
  using thread_block_tile<Size, void>::thread_block_tile;
};

template <unsigned int Size, class Parent> HIPSHIM_DEVICE thread_block_tile<Size, Parent> tiled_partition(const Parent &parent) {
  /* Only a block and a tile have a static rank and lie in consecutive lanes. */
  static_assert(std::is_same<decltype(&Parent::thread_rank), decltype(&thread_block::thread_rank)>::value,
                "hipshim: the parent of a tile is a block or a tile");
  return thread_block_tile<Size, Parent>(parent.thread_rank(), parent.size());
}
HIPSHIM_DEVICE thread_block_tile<1> this_thread() { return thread_block_tile<1>(0, 1); }

class coalesced_group : public hipshim::lane_group<coalesced_group> {
  friend lane_group;
  HIPSHIM_DEVICE unsigned int lane_of(unsigned int rank) const { return hipshim::nth_lane(hipshim_members(), rank); }
  HIPSHIM_DEVICE unsigned int ranks_of(unsigned int lanes) const {
    unsigned int ranks = 0;
    for (; lanes; lanes &= lanes - 1) ranks |= 1u << __builtin_popcount(hipshim_members() & ((lanes & -lanes) - 1));
    return ranks;
  }

public:
  HIPSHIM_DEVICE coalesced_group(unsigned int members, unsigned int meta_rank, unsigned int meta_size)
      : lane_group(members, meta_rank, meta_size) {}
  HIPSHIM_DEVICE unsigned int size() const { return (unsigned int)size_; }
  HIPSHIM_DEVICE unsigned int num_threads() const { return size(); }
};
HIPSHIM_DEVICE coalesced_group coalesced_threads() { return coalesced_group(hipshim::ballot(true), 0, 1); }

HIPSHIM_DEVICE coalesced_group tiled_partition(const coalesced_group &parent, unsigned int size) {
  const unsigned int tile = parent.thread_rank() / size;
  return coalesced_group(hipshim::lanes_alike(parent.hipshim_members(), (unsigned char)tile), tile, (parent.size() + size - 1) / size);
}
template <class Group> HIPSHIM_DEVICE coalesced_group binary_partition(const hipshim::lane_group<Group> &parent, bool side) {
  const unsigned int members = parent.hipshim_members(), ayes = hipshim::ballot(side) & members;
  const unsigned int noes = hipshim::ballot(!side) & members;
  const bool is_split = ayes && noes;
  return coalesced_group(side ? ayes : noes, is_split && side, is_split ? 2 : 1);
}
template <class Group, class Label> HIPSHIM_DEVICE coalesced_group labeled_partition(const hipshim::lane_group<Group> &parent, Label label) {
  const unsigned int members = hipshim::lanes_alike(parent.hipshim_members(), label), first = members & -members;
  const unsigned int firsts = hipshim::ballot(first == 1u << hipshim::lane()) & parent.hipshim_members();
  return coalesced_group(members, __builtin_popcount(firsts & (first - 1)), __builtin_popcount(firsts));
}
}
