needs: [cudart]
prefixes: {own: cufft}
link: {cuda: cufft, hip: hipfft, static: [cufft_static, cufft_static_nocallback]}

cuda:
  title: cuFFT
  include: [cufftXt.h]
  files: [cufft.h, cufftXt.h, cudalibxt.h]
  version: [CUFFT_VER_MAJOR, CUFFT_VER_MINOR, CUFFT_VER_PATCH]

hip:
  title: hipFFT
  include: [hipfft/hipfft.h]
  files: hipfft/*
  version: [hipfftVersionMajor, hipfftVersionMinor, hipfftVersionPatch]
  after: |
    #if __has_include(<hipfft/hipfftXt.h>)
    #if defined(__cplusplus) || defined(_WIN32)
    #include <hipfft/hipfftXt.h>
    #else
    #define _WIN32 /* The header is C but for <cstddef>, which it leaves out on Windows. It reads no system header. */
    #include <hipfft/hipfftXt.h>
    #undef _WIN32
    #endif
    #endif

headers:
  cudalibxt.h: {include: [cuda_runtime.h], hip: hipfft/hipfftXt.h, since: '5.7'}
  cufft.h: {include: [cuComplex.h, driver_types.h, library_types.h], text: cufft/calling_convention.h}
  cufftXt.h: {include: [cudalibxt.h, cufft.h], hip: hipfft/hipfftXt.h, since: '5.7'}

status:
  type: cufftResult
  success: CUFFT_SUCCESS
  unsupported: CUFFT_NOT_SUPPORTED
  invalid: CUFFT_INVALID_VALUE
  unknown: CUFFT_INTERNAL_ERROR

rules:
  names:
    - {cuda: cu*Complex, hip: hip$1Complex, reason: HIP's convention.}
    - {cuda: cufft*, hip: hipfft$1, reason: HIP's convention.}
    - {cuda: CUFFT_*, hip: HIPFFT_$1, reason: HIP's convention.}

  types:
    - cuda: cudaLibXtDesc
      hip: hipLibXtDesc
      reason: They differ in the name of one field, and the formats that they hold have the same numbers.

  numbered:
    - cuda: cufftHandle
      hip: hipfftHandle
      destroy: hipfftDestroy
      unknown: CUFFT_INVALID_PLAN
      no_memory: CUFFT_ALLOC_FAILED
      support: cudart/numbered_handles.h
      reason: A plan is an int in CUDA, and a pointer in HIP.

  functions:
    - match: cufftGetVersion
      reason: Answers as the presented CUDA.
      adapter: cufft/version.c#GetVersion
    - match: cufftGetProperty
      reason: Answers as the presented CUDA.
      adapter: cufft/version.c#GetProperty

    - match: [cufftXtSetGPUs, cufftXtMalloc, cufftXtMemcpy, cufftXtFree, cufftXtExecDescriptor*]
      before: 1.0.15
      unsupported: true
      reason: Before 1.0.15, hipFFT uses one GPU, or spreads a result over several otherwise than cuFFT.

  history:
    - {match: [hipfftXtMakePlanMany, hipfftXtGetSizeMany, hipfftXtExec], since: 1.0.12, reason: New in ROCm 5.6.}
    - match: [hipfft*, HIPFFT_*]
      except: [hipfftXtMakePlanMany, hipfftXtGetSizeMany, hipfftXtExec]
      since: 1.0.9
      reason: ROCm 5.3 has them, but for those on several GPUs, which a rule above leaves out.

  notes:
    - match: [cufftExecR2C, cufftExecD2Z, cufftXtExec, cufftXtExecDescriptor, cufftXtExecDescriptorR2C, cufftXtExecDescriptorD2Z]
      note: Out of place, hipFFT's real-to-complex transforms may overwrite their input.
    - match: cufftXtExec
      note: A complex-to-real plan fails with CUFFT_FORWARD, where cuFFT ignores the direction.
    - match: cufftXtMalloc
      note: hipFFT has no shuffled formats, and decides itself what lies on which GPU. Move the data with cufftXtMemcpy.
    - match: cufftXtSetCallback
      note: hipFFT keeps the two arrays, and reads them again whenever a callback of the plan is changed.
