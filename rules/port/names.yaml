# What `port` needs for host code, beyond the libraries' rules. Headers and device code are in those.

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
- match: [cudaOccupancyMaxPotentialBlockSize, cudaCreateChannelDescHalf, cudaStreamPerThread, cudaCpuDeviceId,
    cudaInvalidDeviceId, cudaReadModeElementType, cudaReadModeNormalizedFloat, cudaBoundaryModeZero]
  from: cuda*
  hip: hip$1
  reason: &convention HIP's convention.
- {match: cudaEventCreate, hip: hipEventCreate, role: forms, reason: &flags In C++ it may take flags.}
- {match: cudaEventCreate/1, hip: hipEventCreate, reason: *flags}
- {match: cudaEventCreate/2, hip: hipEventCreateWithFlags, reason: *flags}
- {match: [cudaGraphicsGLRegisterBuffer, cudaGraphicsGLRegisterImage, cudaGLGetDevices], from: cuda*, hip: hip$1, since: '5.7', reason: *convention}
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

# What compiles after a port, and means something else.
- match: [__CUDA_API_VERSION, CUDART_VERSION, CUDA_VERSION, CUBLAS_VERSION, CUFFT_VERSION, CURAND_VERSION,
    CUSOLVER_VERSION, CUSPARSE_VERSION, CU*_VER_MAJOR, CU*_VER_MINOR, CU*_VER_PATCH, CU*_VER_BUILD]
  kind: version
  reason: HIP does not define it, so `#if` takes it for 0. Test HIP_VERSION or __HIPCC__ too.
- match: [__cuda_cuda_h__, __CUDA_BF16_H__, __CUDA_BF16_TYPES_EXIST__, __CUDA_FP16_TYPES_EXIST__, __CUDA_FP8_TYPES_EXIST__]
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
- match: [cuComplex, cuFloatComplex, cuDoubleComplex, cufftComplex, cufftDoubleComplex]
  from: cu*
  hip: hip$1
  role: vector
  reason: HIP has element-wise operators for these.
