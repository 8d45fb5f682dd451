// The raw types hold bits.
#include "check.cuh"
#include <cuda_fp8.h>

extern "C" __global__ void kernel() {
  constexpr __half_raw one = {0x3c00};
  CHECK(one.x == 0x3c00 && __half2float(one) == 1 && __half2float(half(__half_raw{hidden<unsigned short>(0xc000)})) == -2);
  __half_raw raw = __float2half(hidden(2.0f));
  CHECK(raw.x == 0x4000 && static_cast<__nv_half_raw>(__float2half(0.5f)).x == 0x3800);
  raw.x = 0x4200;
  half value = raw;
  CHECK(__half2float(value) == 3 && __half2float(value = one) == 1);

  __half2_raw both = {0x3c00, 0x4000};
  half2 pair = both;
  CHECK(__low2float(pair) == 1 && __high2float(half2(both)) == 2 && __half22float2(both).y == 2);
  both = pair + pair;
  both.x++;
  pair = both;
  CHECK(both.y == 0x4400 && static_cast<__half2_raw>(pair).x == 0x4001);
  CHECK(__nv_cvt_fp8x2_to_halfraw2(hidden(0x4038), __NV_E4M3).y == 0x4000 && __nv_cvt_fp8_to_halfraw(0x38, __NV_E4M3).x == 0x3c00);
}
