/* Loads and stores with a cache hint, for every type. */
#include <hipshim_bfloat16.h>
#include <hipshim/device_base.h>

namespace hipshim {
template <size_t bytes> struct piece { typedef long long __attribute__((__may_alias__)) type; };
template <> struct piece<4> { typedef int __attribute__((__may_alias__)) type; };
template <> struct piece<2> { typedef short __attribute__((__may_alias__)) type; };
template <> struct piece<1> { typedef char type; };

/* A volatile access passes by the cache that a compute unit has to itself. A struct has none, but its pieces do. */
template <class T> HIPSHIM_DEVICE T load_volatile(const T *address) {
  typedef typename piece<alignof(T)>::type Piece;
  T value;
  for (size_t i = 0; i < sizeof(T) / sizeof(Piece); i++) ((Piece *)&value)[i] = ((const volatile Piece *)address)[i];
  return value;
}
template <class T> HIPSHIM_DEVICE void store_volatile(T *address, T value) {
  typedef typename piece<alignof(T)>::type Piece;
  for (size_t i = 0; i < sizeof(T) / sizeof(Piece); i++) ((volatile Piece *)address)[i] = ((const Piece *)&value)[i];
}
}

/* HIP has __ldg for scalars, and for its own vectors. */
#define HIPSHIM_LDG(T) HIPSHIM_ADDED T __ldg(const T *address) { return *address; }
HIPSHIM_LDG(char2) HIPSHIM_LDG(char4) HIPSHIM_LDG(uchar2) HIPSHIM_LDG(uchar4)
HIPSHIM_LDG(short2) HIPSHIM_LDG(short4) HIPSHIM_LDG(ushort2) HIPSHIM_LDG(ushort4)
HIPSHIM_LDG(int2) HIPSHIM_LDG(int4) HIPSHIM_LDG(uint2) HIPSHIM_LDG(uint4)
HIPSHIM_LDG(longlong2) HIPSHIM_LDG(ulonglong2) HIPSHIM_LDG(float2) HIPSHIM_LDG(float4) HIPSHIM_LDG(double2)
HIPSHIM_LDG(__nv_bfloat16) HIPSHIM_LDG(__nv_bfloat162)

template <class T> HIPSHIM_DEVICE T __ldca(const T *address) { return *address; }
template <class T> HIPSHIM_DEVICE T __ldcs(const T *address) { return *address; }
template <class T> HIPSHIM_DEVICE T __ldlu(const T *address) { return *address; }
template <class T> HIPSHIM_DEVICE void __stwb(T *address, hipshim::exactly<T> value) { *address = value; }
template <class T> HIPSHIM_DEVICE void __stcs(T *address, hipshim::exactly<T> value) { *address = value; }

/* Programs use these to see what other blocks have written. HIP's __ldcg, for halves alone, is a plain load. */
#define __ldcg HIPSHIM_NAME(__ldcg)
template <class T> HIPSHIM_DEVICE T __ldcg(const T *address) { return hipshim::load_volatile(address); }
template <class T> HIPSHIM_DEVICE T __ldcv(const T *address) { return hipshim::load_volatile(address); }
template <class T> HIPSHIM_DEVICE void __stcg(T *address, hipshim::exactly<T> value) { hipshim::store_volatile(address, value); }
template <class T> HIPSHIM_DEVICE void __stwt(T *address, hipshim::exactly<T> value) { hipshim::store_volatile(address, value); }
