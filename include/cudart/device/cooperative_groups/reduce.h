#ifdef __HIP__
#include <hipshim/group_operations.h>

namespace cooperative_groups {
template <unsigned int Size, class Parent, class T, class Operation>
HIPSHIM_DEVICE auto reduce(const thread_block_tile<Size, Parent> &tile, T value, Operation &&operation) -> decltype(operation(value, value)) {
  decltype(operation(value, value)) total = value;
  for (unsigned int distance = Size / 2; distance; distance /= 2) total = operation(total, tile.shfl_xor(total, distance));
  return total;
}
template <class T, class Operation>
HIPSHIM_DEVICE auto reduce(const coalesced_group &group, T value, Operation &&operation) -> decltype(operation(value, value)) {
  return hipshim::reduce_lanes<decltype(operation(value, value))>(group.hipshim_members(), value, operation);
}
}
#endif
