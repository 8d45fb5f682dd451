# The runtime: the types that the math libraries share.
cuda:
  title: CUDA
  include: [cuda_runtime_api.h]
  files: [cuda_runtime_api.h, driver_types.h, library_types.h]
  version: [CUDART_VERSION / 1000, CUDART_VERSION % 1000 / 10, '0']
  after: '#include <library_types.h>'
  stubs:
    cuda_fp16.h: 'struct __half { unsigned short x; };'
    cuda_bf16.h: 'struct __nv_bfloat16 { unsigned short x; };'

hip:
  title: HIP
  include: [hip/hip_runtime_api.h]
  files: [hip/hip_runtime_api.h, hip/driver_types.h, '*/library_types.h']
  # The patch number is a build number, which says nothing about the API.
  version: [HIP_VERSION_MAJOR, HIP_VERSION_MINOR, '0']
  before: |
    #ifndef __HIP_PLATFORM_AMD__
    #define __HIP_PLATFORM_AMD__
    #endif
  after: |
    #include <hip/hip_complex.h>
    #include <hip/library_types.h>
  # HIP's macro of this name breaks the attribute of this name in later headers.
  hide_macros: [__noinline__]

headers:
  library_types.h: {}
  vector_types.h: {text: cudart/vector_types.h}
  cuComplex.h: {include: [math.h, vector_types.h], text: cudart/cuComplex.h}
  vector_functions.h: {include: [vector_types.h], text: cudart/vector_functions.h}
  device_types.h: {text: cudart/device_types.h}
  hipshim_rounding.h: {include: [device_types.h], text: cudart/hipshim_rounding.h}
  hipshim_float16.h: {include: [hipshim_rounding.h, vector_functions.h], text: cudart/hipshim_float16.h}
  cuda_fp16.h: {include: [hipshim_float16.h], text: cudart/cuda_fp16.h}
  cuda_bf16.h: {include: [cuda_fp16.h], text: cudart/cuda_bf16.h}
  cuda_fp8.h: {include: [cuda_bf16.h], text: cudart/cuda_fp8.h}
  cuda_fp4.h: {include: [cuda_fp8.h], text: cudart/cuda_fp4.h}
  driver_types.h: {include: [vector_types.h], only: cudaStream_t, text: cudart/driver_types.h}
  cuda_runtime_api.h:
    include: [driver_types.h]
    only: CUDART_VERSION
    # Read after CUDART_VERSION is defined, hipSPARSE's header renumbers its enums.
    hip_first: [cusparse]

status:
  type: cudaError_t
  success: cudaSuccess
  unsupported: cudaErrorNotSupported
  invalid: cudaErrorInvalidValue
  unknown: cudaErrorUnknown

rules:
  names:
    - {cuda: cuda*, hip: hip$1, reason: HIP's convention.}
    - {cuda: CUDA_*, hip: HIP_$1, reason: HIP's convention.}

  types:
    - cuda: cudaStream_t
      hip: hipStream_t
      alias: true
      reason: Programs hand streams from one vendor's API to the other's.

  history:
    - match: ['HIP_?_*I', 'HIP_?_*U', 'HIP_?_16BF']
      since: '5.5'
      reason: New in ROCm 5.5.
