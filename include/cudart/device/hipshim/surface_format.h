/* CUDA's surfaces hold bytes, which a kernel may take for any type. AMD's hardware converts each channel of the
 * surface's format to 32 bits and back, so the bytes are put together again here. */
#include <hipshim/texels.h>

namespace hipshim {
class surface_format {
public:
  typedef HIP_vector_type<int, 4> Channels;

  /* The numbers are those of HSA's channel types and orders. An array can have no others. */
  HIPSHIM_DEVICE surface_format(int type, int order)
      : is_signed(type < unsigned_8), is_half(type == float_16),
        channel_size(type == float_32 ? 4 : is_half ? 2 : 1 << (type - (is_signed ? signed_8 : unsigned_8))),
        texel_size(channel_size * (order == red ? 1 : order == red_green ? 2 : 4)) {
    if (type < signed_8) __builtin_trap();
  }

  /* What lies at byte `x` of a row, out of the texel that holds that byte. */
  template <class T> HIPSHIM_DEVICE T read(const Channels &texel, int x) const {
    if (sizeof(T) > texel_size) __builtin_trap();
    Words words = bits_as<Words>(texel);
    if (is_half) words = __builtin_convertvector(bits_as<Shorts>(__builtin_convertvector((Floats)words, Halves)), Words);
    Bytes bytes = bits_as<Bytes>(words);
    if (channel_size == 2) bytes = bits_as<unsigned long long>(__builtin_convertvector(words, Shorts));
    if (channel_size == 1) bytes = bits_as<unsigned int>(__builtin_convertvector(words, Chars));
    if (sizeof(T) < texel_size) bytes >>= 8 * (x & (texel_size - 1));
    return first<T>(bytes);
  }

  /* The hardware writes whole texels, and clamps a channel that is out of its range. */
  template <class T> HIPSHIM_DEVICE Channels written(const T &value) const {
    if (sizeof(T) != texel_size) __builtin_trap();
    Bytes bytes = 0;
    __builtin_memcpy(&bytes, &value, sizeof value);
    if (channel_size == 4) return bits_as<Channels>(bytes);
    if (is_half) return bits_as<Channels>(__builtin_convertvector(first<Halves>(bytes), Floats));
    const Words words = channel_size == 2 ? __builtin_convertvector(first<Shorts>(bytes), Words)
                                          : __builtin_convertvector(first<Chars>(bytes), Words);
    return bits_as<Channels>(is_signed ? words : words & ((1 << 8 * channel_size) - 1));
  }

private:
  enum { signed_8 = 8, unsigned_8 = 11, float_16 = 14, float_32 = 15 };
  enum { red = 1, red_green = 3 };
  typedef unsigned __int128 Bytes;
  typedef signed char Chars __attribute__((__ext_vector_type__(4)));
  typedef short Shorts __attribute__((__ext_vector_type__(4)));
  typedef int Words __attribute__((__ext_vector_type__(4)));
  typedef _Float16 Halves __attribute__((__ext_vector_type__(4)));
  typedef float Floats __attribute__((__ext_vector_type__(4)));

  template <class T> static HIPSHIM_DEVICE T first(const Bytes &bytes) {
    static_assert(sizeof(T) <= sizeof bytes && !(sizeof(T) & (sizeof(T) - 1)), "hipshim: a texel has 1, 2, 4, 8 or 16 bytes");
    T value;
    __builtin_memcpy((void *)&value, &bytes, sizeof value);
    return value;
  }

  const bool is_signed, is_half;
  const unsigned int channel_size, texel_size;
};
}
