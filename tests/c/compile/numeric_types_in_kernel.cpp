// As HIP source, halves are HIP's own, and the other types work in device code.
#include <cuda_fp4.h>

__global__ void scale(__half *halves, __nv_bfloat16 *bfloats, __nv_fp8_e4m3 *bytes, float4 *vectors) {
  halves[0] = __hfma(halves[1], hsqrt(halves[2]), __half(bytes[0]));
  bfloats[0] = __hadd(bfloats[1], __float2bfloat16(vectors->w)) * __nv_bfloat16(bytes[0]);
  bytes[1] = __nv_fp8_e4m3(halves[0]);
  *vectors = float4(__nv_fp4x4_e2m1(make_float4(1, 2, 3, threadIdx.x)));
}
