# Where the shim and hipify-perl choose different HIP names, and why. `*` and `?` are wildcards.
# A side that is left out has no HIP name.

# With these releases the list must be exact. With others, `cargo test hipify -- --nocapture` prints what to review.
reviewed_with: hipify-perl 7.2.0, hipSPARSE 4.2.0, hipBLAS 3.2.0

disagreements:
  - cuda: [cusparseGetErrorName, cusparseGetErrorString, cusparseGetVersion]
    hipify: hipsparseGet*
    reason: The shim answers as the presented CUDA.

  - cuda: [curandGetVersion]
    hipify: hiprandGetVersion
    reason: The shim answers as the presented CUDA.

  - cuda: [cusolverDnSetAdvOptions, cusolverRfBatch*]
    hipify: hipsolver*
    reason: The twin only returns NOT_SUPPORTED.

  - cuda: [CUSOLVERDN_GETRF, 'CUSOLVER_ALG_?']
    hipify: HIPSOLVER*
    reason: Only cusolverDnSetAdvOptions takes them.

  - cuda: [CUSOLVER_STATUS_IRS_*]
    hipify: HIPSOLVER_STATUS_*
    reason: HIP's general statuses come back as CUDA's general ones.

  - cuda: ['cusolverDn?etStream']
    hipify: hipsolver?etStream
    shim: hipsolverDn?etStream
    reason: hipSOLVER has it under both names.

  - cuda: [cusolverRfSet*]
    hipify: hipsolverRfSet*
    shim: hipsolverRfGet*
    reason: The twin only returns NOT_SUPPORTED, so the shim asks whether the setting is in force.

  - cuda: [cusolverRfGetAlgs]
    shim: hipsolverRfGet_Algs
    reason: hipify-perl misses HIP's spelling.

  - cuda: ['cusolverDn??gesv*']
    shim: hipsolverDn??gesv*
    reason: Mixed precision is served at full precision.

  - cuda: ['cusolverDn??gels*']
    shim: hipsolverDn??gels*
    reason: Mixed precision is served at full precision.

  - cuda: [cusolverDnXsyev*, cusolverDnXsygv*, cusolverDnXgesvd*]
    shim: hipsolverDn*
    reason: Each calls the function for the type of its matrix.

  - cuda: [cusolverDnPotr*, cusolverDnGeqrf*, cusolverDnGetr*, cusolverDnGesvd*, cusolverDnSyevd*]
    shim: hipsolverDn*
    reason: Each is an older name of a generic function.
  - cuda: [cufftGetProperty, cufftGetVersion]
    hipify: hipfftGet*
    reason: The shim answers as the presented CUDA.

  - cuda: ['cublas?gemmEx', 'cublas?gemmEx_64']
    shim: hipblasGemmEx*
    reason: Each is GemmEx, computing in single precision.

  - cuda: ['cublas?gemm3m*']
    shim: hipblas*emm*
    reason: The same product, without Gauss's trick.

  - cuda: ['cublasC??rk*Ex*', cublasCopyEx*, cublasSwapEx*, 'cublasIam??Ex*', cublasAsumEx*, cublasRotgEx, cublasRotm*Ex*]
    shim: hipblas*
    reason: Each calls the typed function that its data types name.

  - cuda: [cublas*GroupedBatched*]
    shim: hipblasGe*
    reason: Each checks the pointer mode, and calls GemmBatchedEx for each group.

  - cuda: ['cublas?etVector*_64', 'cublas?etMatrix*_64']
    shim: hipblas?et*
    reason: Each calls the 32-bit form, where its arguments fit.

  - cuda: ['cusparse?bsr*2_bufferSizeExt', 'cusparse*2gebs?_bufferSizeExt']
    shim: hipsparse*_bufferSize
    reason: Each is the plain query, with its size as a size_t.

  - cuda: [CUBLAS_GEMM_ALGO*, CUBLAS_GEMM_AUTOTUNE, CUBLAS_GEMM_DEFAULT_TENSOR_OP]
    shim: HIPBLAS_GEMM_DEFAULT
    reason: A hint with no twin becomes the default.

  - cuda: [CUBLAS_FP32_EMULATED_BF16X9_MATH]
    hipify: HIPBLAS_FP32_EMULATED_BF16X9_MATH
    reason: hipBLAS does not declare hipify-perl's name.

  - cuda: [CUBLAS_STATUS_LICENSE_ERROR]
    hipify: HIPBLAS_STATUS_UNKNOWN
    reason: An unknown failure of hipBLAS is no fault of a licence, so it comes back as an internal error.

  - cuda:
      - CUBLAS_GEMM_DEFAULT # CUBLAS_GEMM_DFALT
      - CUBLAS_OP_HERMITAN # CUBLAS_OP_C
      - CUDA_R_8F_UE4M3 # CUDA_R_8F_E4M3
      - CUSPARSE_COOMM_ALG? # CUSPARSE_SPMM_COO_ALG?
      - CUSPARSE_COOMV_ALG # CUSPARSE_SPMV_COO_ALG1
      - CUSPARSE_CSR2CSC_ALG1 # CUSPARSE_CSR2CSC_ALG_DEFAULT
      - CUSPARSE_CSRMM_ALG1 # CUSPARSE_SPMM_CSR_ALG1
      - CUSPARSE_CSRMV_ALG? # CUSPARSE_SPMV_CSR_ALG?
      - CUSPARSE_M?_ALG_DEFAULT # CUSPARSE_SPM?_ALG_DEFAULT
    hipify: HIP*
    reason: Each has the number of the name beside it, under which it is converted.

  - cuda: [cudaDriverGetVersion, cudaRuntimeGetVersion, cudaGetErrorName, cudaGetErrorString, cudaCreateChannelDesc]
    hipify: hip*
    reason: The shim answers these itself.

  - cuda: [cudaGetDriverEntryPoint, cudaDriverEntryPoint*, cudaEnable*]
    hipify: hip*
    reason: HIP would return its own functions, which take HIP's enumerators.

  - cuda: [cudaMemcpy*BatchAsync, cudaGraphAddNode, cudaGraphAddMemAllocNode, cudaGraphMemAllocNodeGetParams, cudaGraphNodeSetParams, cudaGraphExecNodeSetParams]
    hipify: hip*
    reason: They take arrays of structs, or unions, that are laid out differently.

  - cuda: [cudaMemcpyFlag*, cudaMemcpyOperandType*, cudaMemcpySrcAccessOrder*, cudaGraphDependencyType*, cudaJit*, cudaLibrary*Preserved, cudaLibraryHostUniversal*]
    hipify: hip*
    reason: Only unsupported functions and arguments take them.

  - cuda: [cudaComputeMode*, cudaFlushGPUDirectRDMAWritesOption*, cudaGPUDirectRDMAWritesOrdering*, cudaGraphDebugDotFlags*, cudaGraphInstantiateFlag*, cudaGraphUserObjectMove, cudaUserObjectNoDestructorSync, cudaGraphicsRegisterFlags*, cudaStream*CaptureDependencies]
    hipify: hip*
    reason: They travel as plain numbers, which are the same in HIP.

  - cuda: [cudaBoundaryMode*, cudaRound*]
    hipify: hip*
    reason: No host function of HIP takes them.

  - cuda: [cudaErrorLossyQuery, cudaGraphNodeTypeConditional]
    hipify: hip*
    reason: HIP's headers have no such name.

  - cuda: [cudaDevAttrCooperativeMultiDeviceLaunch, cudaDevAttrReserved94, cudaMemLocationTypeNone]
    hipify: hip*
    reason: A reserved number, or one that is converted under another of its names.

  - cuda: [cudaDevAttrMaxSurface*, cudaDevAttrMaxTexture*]
    hipify: hipDeviceAttributeMax*
    reason: HIP has one attribute for all the dimensions.

  - cuda: [cudaDevAttrGpuOverlap, cudaDevAttrMaxBlocksPerMultiprocessor]
    hipify: hipDeviceAttribute*
    shim: hipDeviceAttribute*
    reason: hipify-perl takes another attribute, or misspells HIP's.

  - cuda: [cudaChooseDevice, cudaGetDeviceProperties, cudaErrorInitializationError, cudaErrorInvalidResourceHandle, cudaErrorMapBufferObjectFailed, cudaErrorMemoryAllocation, cudaFreeHost, cudaHostAlloc]
    hipify: hip*
    shim: hip*
    reason: HIP has it under both names.

  - cuda: [cudaGraphInstantiate, cudaStreamGetCaptureInfo]
    hipify: hip*
    shim: hip*
    reason: hipify-perl takes the twin of CUDA 11's form.

  - cuda: [cudaMemRangeGetAttributes]
    hipify: hipMemRangeGetAttributes
    shim: hipMemRangeGetAttribute
    reason: The attributes are converted one at a time.

  - cuda: [cuda*_v2, cudaStreamGetCaptureInfo_v3, cudaThread*Limit]
    shim: hip*
    reason: Another name of a function that has a twin.

  - cuda: [cudaDevAttrMaxAccessPolicyWindowSize, cudaDevAttrMaxPersistingL2CacheSize, cudaDevAttrMemoryPoolSupportedHandleTypes, cudaDevAttrReservedSharedMemoryPerBlock, cudaExternal*, cudaMemoryTypeUnregistered, cudaStreamGetDevice]
    shim: hip*
    reason: hipify-perl misses the twin.

  - cuda: [cudaLaunchKernelExC]
    hipify: hipLaunchKernelExC
    shim: hipLaunchKernel
    reason: The attributes are laid out differently, and without them it is a plain launch.

  - cuda: [cudaMemcpyToArray, cudaMemcpyFromArray]
    hipify: hipMemcpy*Array
    shim: hip*Array*
    reason: The twin is right only for a whole array.
