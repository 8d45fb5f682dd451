#define __CUDA_BF16_H__

#ifdef __cplusplus
#if (defined(__CUDA_NO_BFLOAT16_OPERATORS__) && defined(HIPSHIM_HAS_BFLOAT16_OPERATORS)) || \
    (defined(__CUDA_NO_BFLOAT162_OPERATORS__) && defined(HIPSHIM_HAS_BFLOAT162_OPERATORS))
#error "hipshim: the operators are declared already; define __CUDA_NO_BFLOAT16_OPERATORS__ and its kin with -D"
#endif

#ifndef CUDA_NO_BFLOAT16
typedef __nv_bfloat16 nv_bfloat16;
typedef __nv_bfloat162 nv_bfloat162;
#endif

#define CUDART_ZERO_BF16 __ushort_as_bfloat16(0x0000)
#define CUDART_NEG_ZERO_BF16 __ushort_as_bfloat16(0x8000)
#define CUDART_MIN_DENORM_BF16 __ushort_as_bfloat16(0x0001)
#define CUDART_ONE_BF16 __ushort_as_bfloat16(0x3f80)
#define CUDART_MAX_NORMAL_BF16 __ushort_as_bfloat16(0x7f7f)
#define CUDART_INF_BF16 __ushort_as_bfloat16(0x7f80)
#define CUDART_NAN_BF16 __ushort_as_bfloat16(0x7fff)
#endif
