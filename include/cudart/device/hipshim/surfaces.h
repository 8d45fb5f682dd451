/* Reads and writes of surface objects, which are numbers in CUDA and pointers in HIP. */
#include <hipshim/surface_format.h>

/* Outside a surface, AMD's hardware reads zero and writes nothing. A mode that is known only at run time traps. */
#define HIPSHIM_BOUNDARY cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap
#define HIPSHIM_UNCLAMPED __attribute__((diagnose_if(mode == cudaBoundaryModeClamp, "hipshim: HIP's surfaces do not clamp", "error")))

#define HIPSHIM_FORMAT(dimensions)                                                                                            \
  hipshim::surface_format(__ockl_image_channel_data_type_##dimensions((unsigned int ADDRESS_SPACE_CONSTANT *)surface),        \
                          __ockl_image_channel_order_##dimensions((unsigned int ADDRESS_SPACE_CONSTANT *)surface))

#define HIPSHIM_SURFACE(name, dimensions, parameters, arguments)                                                              \
  template <class T>                                                                                                          \
  HIPSHIM_IMAGE T name##read(cudaSurfaceObject_t surface, HIPSHIM_LIST parameters, HIPSHIM_BOUNDARY) HIPSHIM_UNCLAMPED {      \
    if (mode == cudaBoundaryModeClamp) __builtin_trap();                                                                      \
    hipshim::surface_format::Channels four;                                                                                   \
    name##read(&four, (hipSurfaceObject_t)surface, HIPSHIM_LIST arguments);                                                   \
    return HIPSHIM_FORMAT(dimensions).read<T>(four, x);                                                                       \
  }                                                                                                                           \
  template <class T>                                                                                                          \
  HIPSHIM_IMAGE void name##read(T *texel, cudaSurfaceObject_t surface, HIPSHIM_LIST parameters, HIPSHIM_BOUNDARY) HIPSHIM_UNCLAMPED { \
    *texel = name##read<T>(surface, HIPSHIM_LIST arguments, mode);                                                            \
  }                                                                                                                           \
  template <class T>                                                                                                          \
  HIPSHIM_IMAGE void name##write(T texel, cudaSurfaceObject_t surface, HIPSHIM_LIST parameters, HIPSHIM_BOUNDARY) HIPSHIM_UNCLAMPED { \
    if (mode == cudaBoundaryModeClamp) __builtin_trap();                                                                      \
    name##write(HIPSHIM_FORMAT(dimensions).written(texel), (hipSurfaceObject_t)surface, HIPSHIM_LIST arguments);              \
  }
HIPSHIM_SURFACE(surf1D, 1D, (int x), (x))
HIPSHIM_SURFACE(surf2D, 2D, (int x, int y), (x, y))
HIPSHIM_SURFACE(surf3D, 3D, (int x, int y, int z), (x, y, z))
HIPSHIM_SURFACE(surfCubemap, 2D, (int x, int y, int face), (x, y, face))

#define HIPSHIM_NO_LAYERS HIPSHIM_REFUSED("HIP's takes the layer for a level of detail") __device__
#define HIPSHIM_NO_SURFACE(name)                                                                          \
  template <class T, class... Rest> HIPSHIM_NO_LAYERS T name##read(cudaSurfaceObject_t, Rest...);         \
  template <class T, class... Rest> HIPSHIM_NO_LAYERS void name##read(T *, cudaSurfaceObject_t, Rest...); \
  template <class T, class... Rest> HIPSHIM_NO_LAYERS void name##write(T, cudaSurfaceObject_t, Rest...);
HIPSHIM_NO_SURFACE(surf1DLayered)
HIPSHIM_NO_SURFACE(surf2DLayered)
HIPSHIM_NO_SURFACE(surfCubemapLayered)
