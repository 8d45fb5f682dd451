#define __CUDA_FP4_H__

typedef __nv_fp8_storage_t __nv_fp4_storage_t, __nv_fp4x2_storage_t;
typedef __nv_fp8x2_storage_t __nv_fp4x4_storage_t;
typedef enum __nv_fp4_interpretation_t { __NV_E2M1 } __nv_fp4_interpretation_t;

#ifdef __cplusplus
extern "C++" {
/* Every code is finite, so it always saturates, and NaN becomes the largest value. */
typedef hipshim_format<2, 1, 0x7> hipshim_e2m1;
HIPSHIM_MINIFLOATS(4, e2m1, cudaRoundNearest)

HIPSHIM_INLINE __nv_fp4_storage_t __nv_cvt_double_to_fp4(double x, __nv_fp4_interpretation_t, cudaRoundMode mode) {
  return static_cast<__nv_fp4_storage_t>(hipshim_e2m1::encode(hipshim_exact::of(x), mode, true));
}
HIPSHIM_MINIFLOAT_ENCODERS(fp4, 4, __nv_fp4_interpretation_t, cudaRoundMode, bfloat16raw2)

HIPSHIM_INLINE __half_raw __nv_cvt_fp4_to_halfraw(__nv_fp4_storage_t x, __nv_fp4_interpretation_t) {
  return __float2half(hipshim_e2m1::decode(x));
}
HIPSHIM_INLINE __half2_raw __nv_cvt_fp4x2_to_halfraw2(__nv_fp4x2_storage_t x, __nv_fp4_interpretation_t) {
  return hipshim_bit_cast<__nv_fp4x2_e2m1>(x).operator __half2();
}
}
#endif
