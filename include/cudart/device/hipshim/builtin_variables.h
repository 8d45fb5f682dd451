/* threadIdx, its kin and warpSize, with CUDA's conversions. HIP's indices do not convert to uint3, and its warpSize is
 * an empty object, which printf takes for a number. */
#include <hipshim/renamed_runtime.h>

static constexpr int warpSize = HIPSHIM_LANES;

struct hipshim_uint3;

#define HIPSHIM_AXIS(name, axis)                             \
  __declspec(property(get = get_##axis)) unsigned int axis; \
  static HIPSHIM_DEVICE unsigned int get_##axis() { return hipshim_hip_##name.axis; }
/* A copy holds no value: it reads the index of the thread that uses it. So what could take one to another thread is
 * deleted. A program must convert it to uint3 for that. */
#define HIPSHIM_BUILTIN_VARIABLE(name)                                                                                \
  struct hipshim_##name {                                                                                             \
    HIPSHIM_AXIS(name, x) HIPSHIM_AXIS(name, y) HIPSHIM_AXIS(name, z)                                                 \
    __host__ __device__ explicit constexpr hipshim_##name(int) {}                                                     \
    hipshim_##name(const hipshim_##name &) = default;                                                                 \
    hipshim_##name() = delete;                                                                                        \
    void operator=(const hipshim_##name &) = delete;                                                                  \
    void operator&() const = delete;                                                                                  \
    HIPSHIM_DEVICE operator dim3() const { return dim3(x, y, z); }                                                    \
    template <class T, class = typename std::enable_if<std::is_same<T, hipshim_uint3>::value>::type>                  \
    HIPSHIM_DEVICE operator T() const { return T{x, y, z}; }                                                          \
  };                                                                                                                  \
  static constexpr __device__ hipshim_##name name{0};
HIPSHIM_BUILTIN_VARIABLE(threadIdx)
HIPSHIM_BUILTIN_VARIABLE(blockIdx)
HIPSHIM_BUILTIN_VARIABLE(blockDim)
HIPSHIM_BUILTIN_VARIABLE(gridDim)
#undef HIPSHIM_BUILTIN_VARIABLE
#undef HIPSHIM_AXIS
