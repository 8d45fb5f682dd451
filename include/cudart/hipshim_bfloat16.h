/* The bfloat16 types. Every kernel's source has them, but not the everyday names that cuda_bf16.h and cuda_fp16.h add. */
#ifdef __cplusplus
#ifndef __CUDA_NO_BFLOAT16_OPERATORS__
#define HIPSHIM_HAS_BFLOAT16_OPERATORS
#endif
#ifndef __CUDA_NO_BFLOAT162_OPERATORS__
#define HIPSHIM_HAS_BFLOAT162_OPERATORS
#endif

extern "C++" {
#ifdef HIPSHIM_BFLOAT16_IS_HIPS
/* Macros, since cuBLAS and programs write these with `struct`. */
#define __nv_bfloat16 __hip_bfloat16
#define __nv_bfloat162 __hip_bfloat162
typedef __hip_bfloat16_raw __nv_bfloat16_raw;
typedef __hip_bfloat162_raw __nv_bfloat162_raw;
#else
/* HIP's own bfloat16 header is missing from older releases, and does not compile with g++ 12. */
struct __nv_bfloat16_raw {
  unsigned short x;
};
struct alignas(4) __nv_bfloat162_raw {
  unsigned short x, y;
};
struct __nv_bfloat16 : hipshim_float16<__nv_bfloat16, hipshim_bfloat16, __nv_bfloat16_raw>
#ifndef __CUDA_NO_BFLOAT16_OPERATORS__
  , hipshim_scalar_operators<__nv_bfloat16>
#endif
{
  using hipshim_float16::hipshim_float16;
};
struct __nv_bfloat162 : hipshim_float16_pair<__nv_bfloat162, __nv_bfloat16, __nv_bfloat162_raw>
#ifndef __CUDA_NO_BFLOAT162_OPERATORS__
  , hipshim_pair_operators<__nv_bfloat162>
#endif
{
  using hipshim_float16_pair::hipshim_float16_pair;
};
HIPSHIM_FLOAT16_CONVERSIONS(bfloat16, __nv_bfloat16, __nv_bfloat162)
#endif
}
#endif
