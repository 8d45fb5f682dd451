needs: [cudart]
prefixes: {own: curand}
link: {cuda: curand, hip: hiprand, static: [curand_static]}

cuda:
  title: cuRAND
  include: [curand.h]
  files: curand.h
  version: [CURAND_VER_MAJOR, CURAND_VER_MINOR, CURAND_VER_PATCH]

hip:
  title: hipRAND
  include: [hiprand/hiprand.h]
  files: hiprand/*
  version: [HIPRAND_VERSION / 100000, HIPRAND_VERSION / 100 % 1000, HIPRAND_VERSION % 100]
  hide_macros: [__half, half]
  before: |
    #ifndef __cplusplus /* The header uses these names, and in C nothing declares them. */
    #define __half unsigned short
    #define half hipshim_hiprand_half
    typedef struct rocrand_generator_base_type rocrand_generator_base_type;
    typedef struct rocrand_discrete_distribution_st rocrand_discrete_distribution_st;
    #elif defined(HIPSHIM_CURAND_H) && !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H)
    #include <cuda_fp16.h> /* Before HIP's takes the name, so that __half is one type in all of a program's files. */
    #endif
  after: |
    #ifdef __cplusplus
    typedef __half hipshim_hiprand_half;
    #endif

headers:
  curand.h: {include: [cuda_runtime.h]}
  curand_kernel.h:
    shim: device
    hip: hiprand/hiprand_kernel.h
    note: XORWOW, MRG32k3a, Philox and 32-bit Sobol, by hipRAND. A host compiler gets the states' types.

device: {directory: curand/device, since: '5.7', names: curand/device.yaml}

status:
  type: curandStatus_t
  success: CURAND_STATUS_SUCCESS
  # cuRAND has no NOT_SUPPORTED. It documents this one as "GPU does not support requested feature".
  unsupported: CURAND_STATUS_ARCH_MISMATCH
  invalid: CURAND_STATUS_OUT_OF_RANGE
  unknown: CURAND_STATUS_INTERNAL_ERROR
  from_hip:
    HIPRAND_STATUS_NOT_IMPLEMENTED: CURAND_STATUS_ARCH_MISMATCH

rules:
  names:
    - {cuda: curand*, hip: hiprand$1, reason: HIP's convention.}
    - {cuda: CURAND_*, hip: HIPRAND_$1, reason: HIP's convention.}

  functions:
    - match: curandGetVersion
      reason: Answers as the presented CUDA.
      adapter: curand/version.c#GetVersion
    - match: curandGetProperty
      reason: Answers as the presented CUDA.
      adapter: curand/version.c#GetProperty

  history:
    - {match: hiprandSetGeneratorOrdering, since: 2.11.0, reason: New in ROCm 6.2.}

  notes:
    - match: curandSetPseudoRandomGeneratorSeed
      note: hipRAND gives other sequences than cuRAND for the same seed.
