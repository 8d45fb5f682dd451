// Everyday uses of the vector and half types, with HIP's headers before or after the shims.
#ifdef HIP_FIRST
#include "numeric_types_neighbours.h"
#endif

#include <curand.h>

#include <cublas_v2.h>
#include <cuda_fp4.h>

#include "numeric_types_neighbours.h"

#include <algorithm>
#include <cassert>
#include <cstring>
#include <typeinfo>

// HIP's operators would make the first ambiguous, and win over the second.
static float3 operator+(float3 a, float3 b) { return make_float3(a.x + b.x, a.y + b.y, 7); }
template <class T> static auto operator*(const T &a, const T &b) -> decltype(a.w + b.w) { return a.x * b.x + a.w * b.w; }

int main() {
  assert((make_float3(1, 2, 3) + float3{1, 2, 3}).z == 7);
  assert(make_int4(1, 2, 3, 4) * make_int4(5, 6, 7, 8) == 37);

  __half zero = 0;
  half one = __half(1), values[2] = {};
  one += one;
  assert(!zero && one == __float2half(2) && __half2float(-one) == -2);
  const float floats[] = {1.5f, 2049};
  std::transform(floats, floats + 2, values, __float2half);
  half2 pair = {values[0], values[1]};
  assert(__high2float(pair + pair) == 4096);

  nv_bfloat16 third = 1;
  third /= 3;
  assert(float(third) == 0.333984375f && float(__nv_fp8_e4m3(third)) == 0.34375f && float(__nv_fp4_e2m1(one)) == 2);

  static_assert(sizeof(hiprandGenerateUniformHalf(nullptr, values, 2)), "HIP's functions take the shim's halves");
#ifndef HIP_FIRST
  // Otherwise a function on halves that hipcc compiled would not link.
  assert(std::strcmp(typeid(__half).name(), "6__half") == 0);
#endif
}
