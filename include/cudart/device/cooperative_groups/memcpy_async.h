/* The copy is done at once, as on NVIDIA's GPUs that have no hardware for it. Waiting is then only a barrier. */
#ifdef __HIP__
#include <cooperative_groups.h>

namespace cooperative_groups {
template <class Group, class T> HIPSHIM_DEVICE void memcpy_async(const Group &group, T *to, const T *from, size_t bytes) {
  for (size_t i = group.thread_rank(); i < bytes; i += group.size()) ((char *)to)[i] = ((const char *)from)[i];
}
template <class Group, class T>
HIPSHIM_DEVICE void memcpy_async(const Group &group, T *to, size_t to_count, const T *from, size_t from_count) {
  memcpy_async(group, to, from, (to_count < from_count ? to_count : from_count) * sizeof(T));
}
template <class Group> HIPSHIM_DEVICE void wait(const Group &group) { group.sync(); }
template <unsigned int Stage, class Group> HIPSHIM_DEVICE void wait_prior(const Group &group) { group.sync(); }
}
#endif
