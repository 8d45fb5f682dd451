#ifdef __HIP__
#include <hipshim/group_operations.h>

namespace cooperative_groups {
template <class Group, class T, class Operation = plus<T>>
HIPSHIM_DEVICE auto inclusive_scan(const hipshim::lane_group<Group> &group, T value, Operation &&operation = Operation())
    -> decltype(operation(value, value)) {
  return hipshim::scan_lanes<decltype(operation(value, value))>(group.hipshim_members(), value, operation);
}
/* The first thread gets a value-initialized result, whatever the operation. */
template <class Group, class T, class Operation = plus<T>>
HIPSHIM_DEVICE auto exclusive_scan(const hipshim::lane_group<Group> &group, T value, Operation &&operation = Operation())
    -> decltype(operation(value, value)) {
  auto before = group.shfl_up(inclusive_scan(group, value, operation), 1);
  return group.thread_rank() ? before : decltype(before){};
}
}
#endif
