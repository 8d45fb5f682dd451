/* As in CUDA, a host compiler finds nothing here. */
#ifdef __HIP__
#define _COOPERATIVE_GROUPS_H_
#include <hipshim/block_groups.h>
#include <hipshim/warp_groups.h>

namespace cooperative_groups {
template <class Group> HIPSHIM_DEVICE void sync(const Group &group) { group.sync(); }
template <class Group> HIPSHIM_DEVICE void synchronize(const Group &group) { group.sync(); }
template <class Group> HIPSHIM_DEVICE auto thread_rank(const Group &group) -> decltype(group.thread_rank()) { return group.thread_rank(); }
template <class Group> HIPSHIM_DEVICE auto group_size(const Group &group) -> decltype(group.size()) { return group.size(); }
}
#endif
