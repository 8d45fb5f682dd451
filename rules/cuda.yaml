# The driver API. HIP has one API for this and the runtime, so only checked names have a twin.
needs: [cudart]
prefixes: {shared: [cu]}
link: {cuda: cuda, hip: amdhip64, cmake: cuda_driver}

cuda:
  title: CUDA driver
  include: [cuda.h]
  files: cuda.h
  version: [CUDA_VERSION / 1000, CUDA_VERSION % 1000 / 10, '0']
  # Both headers define CUuuid. Read in this order, it is the runtime's.
  before: '#include <driver_types.h>'

# The runtime's header and snapshot.
hip:
  title: HIP
  include: [hip/hip_runtime_api.h]
  files: [hip/hip_runtime_api.h, hip/driver_types.h, hip/surface_types.h, hip/texture_types.h, '*/library_types.h']
  version: [HIP_VERSION_MAJOR, HIP_VERSION_MINOR, '0']
  after: |
    #include <hip/hip_complex.h>
    #include <hip/library_types.h>

headers:
  cuda.h: {include: [stdlib.h, driver_types.h], text: cuda/cuda.h, hip: hip/hip_runtime.h}

status:
  type: CUresult
  success: CUDA_SUCCESS
  unsupported: CUDA_ERROR_NOT_SUPPORTED
  invalid: CUDA_ERROR_INVALID_VALUE
  unknown: CUDA_ERROR_UNKNOWN
  from_hip:
    hipErrorInvalidConfiguration: CUDA_ERROR_INVALID_VALUE
    hipErrorInvalidDevicePointer: CUDA_ERROR_INVALID_VALUE
    hipErrorInvalidMemcpyDirection: CUDA_ERROR_INVALID_VALUE
    hipErrorInvalidPitchValue: CUDA_ERROR_INVALID_VALUE
    hipErrorInvalidDeviceFunction: CUDA_ERROR_INVALID_HANDLE
    hipErrorInvalidSymbol: CUDA_ERROR_NOT_FOUND

rules:
  names:
    # Types.
    - {cuda: CUresult, hip: hipError_t, reason: &spelling HIP's spelling.}
    - {cuda: CUcontext, hip: hipCtx_t, reason: *spelling}
    - {cuda: CUmodule, hip: hipModule_t, reason: *spelling}
    - {cuda: CUfunction, hip: hipFunction_t, reason: *spelling}
    - {cuda: CUevent, hip: hipEvent_t, reason: *spelling}
    - {cuda: CUarray, hip: hipArray_t, reason: *spelling}
    - {cuda: CUarray_st, hip: hipArray, reason: *spelling}
    - {cuda: CUgraph, hip: hipGraph_t, reason: *spelling}
    - {cuda: CUgraphExec, hip: hipGraphExec_t, reason: *spelling}
    - {cuda: CUlimit, hip: hipLimit_t, reason: *spelling}
    - {cuda: CUfunc_cache, hip: hipFuncCache_t, reason: *spelling}
    - {cuda: CUdevice_attribute, hip: hipDeviceAttribute_t, reason: *spelling}
    - {cuda: CUdevice_P2PAttribute, hip: hipDeviceP2PAttr, reason: *spelling}
    - {cuda: CUfunction_attribute, hip: hipFunction_attribute, reason: *spelling}
    - {cuda: CUpointer_attribute, hip: hipPointer_attribute, reason: *spelling}
    - {cuda: CUstreamCapture*, hip: hipStreamCapture$1, reason: *spelling}
    - {cuda: CUmemorytype, hip: hipMemoryType, reason: *spelling}
    - {cuda: CUmemoryPool, hip: hipMemPool_t, reason: *spelling}
    - {cuda: CUmemPool_attribute, hip: hipMemPoolAttr, reason: *spelling}
    - {cuda: CUmemAccess_flags, hip: hipMemAccessFlags, reason: *spelling}
    - {cuda: CUmem_advise, hip: hipMemoryAdvise, reason: *spelling}
    - {cuda: CUmem_range_attribute, hip: hipMemRangeAttribute, reason: *spelling}
    - {cuda: CUmem*, hip: hipMem$1, reason: *spelling}
    - {cuda: CUDA_MEMCPY2D, hip: hip_Memcpy2D, reason: *spelling}

    # Enumerators.
    - {cuda: CUDA_SUCCESS, hip: hipSuccess, reason: *spelling}
    - {cuda: CUDA_ERROR_*, hip: hipError$^1, reason: *spelling}
    - {cuda: CUDA_ERROR_ECC_UNCORRECTABLE, hip: hipErrorECCNotCorrectable, reason: *spelling}
    - {cuda: CUDA_ERROR_INVALID_PTX, hip: hipErrorInvalidKernelFile, reason: *spelling}
    - {cuda: CUDA_ERROR_LAUNCH_FAILED, hip: hipErrorLaunchFailure, reason: *spelling}
    - {cuda: CUDA_ERROR_LAUNCH_TIMEOUT, hip: hipErrorLaunchTimeOut, reason: *spelling}
    - {cuda: CUDA_ERROR_PRIMARY_CONTEXT_ACTIVE, hip: hipErrorSetOnActiveProcess, reason: *spelling}
    - {cuda: CU_DEVICE_ATTRIBUTE_*, hip: hipDeviceAttribute$^1, reason: *spelling}
    - {cuda: CU_DEVICE_ATTRIBUTE_MAXIMUM_*, hip: hipDeviceAttributeMax$^1, reason: *spelling}
    - {cuda: CU_DEVICE_ATTRIBUTE_*_MULTIPROCESSOR, hip: hipDeviceAttribute$^1MultiProcessor, reason: *spelling}
    - {cuda: CU_DEVICE_ATTRIBUTE_GPU_OVERLAP, hip: hipDeviceAttributeDeviceOverlap, reason: *spelling}
    - {cuda: CU_DEVICE_ATTRIBUTE_GLOBAL_MEMORY_BUS_WIDTH, hip: hipDeviceAttributeMemoryBusWidth, reason: *spelling}
    - {cuda: CU_DEVICE_ATTRIBUTE_PCI_DOMAIN_ID, hip: hipDeviceAttributePciDomainID, reason: *spelling}
    - {cuda: CU_DEVICE_ATTRIBUTE_MULTI_GPU_BOARD, hip: hipDeviceAttributeIsMultiGpuBoard, reason: *spelling}
    - {cuda: CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN, hip: hipDeviceAttributeSharedMemPerBlockOptin, reason: *spelling}
    - {cuda: CU_DEVICE_ATTRIBUTE_RESERVED_SHARED_MEMORY_PER_BLOCK, hip: hipDeviceAttributeReservedSharedMemPerBlock, reason: *spelling}
    - {cuda: CU_DEVICE_P2P_ATTRIBUTE_*, hip: hipDevP2PAttr$^1, reason: *spelling}
    - {cuda: CU_FUNC_ATTRIBUTE_*, hip: HIP_FUNC_ATTRIBUTE_$1, reason: *spelling}
    - {cuda: CU_POINTER_ATTRIBUTE_*, hip: HIP_POINTER_ATTRIBUTE_$1, reason: *spelling}
    - {cuda: CU_FUNC_CACHE_*, hip: hipFuncCache$^1, reason: *spelling}
    - {cuda: CU_LIMIT_*, hip: hipLimit$^1, reason: *spelling}
    - {cuda: CU_STREAM_CAPTURE_*, hip: hipStreamCapture$^1, reason: *spelling}
    - {cuda: CU_MEMORYTYPE_*, hip: hipMemoryType$^1, reason: *spelling}
    - {cuda: CU_MEM_*, hip: hipMem$^1, reason: *spelling}
    - {cuda: CU_MEM_ALLOC_GRANULARITY_*, hip: hipMemAllocationGranularity$^1, reason: *spelling}
    - {cuda: CU_MEM_ACCESS_FLAGS_PROT_READWRITE, hip: hipMemAccessFlagsProtReadWrite, reason: *spelling}
    - {cuda: CU_MEMPOOL_ATTR_REUSE_*, hip: hipMemPoolReuse$^1, reason: *spelling}
    - {cuda: CU_MEMPOOL_ATTR_*, hip: hipMemPoolAttr$^1, reason: *spelling}

    # Functions.
    - {cuda: cuInit, hip: hipInit, reason: &same The same function.}
    - {cuda: cuDeviceGet, hip: hipDeviceGet, reason: *same}
    - {cuda: cuDeviceGetName, hip: hipDeviceGetName, reason: *same}
    - {cuda: cuDeviceGetUuid*, hip: hipDeviceGetUuid, reason: *same}
    - {cuda: cuDeviceTotalMem_v2, hip: hipDeviceTotalMem, reason: *same}
    - {cuda: cuDeviceGetAttribute, hip: hipDeviceGetAttribute, reason: *same}
    - {cuda: cuDeviceGetP2PAttribute, hip: hipDeviceGetP2PAttribute, reason: *same}
    - {cuda: cuDeviceComputeCapability, hip: hipDeviceComputeCapability, reason: *same}
    - {cuda: cuDeviceCanAccessPeer, hip: hipDeviceCanAccessPeer, reason: *same}
    - {cuda: cuDeviceGet*PCIBusId, hip: hipDeviceGet$1PCIBusId, reason: *same}
    - {cuda: 'cuDevice?etMemPool', hip: hipDevice$1etMemPool, reason: *same}
    - {cuda: cuDeviceGetDefaultMemPool, hip: hipDeviceGetDefaultMemPool, reason: *same}
    - {cuda: cuDevicePrimaryCtxRetain, hip: hipDevicePrimaryCtxRetain, reason: *same}
    - {cuda: cuDevicePrimaryCtxRelease_v2, hip: hipDevicePrimaryCtxRelease, reason: *same}
    - {cuda: cuDevicePrimaryCtxGetState, hip: hipDevicePrimaryCtxGetState, reason: *same}
    - {cuda: cuCtxCreate_v2, hip: hipCtxCreate, reason: *same}
    - {cuda: cuCtxDestroy_v2, hip: hipCtxDestroy, reason: *same}
    - {cuda: cuCtx*Current_v2, hip: hipCtx$1Current, reason: *same}
    - {cuda: 'cuCtx?etCurrent', hip: hipCtx$1etCurrent, reason: *same}
    - {cuda: cuCtxGetDevice, hip: hipCtxGetDevice, reason: *same}
    - {cuda: cuModuleLoad, hip: hipModuleLoad, reason: *same}
    - {cuda: cuModuleLoadData*, hip: hipModuleLoadData$1, reason: *same}
    - {cuda: cuModuleUnload, hip: hipModuleUnload, reason: *same}
    - {cuda: cuModuleGetFunction, hip: hipModuleGetFunction, reason: *same}
    - {cuda: cuModuleGetGlobal_v2, hip: hipModuleGetGlobal, reason: *same}
    - {cuda: cuFuncGetAttribute, hip: hipFuncGetAttribute, reason: *same}
    - {cuda: cuLaunchHostFunc, hip: hipLaunchHostFunc, reason: *same}
    - {cuda: cuMemGetInfo_v2, hip: hipMemGetInfo, reason: *same}
    - {cuda: cuMemAllocPitch_v2, hip: hipMemAllocPitch, reason: *same}
    - {cuda: cuMemGetAddressRange_v2, hip: hipMemGetAddressRange, reason: *same}
    - {cuda: cuMemcpyHtoD*_v2, hip: hipMemcpyHtoD$1, reason: *same}
    - {cuda: cuMemcpyDtoH*_v2, hip: hipMemcpyDtoH$1, reason: *same}
    - {cuda: cuMemcpyDtoD*_v2, hip: hipMemcpyDtoD$1, reason: *same}
    - {cuda: cuMemsetD*_v2, hip: hipMemsetD$1, reason: *same}
    - {cuda: cuMemsetD*Async, hip: hipMemsetD$1Async, reason: *same}
    - {cuda: cuMemAddress*, hip: hipMemAddress$1, reason: *same}
    - {cuda: cuMemCreate, hip: hipMemCreate, reason: *same}
    - {cuda: cuMemRelease, hip: hipMemRelease, reason: *same}
    - {cuda: cuMemMap, hip: hipMemMap, reason: *same}
    - {cuda: cuMemUnmap, hip: hipMemUnmap, reason: *same}
    - {cuda: 'cuMem?etAccess', hip: hipMem$1etAccess, reason: *same}
    - {cuda: cuMemGetAllocation*, hip: hipMemGetAllocation$1, reason: *same}
    - {cuda: cuMemRetainAllocationHandle, hip: hipMemRetainAllocationHandle, reason: *same}
    - {cuda: cuMem*ShareableHandle, hip: hipMem$1ShareableHandle, reason: *same}
    - {cuda: cuMemPool*, hip: hipMemPool$1, reason: *same}
    - {cuda: cuMemRangeGetAttribute, hip: hipMemRangeGetAttribute, reason: *same}
    - {cuda: cuPointerGetAttribute, hip: hipPointerGetAttribute, reason: *same}
    - {cuda: cuIpcOpenMemHandle_v2, hip: hipIpcOpenMemHandle, reason: *same}
    - {cuda: cuIpc*Handle, hip: hipIpc$1Handle, reason: *same}
    - {cuda: cuStreamCreateWithPriority, hip: hipStreamCreateWithPriority, reason: *same}
    - {cuda: cuStreamGetPriority, hip: hipStreamGetPriority, reason: *same}
    - {cuda: cuStreamGetFlags, hip: hipStreamGetFlags, reason: *same}
    - {cuda: cuStreamGetDevice, hip: hipStreamGetDevice, reason: *same}
    - {cuda: cuStreamGetId, hip: hipStreamGetId, reason: *same}
    - {cuda: cuStreamWaitEvent, hip: hipStreamWaitEvent, reason: *same}
    - {cuda: cuStreamAddCallback, hip: hipStreamAddCallback, reason: *same}
    - {cuda: cuStreamQuery, hip: hipStreamQuery, reason: *same}
    - {cuda: cuStreamSynchronize, hip: hipStreamSynchronize, reason: *same}
    - {cuda: cuStreamDestroy_v2, hip: hipStreamDestroy, reason: *same}
    - {cuda: cuStreamBeginCapture_v2, hip: hipStreamBeginCapture, reason: *same}
    - {cuda: cuStreamEndCapture, hip: hipStreamEndCapture, reason: *same}
    - {cuda: cuStreamIsCapturing, hip: hipStreamIsCapturing, reason: *same}
    - {cuda: cuEventRecord*, hip: hipEventRecord$1, reason: *same}
    - {cuda: cuEventQuery, hip: hipEventQuery, reason: *same}
    - {cuda: cuEventSynchronize, hip: hipEventSynchronize, reason: *same}
    - {cuda: cuEventDestroy_v2, hip: hipEventDestroy, reason: *same}
    - {cuda: cuEventElapsedTime*, hip: hipEventElapsedTime, reason: *same}
    - {cuda: cuGraphInstantiateWithFlags, hip: hipGraphInstantiateWithFlags, reason: *same}
    - {cuda: cuGraphLaunch, hip: hipGraphLaunch, reason: *same}
    - {cuda: cuGraphDestroy, hip: hipGraphDestroy, reason: *same}
    - {cuda: cuGraphExecDestroy, hip: hipGraphExecDestroy, reason: *same}
    - {cuda: cuMemAdvise*, hip: hipMemAdvise, reason: *same}
    - {cuda: cuMemPrefetchAsync*, hip: hipMemPrefetchAsync, reason: *same}
    - {cuda: cuDeviceGetCount, hip: hipGetDeviceCount, reason: &other HIP's name for the same work.}
    - {cuda: cuCtxSynchronize, hip: hipDeviceSynchronize, reason: *other}
    - {cuda: 'cuCtx?etLimit', hip: hipDevice$1etLimit, reason: *other}
    - {cuda: 'cuCtx?etCacheConfig', hip: hipDevice$1etCacheConfig, reason: *other}
    - {cuda: cuCtxGetStreamPriorityRange, hip: hipDeviceGetStreamPriorityRange, reason: *other}
    - {cuda: cuMemAlloc_v2, hip: hipMalloc, reason: *other}
    - {cuda: cuMemAllocManaged, hip: hipMallocManaged, reason: *other}
    - {cuda: cuMemAlloc*Async, hip: hipMalloc$1Async, reason: *other}
    - {cuda: cuMemFree_v2, hip: hipFree, reason: *other}
    - {cuda: cuMemFreeAsync, hip: hipFreeAsync, reason: *other}
    - {cuda: cuMemHostAlloc, hip: hipHostMalloc, reason: *other}
    - {cuda: cuMemFreeHost, hip: hipHostFree, reason: *other}
    - {cuda: cuMemHostGetDevicePointer_v2, hip: hipHostGetDevicePointer, reason: *other}
    - {cuda: cuMemHostGetFlags, hip: hipHostGetFlags, reason: *other}
    - {cuda: cuMemHostRegister_v2, hip: hipHostRegister, reason: *other}
    - {cuda: cuMemHostUnregister, hip: hipHostUnregister, reason: *other}
    - {cuda: cuMemcpy2DUnaligned_v2, hip: hipDrvMemcpy2DUnaligned, reason: *other}
    - {cuda: cuMemcpy2D*_v2, hip: hipMemcpyParam2D$1, reason: *other}
    - {cuda: cuMemcpy3D*_v2, hip: hipDrvMemcpy3D$1, reason: *other}
    - {cuda: cuStreamCreate, hip: hipStreamCreateWithFlags, reason: &namesake The namesake is the runtime's function.}
    - {cuda: cuEventCreate, hip: hipEventCreateWithFlags, reason: *namesake}
    - {cuda: cuLaunchKernel, hip: hipModuleLaunchKernel, reason: *namesake}
    - {cuda: cuLaunchCooperativeKernel, hip: hipModuleLaunchCooperativeKernel, reason: *namesake}
    - {cuda: cuOccupancyMax*, hip: hipModuleOccupancyMax$1, reason: *namesake}

  types:
    - {cuda: CUstream, hip: hipStream_t, alias: true, reason: It is the runtime's stream.}
    - {cuda: CUdeviceptr, hip: hipDeviceptr_t, reason: &number CUDA's number holds HIP's pointer.}
    - {cuda: CUmemGenericAllocationHandle, hip: hipMemGenericAllocationHandle_t, reason: *number}

  arguments:
    - type: CUstream
      through: hipshim_stream
      support: cudart/streams.h
      plain_callee_when: defined(HIP_API_PER_THREAD_DEFAULT_STREAM) && HIPSHIM_HIP >= 50700
      reason: As in the runtime.

  fields:
    - {cuda: CUmemAllocationProp_st.requestedHandleTypes, hip: requestedHandleType, reason: *spelling}

  accepts:
    - type: CUpointer_attribute
      only: [CU_POINTER_ATTRIBUTE_MEMORY_TYPE, CU_POINTER_ATTRIBUTE_DEVICE_POINTER, CU_POINTER_ATTRIBUTE_HOST_POINTER,
        CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL]
      reason: No header says how wide HIP's other answers are.

  functions:
    - match: cuDriverGetVersion
      reason: Answers as the presented CUDA.
      adapter: cuda/version.c#DriverGetVersion
    - {match: cuGetErrorName, strings: {}, reason: Answers as CUDA does.}
    - match: cuGetErrorString
      reason: Answers as CUDA does for the common errors, and with the name for the rest.
      strings:
        of:
          CUDA_SUCCESS: no error
          CUDA_ERROR_INVALID_VALUE: invalid argument
          CUDA_ERROR_OUT_OF_MEMORY: out of memory
          CUDA_ERROR_NOT_INITIALIZED: initialization error
          CUDA_ERROR_INVALID_DEVICE: invalid device ordinal
          CUDA_ERROR_INVALID_HANDLE: invalid resource handle
          CUDA_ERROR_NOT_READY: device not ready
          CUDA_ERROR_NOT_SUPPORTED: operation not supported
          CUDA_ERROR_UNKNOWN: unknown error
    - match: [cuDevicePrimaryCtxReset*, cuCtx*ablePeerAccess]
      unsupported: true
      reason: HIP's twin reports success and does nothing.
    - match: cuGetProcAddress*
      unsupported: true
      reason: HIP would return its own functions, which take HIP's enumerators and structs.

    - match: cuDeviceGetAttribute
      reason: &capability The compute capability is the one that the kernels were built for.
      adapter: cuda/capability.c#DeviceGetAttribute
    - match: cuDeviceComputeCapability
      reason: *capability
      then: if (shim_status == CUDA_SUCCESS) hipshim_present_device(major, minor);
    - match: cuModuleGetFunction
      reason: Only the module knows which compute capability the function was built for.
      adapter: cuda/capability.c#ModuleGetFunction
    - match: cuFuncGetAttribute
      reason: *capability
      adapter: cuda/capability.c#FuncGetAttribute

    - match: cuCtxCreate_v2
      reason: &stack HIP's stack of contexts does not follow the current device, nor the device the stack.
      first: &device_to_stack hipshim_put_device_on_stack();
      then: &stack_to_device if (shim_status == CUDA_SUCCESS) hipshim_take_device_from_stack();
    - match: [cuCtxDestroy_v2, cuCtxPopCurrent_v2]
      reason: *stack
      first: *device_to_stack
      then: *stack_to_device
    - {match: cuCtxPushCurrent_v2, reason: *stack, first: *device_to_stack}
    - match: cuCtxCreate_v4
      reason: HIP has none of the extra parameters.
      call: hipCtxCreate
      args: [pctx, flags, dev]
      require: '!ctxCreateParams || (!ctxCreateParams->numExecAffinityParams && !ctxCreateParams->cigParams)'
      equal: {ctxCreateParams: 'NULL'}
      first: *device_to_stack
      then: *stack_to_device

    - match: cuModuleLoadDataEx
      reason: HIP has none of CUDA's options.
      require: '!numOptions'
      equal: {numOptions: '0'}
      replace: {options: 'NULL'}
    - match: cuOccupancyMaxPotentialBlockSize
      reason: &no_callback HIP takes no callback for the size of shared memory.
      require: '!blockSizeToDynamicSMemSize'
      equal: {blockSizeToDynamicSMemSize: 'NULL'}
      args: [minGridSize, blockSize, func, dynamicSMemSize, blockSizeLimit]
    - match: cuOccupancyMaxPotentialBlockSizeWithFlags
      reason: *no_callback
      require: '!blockSizeToDynamicSMemSize'
      equal: {blockSizeToDynamicSMemSize: 'NULL'}
      args: [minGridSize, blockSize, func, dynamicSMemSize, blockSizeLimit, flags]
    - match: cuLaunchKernel
      reason: HIP wants the extra options in one order, and ends them with another marker.
      adapter: cuda/launch.c#LaunchKernel
      replace: {extra: 'extra && *extra ? options : NULL'}
      equal: {extra: 'NULL'}

    - match: cuMemHostAlloc
      replace: {Flags: 'Flags ? Flags | hipHostMallocMapped : 0'}
      reason: With other flags alone HIP's memory is not coherent. CUDA's is always mapped.
    - match: cuMemAllocHost_v2
      call: hipHostMalloc
      args: [..., hipHostMallocDefault]
      reason: hipMemAllocHost is deprecated.
    - match: cuMemcpy
      call: hipMemcpy
      args: [..., hipMemcpyDefault]
      reason: &any_direction The addresses tell the direction.
    - match: cuMemcpyAsync
      call: hipMemcpyAsync
      args: [dst, src, ByteCount, hipMemcpyDefault, hStream]
      reason: *any_direction
    - {match: [cuMemsetD32_v2, cuMemsetD32Async], replace: {ui: (int)ui}, reason: HIP takes the same bits as an int.}
    - {match: [cuMemcpyHtoD_v2, cuMemcpyHtoDAsync_v2], missing_const: true, reason: HIP only reads the source.}
    - match: [cuMemcpy2D*_v2, cuMemcpy3D_v2, cuMemcpy3DAsync_v2, cuMemCreate, cuMemGetAccess, cuMemGetAllocation*,
        cuMemPoolCreate]
      single_structs: true
      reason: It takes one struct.
    - {match: cuMemPoolGetAccess, single_structs: true, reads: [location], reason: It only reads the location.}
    - match: cuMemSetAccess
      single_structs: true
      reason: &array The descriptions are an array, so they go one at a time.
      replace: {count: 'count ? 1 : 0'}
      equal: {count: '1'}
      adapter: cuda/memory.c#MemSetAccess
    - match: cuMemPoolSetAccess
      single_structs: true
      reason: *array
      replace: {count: 'count ? 1 : 0'}
      equal: {count: '1'}
      adapter: cuda/memory.c#MemPoolSetAccess
    - match: cuMemAdvise_v2
      replace:
        location: &device_number 'location.type == CU_MEM_LOCATION_TYPE_DEVICE ? location.id : location.type == CU_MEM_LOCATION_TYPE_HOST ? hipCpuDeviceId : hipInvalidDeviceId'
      reason: &by_number HIP takes a device's number.
    - match: cuMemPrefetchAsync_v2
      args: [devPtr, count, *device_number, hStream]
      reason: *by_number
    - match: cuIpcOpenMemHandle_v2
      replace: {Flags: 'Flags == CU_IPC_MEM_LAZY_ENABLE_PEER_ACCESS ? hipIpcMemLazyEnablePeerAccess : Flags'}
      reason: The flag is 0 before ROCm 6.0.
    - match: cuPointerGetAttribute
      reason: HIP numbers the kinds of memory otherwise, and counts managed memory as the host's.
      equal: {attribute: '3'} # The device pointer: `verify` cannot answer with a kind of memory.
      adapter: cuda/memory.c#PointerGetAttribute

    - match: cuStreamAddCallback
      reason: The callback must get CUDA's status.
      adapter: cuda/launch.c#StreamAddCallback
      replace: {callback: hipshim_run_driver_callback, userData: closure}

  history:
    - match: [hipDeviceSetLimit, hipLimitStackSize, hipMemoryTypeManaged, hipMemCreate, hipMemGetAllocation*,
        hipDeviceAttributeVirtualMemoryManagementSupported]
      since: '5.3'
      reason: New or changed in ROCm 5.3.
    - {match: hipModuleLaunchCooperativeKernel, since: '5.5', reason: New in ROCm 5.5.}
    - {match: hipStreamGetDevice, since: '5.6', reason: New in ROCm 5.6.}
    - {match: [hipDrvMemcpy3D*, hipDeviceAttributeHostRegisterSupported], since: '6.0', reason: New or changed in ROCm 6.0.}
    - {match: hipMemPoolCreate, since: '6.2', reason: Changed in ROCm 6.2.}

  notes:
    - match: [cuCtxCreate_v?, cuCtxDestroy_v2, cuDevicePrimaryCtxRelease_v2]
      note: HIP has one context for each device. It ignores the flags, and frees nothing when the context is given up.
    - match: [cuCtxGetCurrent, cuCtxSetCurrent]
      note: In HIP some context is always current.
    - match: [cuModuleLoad, cuModuleLoadData*]
      note: The image must be an AMD code object, not PTX or a cubin.
