/* Cooperative groups: the base of all groups, the block and the grid. HIP's groups count a grid in 32 bits and have
 * masks of 64, so these are the shim's own. */
#include <hipshim/lanes.h>

extern "C" __device__ __attribute__((convergent)) void __ockl_grid_sync(void);
extern "C" __device__ __attribute__((const)) int __ockl_grid_is_valid(void);

namespace cooperative_groups {
class thread_group {
public:
  HIPSHIM_DEVICE unsigned long long size() const { return size_; }
  HIPSHIM_DEVICE unsigned long long num_threads() const { return size_; }
  HIPSHIM_DEVICE unsigned long long thread_rank() const { return rank_; }
  HIPSHIM_DEVICE void sync() const {
    if (extent_ == extent::lanes) hipshim::sync_lanes();
    else if (extent_ == extent::block) __syncthreads();
    else __ockl_grid_sync();
  }

protected:
  enum class extent { lanes, block, grid };
  HIPSHIM_DEVICE thread_group(extent kind, unsigned long long rank, unsigned long long size) : rank_(rank), size_(size), extent_(kind) {}
  friend __device__ thread_group tiled_partition(const thread_group &, unsigned int);

  unsigned long long rank_, size_;
  extent extent_;
};

class thread_block : public thread_group {
public:
  static HIPSHIM_DEVICE void sync() { __syncthreads(); }
  static HIPSHIM_DEVICE unsigned int num_threads() { return blockDim.x * blockDim.y * blockDim.z; }
  static HIPSHIM_DEVICE unsigned int size() { return num_threads(); }
  static HIPSHIM_DEVICE unsigned int thread_rank() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }
  static HIPSHIM_DEVICE dim3 group_index() { return blockIdx; }
  static HIPSHIM_DEVICE dim3 thread_index() { return threadIdx; }
  static HIPSHIM_DEVICE dim3 group_dim() { return blockDim; }
  static HIPSHIM_DEVICE dim3 dim_threads() { return blockDim; }

private:
  HIPSHIM_DEVICE thread_block() : thread_group(extent::block, thread_rank(), size()) {}
  friend __device__ thread_block this_thread_block();
};
HIPSHIM_DEVICE thread_block this_thread_block() { return thread_block(); }

class grid_group : public thread_group {
public:
  HIPSHIM_DEVICE bool is_valid() const { return __ockl_grid_is_valid(); }
  HIPSHIM_DEVICE void sync() const { __ockl_grid_sync(); }
  static HIPSHIM_DEVICE unsigned long long num_blocks() { return (unsigned long long)gridDim.x * gridDim.y * gridDim.z; }
  static HIPSHIM_DEVICE unsigned long long block_rank() {
    return ((unsigned long long)blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  }
  static HIPSHIM_DEVICE unsigned long long num_threads() { return num_blocks() * thread_block::size(); }
  static HIPSHIM_DEVICE unsigned long long size() { return num_threads(); }
  static HIPSHIM_DEVICE unsigned long long thread_rank() { return block_rank() * thread_block::size() + thread_block::thread_rank(); }
  static HIPSHIM_DEVICE dim3 group_dim() { return gridDim; }
  static HIPSHIM_DEVICE dim3 dim_blocks() { return gridDim; }
  static HIPSHIM_DEVICE dim3 block_index() { return blockIdx; }

private:
  HIPSHIM_DEVICE grid_group() : thread_group(extent::grid, thread_rank(), size()) {}
  friend __device__ grid_group this_grid();
};
HIPSHIM_DEVICE grid_group this_grid() { return grid_group(); }

/* The last tile is smaller where the parent does not divide evenly. As in CUDA, a size that is not a power of two up
 * to 32 ends the kernel. */
HIPSHIM_DEVICE thread_group tiled_partition(const thread_group &parent, unsigned int size) {
  if (size > 32 || __builtin_popcount(size) != 1 || parent.extent_ == thread_group::extent::grid) __builtin_trap();
  const unsigned long long rank = parent.rank_ % size, rest = parent.size_ - (parent.rank_ - rank);
  return thread_group(thread_group::extent::lanes, rank, rest < size ? rest : size);
}
}
