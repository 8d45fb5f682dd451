/* CUB's warp-striped arrangement. Its warps have 32 threads, where hipCUB's are the hardware's. */
#include <hipshim/device_base.h>

namespace hipshim {
/* Where a thread's item is in the tile. Only the last warp of a block may have fewer `lanes`. */
template <int Items> HIPSHIM_DEVICE int warp_striped_index(int thread, int item, int lanes = 32) {
  return thread / 32 * 32 * Items + item * lanes + thread % 32;
}
}

namespace cub {
template <class T, int Items, class Iterator>
HIPSHIM_DEVICE void LoadDirectWarpStriped(int thread, Iterator tile, T (&items)[Items], int valid = INT_MAX) {
  for (int i = 0; i < Items; i++) {
    const int index = hipshim::warp_striped_index<Items>(thread, i);
    if (index < valid) items[i] = tile[index];
  }
}
template <class T, class Default, int Items, class Iterator>
HIPSHIM_DEVICE void LoadDirectWarpStriped(int thread, Iterator tile, T (&items)[Items], int valid, Default otherwise) {
  for (T &item : items) item = otherwise;
  cub::LoadDirectWarpStriped(thread, tile, items, valid);
}
template <class T, int Items, class Iterator>
HIPSHIM_DEVICE void StoreDirectWarpStriped(int thread, Iterator tile, T (&items)[Items], int valid = INT_MAX) {
  for (int i = 0; i < Items; i++) {
    const int index = hipshim::warp_striped_index<Items>(thread, i);
    if (index < valid) tile[index] = items[i];
  }
}

template <class T, int X, int Items, bool TimeSlicing = false, int Y = 1, int Z = 1, int = 0>
class BlockExchange : public hipcub::BlockExchange<T, X, Items, TimeSlicing, Y, Z> {
  typedef hipcub::BlockExchange<T, X, Items, TimeSlicing, Y, Z> Hip;

  static HIPSHIM_DEVICE int thread() { return hipcub::RowMajorTid(X, Y, Z); }
  static HIPSHIM_DEVICE int lanes() { return min(32, X * Y * Z - thread() / 32 * 32); }

public:
  using Hip::Hip;

  template <class Output> HIPSHIM_DEVICE void WarpStripedToBlocked(T (&input)[Items], Output (&output)[Items]) {
    if constexpr (HIPSHIM_LANES == 32) return Hip::WarpStripedToBlocked(input, output);
    int ranks[Items];
    for (int i = 0; i < Items; i++) ranks[i] = hipshim::warp_striped_index<Items>(thread(), i, lanes());
    Hip::ScatterToBlocked(input, output, ranks);
  }
  template <class Output> HIPSHIM_DEVICE void BlockedToWarpStriped(T (&input)[Items], Output (&output)[Items]) {
    if constexpr (HIPSHIM_LANES == 32) return Hip::BlockedToWarpStriped(input, output);
    int ranks[Items];
    for (int i = 0; i < Items; i++) {
      const int in_warp = thread() % 32 * Items + i;
      ranks[i] = (thread() / 32 * 32 + in_warp % lanes()) * Items + in_warp / lanes();
    }
    Hip::ScatterToBlocked(input, output, ranks);
  }
  HIPSHIM_DEVICE void WarpStripedToBlocked(T (&items)[Items]) { WarpStripedToBlocked(items, items); }
  HIPSHIM_DEVICE void BlockedToWarpStriped(T (&items)[Items]) { BlockedToWarpStriped(items, items); }
};
}
