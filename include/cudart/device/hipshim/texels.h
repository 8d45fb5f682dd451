/* What textures hold. The hardware deals in four channels of 32 bits, whatever the format. */
#include <cuda_runtime.h>
#include <hipshim/device_base.h>

/* Some GPUs have no texture units, which HIP reports at the call. */
#ifdef __hip_img_chk__
#define HIPSHIM_IMAGE __hip_img_chk__ HIPSHIM_DEVICE
#else
#define HIPSHIM_IMAGE HIPSHIM_DEVICE
#endif

namespace hipshim {
template <class T, bool = std::is_arithmetic<T>::value> struct channel_of { typedef T type; };
template <class T> struct channel_of<T, false> { typedef decltype(T::x) type; };

template <class T> struct texel {
  typedef typename channel_of<T>::type Channel;
  typedef typename std::conditional<std::is_floating_point<Channel>::value, float, int>::type Wide;
  typedef HIP_vector_type<Wide, 4> Hip;
  static constexpr size_t count = sizeof(T) / sizeof(Channel);
  static_assert(sizeof(Channel) <= 4 && count != 3, "hipshim: a texel has 1, 2 or 4 channels of at most 32 bits");

  /* From any four channels of 32 bits. */
  template <class Four> static HIPSHIM_DEVICE T narrow(const Four &four) {
    Wide wide[4];
    Channel channels[count];
    __builtin_memcpy(wide, &four, sizeof wide);
    for (size_t i = 0; i < count; i++) channels[i] = Channel(wide[i]);
    return bits_as<T>(channels);
  }
};
}
