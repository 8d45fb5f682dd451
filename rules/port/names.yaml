# Functions whose adapter does nothing that ported code needs.
- match: [cu*StreamAddCallback, cuMemsetD32_v2, cuMemsetD32Async, cu*IpcOpenMemHandle*, cu*MemPoolSetAccess,
    cuMemSetAccess, cudaStreamBeginCaptureToGraph, cufft*]
  callee: true
  reason: The adapter converts a handle, a callback or an array.
- match: cudaGetDeviceProperties*
  callee: true
  kind: note
  reason: HIP may leave sharedMemPerBlockOptin and unifiedAddressing at zero. major and minor are AMD's numbers.
- match: [cudaDeviceGetAttribute, cuDeviceGetAttribute, cuModuleGetFunction, cudaGetFuncBySymbol, cuFuncGetAttribute,
    cudaGraphInstantiateWithParams]
  callee: true
  reason: The adapter only presents CUDA's compute capability, or a special stream.
- match: [cuDeviceComputeCapability, cudaFuncGetAttributes]
  callee: true
  kind: note
  reason: The compute capability and the versions are the numbers of AMD's architecture.
- match: [cudaHostAlloc, cuMemHostAlloc]
  callee: true
  kind: note
  reason: With other flags, add hipHostMallocMapped, or the memory is not coherent while a kernel runs.
- match: [cublasGemm*Ex, cublasGemm*Ex_64, cublasSetMathMode]
  callee: true
  kind: note
  reason: hipBLAS may refuse the fast, pedantic and tensor-op modes.
- match: cudaPointerGetAttributes
  callee: true
  kind: note
  reason: Before ROCm 7.0 it can fail on a plain host pointer.
- match: cuLaunchKernel
  callee: true
  kind: note
  reason: HIP wants the extra options in the order pointer, size, end.

# Functions that the shim answers itself.
- match: [cudaGetErrorName, cudaGetErrorString, cudaCreateChannelDesc]
  from: cuda*
  hip: hip$1
  reason: &same The same function.
- {match: [cuGetErrorName, cuGetErrorString], from: cu*, hip: hipDrv$1, since: '5.7', reason: *same}
- {match: [cusparseGetErrorName, cusparseGetErrorString], from: cu*, hip: hip$1, since: '6.0', reason: *same}
- {match: [cublasGetStatusName, cublasGetStatusString], hip: hipblasStatusToString, since: '5.7', reason: The name serves for both.}
- {match: [cudaLaunchKernelExC, cudaLaunchKernelEx], from: cuda*, hip: hip$1, since: '7.0', reason: *same}
- match: [cudaLaunchCooperativeKernel, cudaLaunchCooperativeKernelMultiDevice]
  from: cuda*
  hip: hip$1
  reason: No size of shared memory, and no count of devices, overflows HIP's narrower integer.
- {match: [cudaGetLastError, cudaPeekAtLastError], from: cuda*, hip: hip$1, since: '7.0', reason: From here on it keeps an error as CUDA does.}
- match: [cudaGetLastError, cudaPeekAtLastError]
  from: cuda*
  hip: hip$1
  kind: adapter
  reason: Before ROCm 7.0, HIP forgets an error once a later call succeeds. Ask right after each launch, and check each call's result.
- match: cudaMallocHost
  hip: hipHostMalloc
  reason: What hipMallocHost gives is not coherent. The flags have a default in C++, and C asks for them.
- match: [cudaProfilerStart, cudaProfilerStop]
  from: cuda*
  hip: hip$1
  kind: note
  reason: HIP's always returns hipErrorNotSupported.
- match: [cudaRuntimeGetVersion, cudaDriverGetVersion]
  from: cuda*
  hip: hip$1
  kind: version
  reason: It gives HIP's version, on another scale. Rewrite what tests the number.

# What the headers define as templates, inline functions and macros, which snapshots do not hold.
- match: [cudaOccupancyMaxPotentialBlockSize, cudaOccupancyMaxPotentialBlockSizeWithFlags, cudaCreateChannelDescHalf,
    cudaStreamPerThread, cudaCpuDeviceId, cudaInvalidDeviceId, cudaReadModeElementType, cudaReadModeNormalizedFloat,
    cudaBoundaryModeZero, cudaBoundaryModeClamp, cudaBoundaryModeTrap]
  from: cuda*
  hip: hip$1
  reason: &convention HIP's convention.
- {match: cudaEventCreate, hip: hipEventCreate, role: forms, reason: &flags In C++ it may take flags.}
- {match: cudaEventCreate/1, hip: hipEventCreate, reason: *flags}
- {match: cudaEventCreate/2, hip: hipEventCreateWithFlags, reason: *flags}
- {match: [cudaGraphicsGLRegisterBuffer, cudaGraphicsGLRegisterImage, cudaGLGetDevices], from: cuda*, hip: hip$1, since: '5.7', reason: *convention}
- {match: [umin, umax], from: u*, hip: std::$1<unsigned int>, role: intrinsic, reason: &standard HIP lacks it. This converts its arguments alike.}
- {match: [llmin, llmax], from: ll*, hip: std::$1<long long>, role: intrinsic, reason: *standard}
- {match: [ullmin, ullmax], from: ull*, hip: std::$1<unsigned long long>, role: intrinsic, reason: *standard}
- match: [atomicInc_system, atomicDec_system, __nanosleep, __dp4a, __dp2a_lo, __dp2a_hi, __trap, __brkpt]
  role: intrinsic
  kind: no-twin
  reason: No twin in HIP. Replace it.
- match: [cudaStreamLegacy, CU_STREAM_LEGACY]
  hip: hipStreamLegacy
  since: '6.3'
  kind: adapter
  reason: Some HIP calls crash on it, such as a wait for an event that was recorded on it. Pass 0, unless the default stream is per thread.
- match: [cudaStreamLegacy, CU_STREAM_LEGACY]
  kind: no-twin
  reason: Before ROCm 6.3 HIP knows no such handle, and takes 1 for an address. Pass 0, unless the default stream is per thread.
- {match: CU_STREAM_PER_THREAD, hip: hipStreamPerThread, reason: *convention}
- {match: CU_DEVICE_CPU, hip: hipCpuDeviceId, reason: *convention}
- match: [CU_LAUNCH_PARAM_END, CU_LAUNCH_PARAM_BUFFER_POINTER, CU_LAUNCH_PARAM_BUFFER_SIZE]
  from: CU_*
  hip: HIP_$1
  reason: *convention
- {match: [CUDART_CB, CUDA_CB, CUDARTAPI, CUDAAPI], hip: '', reason: HIP has no name for this calling convention. It is empty on Linux.}
- match: [make_cudaExtent, make_cudaPos, make_cudaPitchedPtr]
  from: make_cuda*
  hip: make_hip$1
  reason: *convention
- match: [cuCreal, cuCrealf, cuCimag, cuCimagf, cuConj, cuConjf, cuCadd, cuCaddf, cuCsub, cuCsubf, cuCmul, cuCmulf,
    cuCfma, cuCfmaf, cuComplexFloatToDouble, cuComplexDoubleToFloat, make_cuComplex, make_cuFloatComplex,
    make_cuDoubleComplex]
  from: '*cu*'
  hip: $1hip$2
  reason: *convention
- match: [cuCabs, cuCabsf, cuCdiv, cuCdivf]
  from: cu*
  hip: hip$1
  kind: note
  reason: HIP's does not scale its operands, so it overflows where their squares do.
- match: [__nv_bfloat16, __nv_bfloat162, nv_bfloat16, nv_bfloat162]
  from: '*nv_*'
  hip: __hip_$2
  role: type
  since: '5.7'
  reason: *convention
- match: [__nv_bfloat16_raw, __nv_bfloat162_raw, __nv_fp8_e4m3, __nv_fp8_e5m2, __nv_fp8x2_e4m3, __nv_fp8x2_e5m2,
    __nv_fp8x4_e4m3, __nv_fp8x4_e5m2, __nv_fp8_storage_t, __nv_fp8x2_storage_t, __nv_fp8x4_storage_t]
  from: __nv_*
  hip: __hip_$1
  role: type
  since: '6.3'
  reason: The same encodings. HIP's FNUZ types have another.
- match: [curand, curandState, curandStateMRG32k3a, curandStateMRG32k3a_t, curandStateMtgp32, curandStateMtgp32_t,
    curandStatePhilox4_32_10, curandStatePhilox4_32_10_t, curandStateScrambledSobol32,
    curandStateScrambledSobol32_t, curandStateScrambledSobol64, curandStateScrambledSobol64_t, curandStateSobol32,
    curandStateSobol32_t, curandStateSobol64, curandStateSobol64_t, curandStateXORWOW, curandStateXORWOW_t,
    curandState_t, curand_discrete, curand_discrete4, curand_init, curand_log_normal, curand_log_normal2,
    curand_log_normal2_double, curand_log_normal4, curand_log_normal4_double, curand_log_normal_double,
    curand_normal, curand_normal2, curand_normal2_double, curand_normal4, curand_normal4_double,
    curand_normal_double, curand_poisson, curand_poisson4, curand_uniform, curand_uniform2_double, curand_uniform4,
    curand_uniform4_double, curand_uniform_double]
  from: cu*
  hip: hip$1
  reason: *convention
- match: [CUDART_INF_F, CUDART_NAN_F, CUDART_MIN_DENORM_F, CUDART_MAX_NORMAL_F, CUDART_NEG_ZERO_F, CUDART_ZERO_F,
    CUDART_ONE_F, CUDART_SQRT_HALF_F, CUDART_SQRT_HALF_HI_F, CUDART_SQRT_HALF_LO_F, CUDART_SQRT_TWO_F,
    CUDART_THIRD_F, CUDART_PIO4_F, CUDART_PIO2_F, CUDART_3PIO4_F, CUDART_2_OVER_PI_F, CUDART_SQRT_2_OVER_PI_F,
    CUDART_PI_F, CUDART_L2E_F, CUDART_L2T_F, CUDART_LG2_F, CUDART_LGE_F, CUDART_LN2_F, CUDART_LNT_F, CUDART_LNPI_F,
    CUDART_TWO_TO_M126_F, CUDART_TWO_TO_126_F, CUDART_NORM_HUGE_F, CUDART_TWO_TO_23_F, CUDART_TWO_TO_24_F,
    CUDART_TWO_TO_31_F, CUDART_TWO_TO_32_F, CUDART_REMQUO_BITS_F, CUDART_REMQUO_MASK_F, CUDART_TRIG_PLOSS_F,
    CUDART_INF, CUDART_NAN, CUDART_NEG_ZERO, CUDART_MIN_DENORM, CUDART_ZERO, CUDART_ONE, CUDART_SQRT_TWO,
    CUDART_SQRT_HALF, CUDART_SQRT_HALF_HI, CUDART_SQRT_HALF_LO, CUDART_THIRD, CUDART_TWOTHIRD, CUDART_PIO4,
    CUDART_PIO4_HI, CUDART_PIO4_LO, CUDART_PIO2, CUDART_PIO2_HI, CUDART_PIO2_LO, CUDART_3PIO4, CUDART_2_OVER_PI,
    CUDART_PI, CUDART_PI_HI, CUDART_PI_LO, CUDART_SQRT_2PI, CUDART_SQRT_2PI_HI, CUDART_SQRT_2PI_LO,
    CUDART_SQRT_PIO2, CUDART_SQRT_PIO2_HI, CUDART_SQRT_PIO2_LO, CUDART_SQRT_2OPI, CUDART_L2E, CUDART_L2E_HI,
    CUDART_L2E_LO, CUDART_L2T, CUDART_LG2, CUDART_LG2_HI, CUDART_LG2_LO, CUDART_LGE, CUDART_LGE_HI, CUDART_LGE_LO,
    CUDART_LN2, CUDART_LN2_HI, CUDART_LN2_LO, CUDART_LNT, CUDART_LNT_HI, CUDART_LNT_LO, CUDART_LNPI,
    CUDART_LN2_X_1024, CUDART_LN2_X_1025, CUDART_LN2_X_1075, CUDART_LG2_X_1024, CUDART_LG2_X_1075, CUDART_TWO_TO_23,
    CUDART_TWO_TO_52, CUDART_TWO_TO_53, CUDART_TWO_TO_54, CUDART_TWO_TO_M54, CUDART_TWO_TO_M1022, CUDART_TRIG_PLOSS,
    CUDART_DBL2INT_CVT]
  from: CUDART_*
  hip: HIP_$1
  since: '5.7'
  reason: *convention
- {match: cub, hip: hipcub, role: namespace, reason: *convention}
- {match: [__CUDA_NO_HALF_OPERATORS__, __CUDA_NO_HALF_CONVERSIONS__], from: __CUDA_*, hip: __HIP_$1, reason: *convention}
- {match: __CUDACC_RDC__, hip: __CLANG_RDC__, reason: clang's name.}
- {match: ['thrust::cuda', 'system::cuda'], hip: hip, reason: *convention}

# Flags and tags, which the shim passes as numbers and pointers.
- {match: [CU_EVENT_*, CU_STREAM_*], from: CU_*, hip: hip$^1, reason: &spelling HIP's spelling.}
- {match: CU_CTX_SCHED_*, hip: hipDeviceSchedule$^1, reason: *spelling}
- {match: CU_CTX_*, hip: hipDevice$^1, reason: *spelling}
- {match: CU_MEMHOSTALLOC_*, hip: hipHostMalloc$^1, reason: *spelling}
- {match: CU_MEMHOSTREGISTER_*, hip: hipHostRegister$^1, reason: *spelling}
- {match: CU_MEMHOSTALLOC_DEVICEMAP, hip: hipHostMallocMapped, reason: *spelling}
- {match: CU_MEMHOSTREGISTER_DEVICEMAP, hip: hipHostRegisterMapped, reason: *spelling}
- {match: CU_IPC_*, hip: hipIpc$^1, reason: *spelling}
- {match: cudaHostAlloc?*, hip: hipHostMalloc$1$2, reason: The only names before ROCm 6.3.}
- {match: CUFFT_INVERSE, hip: HIPFFT_BACKWARD, reason: *spelling}
- {match: CUdevice, hip: hipDevice_t, role: type, reason: *spelling}
- {match: CUtexObject, hip: hipTextureObject_t, role: type, reason: *spelling}
- {match: CUsurfObject, hip: hipSurfaceObject_t, role: type, reason: *spelling}
- {match: [CUipcMemHandle, CUipcEventHandle], from: CUipc*, hip: hipIpc$1_t, role: type, reason: *spelling}
- {match: CUstream_st, hip: ihipStream_t, role: type, reason: *spelling}
- {match: CUevent_st, hip: ihipEvent_t, role: type, reason: *spelling}
- {match: [cuuint32_t, cuuint64_t], from: cu*, hip: $1, role: type, reason: HIP uses the standard names.}

# Programs test these to learn what has been included.
- {match: __DRIVER_TYPES_H__, hip: HIP_INCLUDE_HIP_DRIVER_TYPES_H, reason: &guard HIP's include guard.}
- {match: __CUDA_RUNTIME_H__, hip: HIP_INCLUDE_HIP_HIP_RUNTIME_H, reason: *guard}
- {match: __CUDA_RUNTIME_API_H__, hip: HIP_INCLUDE_HIP_HIP_RUNTIME_API_H, reason: *guard}
- {match: __CUDA_FP16_H__, hip: HIP_INCLUDE_HIP_HIP_FP16_H, reason: *guard}
- {match: CU_COMPLEX_H_, hip: HIP_INCLUDE_HIP_HIP_COMPLEX_H, reason: *guard}
- {match: [CUBLAS_API_H_, CUBLAS_V2_H_], hip: HIPBLAS_H, reason: *guard}
- {match: [CUSPARSE_H_], hip: HIPSPARSE_H, since: '6.0', reason: *guard}
- {match: [CUSOLVER_COMMON_H_, CUSOLVERDN_H_], hip: HIPSOLVER_H, reason: *guard}
- {match: CURAND_H_, hip: HIPRAND_H_, reason: *guard}
- {match: _CUFFT_H_, hip: HIPFFT_H_, reason: *guard}
