/* Fetches from texture objects, which are numbers in CUDA and pointers in HIP. */
#include <hipshim/texels.h>

#define HIPSHIM_FETCH_INTO(name, parameters, arguments)                                                             \
  template <class T> HIPSHIM_IMAGE void name(T *texel, cudaTextureObject_t texture, HIPSHIM_LIST parameters) { \
    *texel = name<T>(texture, HIPSHIM_LIST arguments);                                                              \
  }
#define HIPSHIM_FETCH_AS(name, parameters, arguments, hip_arguments)                                      \
  template <class T> HIPSHIM_IMAGE T name(cudaTextureObject_t texture, HIPSHIM_LIST parameters) {         \
    typedef hipshim::texel<T> Texel;                                                                      \
    return Texel::narrow(name<typename Texel::Hip>((hipTextureObject_t)texture, HIPSHIM_LIST hip_arguments)); \
  }                                                                                                       \
  HIPSHIM_FETCH_INTO(name, parameters, arguments)
#define HIPSHIM_FETCH(name, parameters, arguments) HIPSHIM_FETCH_AS(name, parameters, arguments, arguments)
#define HIPSHIM_HIP_PAIR(pair) HIP_vector_type<float, 2>(pair.x, pair.y)

HIPSHIM_FETCH(tex1Dfetch, (int x), (x))
HIPSHIM_FETCH(tex1D, (float x), (x))
HIPSHIM_FETCH(tex2D, (float x, float y), (x, y))
HIPSHIM_FETCH(tex3D, (float x, float y, float z), (x, y, z))
HIPSHIM_FETCH(tex1DLayered, (float x, int layer), (x, layer))
HIPSHIM_FETCH(tex2DLayered, (float x, float y, int layer), (x, y, layer))
HIPSHIM_FETCH(texCubemap, (float x, float y, float z), (x, y, z))
HIPSHIM_FETCH(texCubemapLayered, (float x, float y, float z, int layer), (x, y, z, layer))
HIPSHIM_FETCH(tex1DLod, (float x, float level), (x, level))
HIPSHIM_FETCH(tex2DLod, (float x, float y, float level), (x, y, level))
HIPSHIM_FETCH(tex3DLod, (float x, float y, float z, float level), (x, y, z, level))
HIPSHIM_FETCH(texCubemapLod, (float x, float y, float z, float level), (x, y, z, level))
HIPSHIM_FETCH(texCubemapLayeredLod, (float x, float y, float z, int layer, float level), (x, y, z, layer, level))
HIPSHIM_FETCH(tex1DGrad, (float x, float dx, float dy), (x, dx, dy))
HIPSHIM_FETCH(tex1DLayeredGrad, (float x, int layer, float dx, float dy), (x, layer, dx, dy))
HIPSHIM_FETCH_AS(tex2DGrad, (float x, float y, float2 dx, float2 dy), (x, y, dx, dy),
                 (x, y, HIPSHIM_HIP_PAIR(dx), HIPSHIM_HIP_PAIR(dy)))
HIPSHIM_FETCH_AS(tex2DLayeredGrad, (float x, float y, int layer, float2 dx, float2 dy), (x, y, layer, dx, dy),
                 (x, y, layer, HIPSHIM_HIP_PAIR(dx), HIPSHIM_HIP_PAIR(dy)))

/* HIP's numbers the channels from alpha, so this one calls the device library itself. */
template <class T> HIPSHIM_IMAGE T tex2Dgather(cudaTextureObject_t texture, float x, float y, int channel = 0) {
  const auto image = (unsigned int ADDRESS_SPACE_CONSTANT *)texture;
  const auto sampler = image + HIP_SAMPLER_OBJECT_OFFSET_DWORD;
  const HIP_vector_type<float, 2>::Native_vec_ at = {x, y};
  return hipshim::texel<T>::narrow(channel == 0   ? __ockl_image_gather4r_2D(image, sampler, at)
                                   : channel == 1 ? __ockl_image_gather4g_2D(image, sampler, at)
                                   : channel == 2 ? __ockl_image_gather4b_2D(image, sampler, at)
                                                  : __ockl_image_gather4a_2D(image, sampler, at));
}
HIPSHIM_FETCH_INTO(tex2Dgather, (float x, float y, int channel = 0), (x, y, channel))

#define HIPSHIM_NO_FETCH(name, reason)                                                                     \
  template <class T, class... Rest> HIPSHIM_REFUSED(reason) __device__ T name(cudaTextureObject_t, Rest...); \
  template <class T, class... Rest> HIPSHIM_REFUSED(reason) __device__ void name(T *, cudaTextureObject_t, Rest...);
HIPSHIM_NO_FETCH(tex1DLayeredLod, "HIP's ignores the level")
HIPSHIM_NO_FETCH(tex2DLayeredLod, "HIP's ignores the level")
HIPSHIM_NO_FETCH(tex3DGrad, "HIP's ignores the first gradient")
HIPSHIM_NO_FETCH(texCubemapGrad, "HIP's always gives zero")
HIPSHIM_NO_FETCH(texCubemapLayeredGrad, "HIP's always gives zero")
