// The members of a pair are numbers, however the pair was made. This is also compiled as plain HIP source.
#ifdef HIP_FIRST
#include <hip/hip_runtime.h>

#include <hip/hip_fp16.h>
#endif
#include "check.cuh"
#include <cuda_bf16.h>
#include <cuda_fp16.h>

template <class Pair> __device__ bool holds(Pair pair, float x, float y) { return float(pair.x) == x && float(pair.y) == y; }

#define GIVES_HALVES(call) HAS_TYPE(__half, call.x)
__device__ void no_function_gives_raw_members(half2 a, half h) {
  GIVES_HALVES(__low2half2(a)); GIVES_HALVES(__high2half2(a)); GIVES_HALVES(__lows2half2(a, a)); GIVES_HALVES(__highs2half2(a, a));
  GIVES_HALVES(__habs2(a)); GIVES_HALVES(__hisnan2(a)); GIVES_HALVES(__hfma2(a, a, a)); GIVES_HALVES(__hfma2_sat(a, a, a));
  GIVES_HALVES(__hsub2_sat(a, a)); GIVES_HALVES(__hgeu2(a, a)); GIVES_HALVES(__hmax2(a, a));
  GIVES_HALVES(h2trunc(a)); GIVES_HALVES(h2ceil(a)); GIVES_HALVES(h2floor(a)); GIVES_HALVES(h2rint(a));
  GIVES_HALVES(h2sin(a)); GIVES_HALVES(h2cos(a)); GIVES_HALVES(h2sqrt(a)); GIVES_HALVES(h2rsqrt(a));
  GIVES_HALVES(h2exp(a)); GIVES_HALVES(h2exp2(a)); GIVES_HALVES(h2exp10(a));
  GIVES_HALVES(h2log(a)); GIVES_HALVES(h2log2(a)); GIVES_HALVES(h2log10(a));
  GIVES_HALVES(__shfl(a, 0)); GIVES_HALVES(__shfl_up(a, 1)); GIVES_HALVES(__shfl_down(a, 1)); GIVES_HALVES(__shfl_xor(a, 1));
  GIVES_HALVES(__ldca(&a)); GIVES_HALVES(__ldcg(&a)); GIVES_HALVES(__ldcs(&a)); GIVES_HALVES(__hadd2({h, h}, a));
}
static_assert(sizeof(half2) == 4 && alignof(half2) == 4 && std::is_trivially_copyable<half2>::value, "CUDA's layout");

extern "C" __global__ void kernel() {
  const half two = __float2half(hidden(2.0f)), four = __float2half(hidden(4.0f));
  auto pair = __floats2half2_rn(hidden(3.0f), 5.0f);
  CHECK(holds(pair, 3, 5) && __half2float(pair.x) == 3 && __half2float(pair.x + pair.y) == 8);
  CHECK(holds(make_half2(two, four), 2, 4) && holds(__halves2half2(two, four), 2, 4) && holds(__half2half2(two), 2, 2));
  CHECK(holds(__float2half2_rn(hidden(1.5f)), 1.5f, 1.5f) && holds(__float22half2_rn(make_float2(hidden(6), 7)), 6, 7));

  pair.x = two;
  pair.y = 4.0f;
  CHECK(__low2float(pair) == 2 && __high2float(pair) == 4 && __half22float2(pair).y == 4);
  CHECK(holds(h2rcp(pair), 0.5f, 0.25f) && holds(__lowhigh2highlow(pair), 4, 2) && holds(__ldg(&pair), 2, 4));
  CHECK(holds(__hadd2(pair, pair), 4, 8) && holds(__hsub2(pair, pair * pair), -2, -12) && holds(__hmul2(pair, -pair), -4, -16));
  CHECK(holds(__h2div(pair, pair + pair), 0.5f, 0.5f) && holds(__hneg2(pair), -2, -4) && holds(pair / pair - pair, -1, -3));
  CHECK(holds(__half2(__half2_raw(pair)), 2, 4));

  half2 counter = {two, four};
  CHECK(holds(counter++, 2, 4) && holds(++counter, 4, 6) && holds(--counter, 3, 5) && holds(counter *= pair, 6, 20));
  CHECK(pair < counter && counter >= pair && pair != counter && pair == pair);

  // A relation must hold for both halves, and those with a `u` hold for a NaN.
  const half2 mixed = __floats2half2_rn(hidden(2.0f), __builtin_nanf(""));
  CHECK(holds(__heq2(pair, mixed), 1, 0) && holds(__hne2(pair, mixed), 0, 0) && __hbequ2(pair, mixed) && !(pair <= mixed));

  auto bfloats = __floats2bfloat162_rn(hidden(3.0f), 5.0f);
  CHECK(holds(bfloats, 3, 5));
  bfloats.y = __float2bfloat16(7);
  CHECK(holds(__hadd2(bfloats, bfloats), 6, 14));
}
