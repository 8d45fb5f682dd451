# What compiles after a port, and means something else.
- match: [__CUDA_ARCH__, __CUDA_ARCH_LIST__, CUB_PTX_ARCH]
  kind: arch
  reason: HIP does not define it, so the code that it guards vanishes. Test __HIP_DEVICE_COMPILE__, or __gfx90a__ and its kin.
- match: [__CUDACC__, __CUDACC_RTC__]
  from: __CUDA*
  hip: __HIP$1
  role: compiler
  kind: arch
  reason: The file also tests HIP's macro, so this one stays, and is never defined. See that HIP's branch does all the work.
- match: [__NVCC__, __CUDACC_VER_MAJOR__, __CUDACC_VER_MINOR__, __CUDACC_VER_BUILD__, __CUDA_API_VERSION,
    CUDART_VERSION, CUDA_VERSION, CUB_VERSION, CUBLAS_VERSION, CUFFT_VERSION, CURAND_VERSION, CUSOLVER_VERSION,
    CUSPARSE_VERSION, CU*_VER_MAJOR, CU*_VER_MINOR, CU*_VER_PATCH, CU*_VER_BUILD]
  kind: version
  reason: HIP does not define it, so `#if` takes it for 0. Test HIP_VERSION or __HIPCC__ too.
- match: [__cuda_cuda_h__, __CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_TYPES_EXIST__, __CUDA_FP8_TYPES_EXIST__,
    __CUDACC_DEBUG__, __CUDACC_EXTENDED_LAMBDA__, __CUDACC_RELAXED_CONSTEXPR__, __CUDA_NO_HALF2_OPERATORS__,
    __CUDA_NO_BFLOAT16_OPERATORS__, __CUDA_NO_BFLOAT16_CONVERSIONS__]
  kind: arch
  reason: HIP neither defines nor reads it, so the code that it guards may vanish. Test __HIPCC__ too.
- match: [cudaDevAttrComputeCapabilityMajor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR]
  hip: hipDeviceAttributeComputeCapabilityMajor
  kind: note
  reason: It gives the number of AMD's architecture.
- match: CUDA_API_PER_THREAD_DEFAULT_STREAM
  hip: HIP_API_PER_THREAD_DEFAULT_STREAM
  kind: adapter
  reason: Some HIP functions ignore it. Pass hipStreamPerThread to the asynchronous ones.
- match: [__shfl_sync, __shfl_up_sync, __shfl_down_sync, __shfl_xor_sync, __any_sync, __all_sync,
    __reduce_add_sync, __reduce_min_sync, __reduce_max_sync, __reduce_and_sync,
    __reduce_or_sync, __reduce_xor_sync, __syncwarp]
  role: mask
  kind: warp-mask
  reason: A warp has 32 or 64 lanes on AMD GPUs, and HIP's masks have 64 bits. Widen the mask, and use warpSize for 32.
- match: [__activemask, __ballot, __ballot_sync, __match_any_sync, __match_all_sync]
  kind: warp-mask
  reason: HIP's masks have 64 bits, this result too, and an unsigned int drops the upper lanes. Use unsigned long long and __popcll.
- match: [min, max]
  role: intrinsic
  kind: note
  reason: In host code HIP's takes only int, and truncates the rest. Call std's there.
- match: [__half2int_rn, __half2int_ru, __half2int_rd, __half2uint_rn, __half2uint_ru, __half2uint_rd, __half2short_rn,
    __half2short_ru, __half2short_rd, __half2ushort_rn, __half2ushort_ru, __half2ushort_rd, __half2ll_rn,
    __half2ll_ru, __half2ll_rd, __half2ull_rn, __half2ull_ru, __half2ull_rd, __int2half_rz, __int2half_ru,
    __int2half_rd, __uint2half_rz, __uint2half_ru, __uint2half_rd, __short2half_rz, __short2half_ru,
    __short2half_rd, __ushort2half_rz, __ushort2half_ru, __ushort2half_rd, __ll2half_rz, __ll2half_ru, __ll2half_rd,
    __ull2half_rz, __ull2half_ru, __ull2half_rd]
  kind: intrinsic
  reason: HIP's ignores the rounding mode. Convert through float.
- match: h2rcp
  before: '6.0'
  kind: raw-half2
  reason: Before ROCm 6.0 it gives the reciprocals of the raw bits, so the ported file refuses to compile there. Use __h2div, or a later ROCm.
- match: [__half2, half2, make_half2, __float22half2_rn, __float2half2_rn, __floats2half2_rn, __half2half2,
    __halves2half2, __high2half2, __highs2half2, __low2half2, __lows2half2, __lowhigh2highlow, __h2div, __habs2,
    __hadd2, __hadd2_sat, __hsub2, __hsub2_sat, __hmul2, __hmul2_sat, __hfma2, __hfma2_sat, __hneg2, __heq2, __hequ2,
    __hne2, __hneu2, __hge2, __hgeu2, __hgt2, __hgtu2, __hle2, __hleu2, __hlt2, __hltu2, __hisinf2, __hisnan2, h2ceil,
    h2cos, h2exp, h2exp10, h2exp2, h2floor, h2log, h2log10, h2log2, h2rint, h2rsqrt, h2sin, h2sqrt, h2trunc]
  before: '6.0'
  role: pair
  kind: raw-half2
  reason: Before ROCm 6.0 the x and y of a half2 are raw bits, so the ported file refuses to compile there. Use a later ROCm; or use __low2half and __high2half, and remove the `#error`.
- match: tex2Dgather
  kind: intrinsic
  reason: HIP's numbers the channels from alpha. Check the last argument.
- match: [tex1DLayeredLod, tex2DLayeredLod, tex3DGrad, texCubemapGrad, texCubemapLayeredGrad, surf1DLayeredread,
    surf1DLayeredwrite, surf2DLayeredread, surf2DLayeredwrite]
  kind: intrinsic
  reason: HIP's drops or misreads an argument. Replace it.
- match: [__fadd_rn, __fsub_rn, __fmul_rn, __dadd_rn, __dsub_rn, __dmul_rn]
  kind: note
  reason: HIP's may be fused into a multiply-add. Compile with -ffp-contract=off where that matters.
- match: __launch_bounds__
  role: second-argument
  kind: launch-bounds
  reason: The second argument is blocks per multiprocessor in CUDA, and warps per execution unit in HIP. Convert it, or drop it.
- match: [asm, __asm, __asm__]
  role: assembly
  kind: inline-ptx
  reason: PTX passes a syntax check, and does not assemble for AMD GPUs. Write it in C++, or with a builtin.
- match: [cuComplex, cuFloatComplex, cuDoubleComplex, cufftComplex, cufftDoubleComplex]
  from: cu*
  hip: hip$1
  role: vector
  reason: &operators HIP has element-wise operators for these.
- match: [char1, char2, char3, char4, uchar1, uchar2, uchar3, uchar4, short1, short2, short3, short4, ushort1, ushort2,
    ushort3, ushort4, int1, int2, int3, int4, uint1, uint2, uint3, uint4, long1, long2, long3, long4, ulong1,
    ulong2, ulong3, ulong4, longlong1, longlong2, longlong3, longlong4, ulonglong1, ulonglong2, ulonglong3,
    ulonglong4, float1, float2, float3, float4, double1, double2, double3, double4]
  role: vector
  reason: *operators
