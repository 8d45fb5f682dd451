# The runtime, with the types that the math libraries share.
prefixes:
  # Projects have their own cudaCheck. The last four are libraries with no file, whose calls `report` lists.
  shared: [cu, cuda, cudnn, cutensor, nccl, nvrtc]
link:
  cuda: cudart
  hip: amdhip64
  static: [cudart_static]
  empty: [cudadevrt, culibos]
  parts: [hip, roc, thrust]

cuda:
  title: CUDA
  include: [cuda_runtime_api.h]
  files: [cuda_runtime_api.h, driver_types.h, library_types.h, surface_types.h, texture_types.h]
  version: [CUDART_VERSION / 1000, CUDART_VERSION % 1000 / 10, '0']
  after: '#include <library_types.h>'
  variants:
    c++: {args: [-xc++, -std=c++14], when: defined(__cplusplus)}
  stubs:
    cuda_fp16.h: 'struct __half { unsigned short x; };'
    cuda_bf16.h: 'struct __nv_bfloat16 { unsigned short x; };'

hip:
  title: HIP
  include: [hip/hip_runtime_api.h]
  # Early releases declare these in a platform's directory, such as hip/hcc_detail.
  files: ['*/hip_runtime_api.h', '*/driver_types.h', '*/surface_types.h', '*/texture_types.h', '*/library_types.h']
  # The patch number is a build number, which says nothing about the API.
  version: [HIP_VERSION_MAJOR, HIP_VERSION_MINOR, '0']
  before: |
    #ifndef __HIP_PLATFORM_AMD__
    #define __HIP_PLATFORM_AMD__
    #endif
    #include <hip/hip_version.h>
    /* For the calls that take no stream. An older header would then hide the way to the legacy stream. */
    #if defined(CUDA_API_PER_THREAD_DEFAULT_STREAM) && !defined(HIP_API_PER_THREAD_DEFAULT_STREAM) && HIP_VERSION >= 50700000
    #define HIP_API_PER_THREAD_DEFAULT_STREAM
    #endif
    #if HIP_VERSION_MAJOR < 5 && !defined(__HIP_PLATFORM_HCC__)
    #define __HIP_PLATFORM_HCC__ /* The platform's older name. */
    #endif
  after: |
    #include <hip/hip_complex.h>
    #include <hip/library_types.h>
  # HIP's macro of this name breaks the attribute of this name in later headers.
  hide_macros: [__noinline__]

headers:
  library_types.h: {}
  hipshim_hip_fp16.h: {text: cudart/hipshim_hip_fp16.h}
  vector_types.h: {include: [hipshim_hip_fp16.h], text: cudart/vector_types.h, hip: hip/hip_runtime.h}
  cuComplex.h: {include: [math.h, vector_types.h], text: cudart/cuComplex.h, hip: hip/hip_complex.h}
  vector_functions.h: {include: [vector_types.h], text: cudart/vector_functions.h, hip: hip/hip_runtime.h}
  device_types.h: {text: cudart/device_types.h, hip: hip/hip_runtime.h}
  hipshim_rounding.h: {include: [device_types.h], text: cudart/hipshim_rounding.h}
  hipshim_float16.h: {include: [hipshim_rounding.h, vector_functions.h], text: cudart/hipshim_float16.h}
  cuda_fp16.h: {include: [hipshim_float16.h], text: cudart/cuda_fp16.h, hip: hip/hip_fp16.h}
  hipshim_bfloat16.h: {include: [hipshim_float16.h], text: cudart/hipshim_bfloat16.h}
  cuda_bf16.h: {include: [cuda_fp16.h, hipshim_bfloat16.h], text: cudart/cuda_bf16.h, hip: hip/hip_bf16.h, since: '5.7'}
  cuda_fp8.h: {include: [assert.h, cuda_bf16.h], text: cudart/cuda_fp8.h, hip: hip/hip_fp8.h, since: '6.3'}
  cuda_fp4.h:
    include: [cuda_fp8.h]
    text: cudart/cuda_fp4.h
    no_twin: &small_floats hipshim does not port these types. Move to HIP's by hand, where your ROCm has them.
  driver_types.h: {include: [limits.h, vector_types.h], text: cudart/driver_types.h}
  surface_types.h: {include: [driver_types.h]}
  texture_types.h: {include: [driver_types.h]}
  builtin_types.h: {include: [device_types.h, driver_types.h, surface_types.h, texture_types.h, vector_types.h], hip: hip/hip_runtime.h}
  cuda_runtime.h:
    include: [cuda_runtime_api.h, library_types.h, vector_functions.h]
    text: cudart/cuda_runtime.h
    # HIP's parts of this header do not all compile alone.
    hip: hip/hip_runtime.h
    # What these declare for device code, hipshim_nvcc.h has declared already.
    other_names: [channel_descriptor.h, common_functions.h, cuda_surface_types.h, cuda_texture_types.h,
      device_atomic_functions.h, device_double_functions.h, device_functions.h, device_launch_parameters.h,
      driver_functions.h, host_defines.h, math_functions.h, sm_20_atomic_functions.h, sm_20_intrinsics.h,
      sm_30_intrinsics.h, sm_32_atomic_functions.h, sm_32_intrinsics.h, sm_35_atomic_functions.h, sm_35_intrinsics.h,
      sm_60_atomic_functions.h, sm_61_intrinsics.h, surface_functions.h, surface_indirect_functions.h,
      texture_fetch_functions.h, texture_indirect_functions.h]
  cuda_profiler_api.h: {include: [driver_types.h], text: cudart/cuda_profiler_api.h, hip: hip/hip_runtime_api.h}
  cuda_runtime_api.h:
    include: [builtin_types.h]
    # Read after CUDART_VERSION is defined, hipSPARSE's header renumbers its enums.
    hip_first: [cusparse]

  math_constants.h: {shim: device, hip: hip/hip_math_constants.h, since: '5.7'}
  cooperative_groups.h:
    shim: device
    hip: hip/hip_cooperative_groups.h
    note: Blocks, grids, tiles, coalesced groups and their partitions. No tiles of over 32 threads, clusters or several grids.
  cooperative_groups/reduce.h: {shim: device, no_twin: &no_twin ROCm has no twin of this header. Replace what the file uses of it.}
  cooperative_groups/scan.h: {shim: device, no_twin: *no_twin}
  cooperative_groups/memcpy_async.h: {shim: device, no_twin: *no_twin, note: It copies at once.}
  cub/cub.cuh:
    shim: device
    hip: hipcub/hipcub.hpp
    note: Block, warp and device algorithms, by hipCUB, in C++17. Calls return cudaError_t, and a warp has 32 threads.
      On 64 lanes, the *_WARP_TRANSPOSE algorithms compile only for blocks of a multiple of 64 threads.
    other_names: [cub/util_allocator.cuh, cub/util_debug.cuh, cub/util_type.cuh, cub/thread/thread_load.cuh,
      cub/thread/thread_operators.cuh, cub/thread/thread_store.cuh, cub/block/block_adjacent_difference.cuh,
      cub/block/block_discontinuity.cuh, cub/block/block_exchange.cuh, cub/block/block_histogram.cuh,
      cub/block/block_load.cuh, cub/block/block_merge_sort.cuh, cub/block/block_radix_rank.cuh,
      cub/block/block_radix_sort.cuh, cub/block/block_reduce.cuh, cub/block/block_run_length_decode.cuh,
      cub/block/block_scan.cuh, cub/block/block_shuffle.cuh, cub/block/block_store.cuh, cub/warp/warp_exchange.cuh,
      cub/warp/warp_load.cuh, cub/warp/warp_merge_sort.cuh, cub/warp/warp_reduce.cuh, cub/warp/warp_scan.cuh,
      cub/warp/warp_store.cuh, cub/device/device_adjacent_difference.cuh, cub/device/device_copy.cuh,
      cub/device/device_histogram.cuh, cub/device/device_memcpy.cuh, cub/device/device_merge_sort.cuh,
      cub/device/device_partition.cuh, cub/device/device_radix_sort.cuh, cub/device/device_reduce.cuh,
      cub/device/device_run_length_encode.cuh, cub/device/device_scan.cuh, cub/device/device_segmented_radix_sort.cuh,
      cub/device/device_segmented_reduce.cuh, cub/device/device_segmented_sort.cuh, cub/device/device_select.cuh,
      cub/iterator/arg_index_input_iterator.cuh, cub/iterator/cache_modified_input_iterator.cuh,
      cub/iterator/cache_modified_output_iterator.cuh, cub/iterator/constant_input_iterator.cuh,
      cub/iterator/counting_input_iterator.cuh, cub/iterator/discard_output_iterator.cuh,
      cub/iterator/transform_input_iterator.cuh]
  thrust/system/cuda/error.h: {shim: device, hip: thrust/system/hip/}
  thrust/system/cuda/execution_policy.h: {shim: device, hip: thrust/system/hip/}
  thrust/system/cuda/vector.h:
    shim: device
    hip: thrust/system/hip/
    other_names: [thrust/system/cuda/memory.h, thrust/system/cuda/memory_resource.h,
      thrust/system/cuda/pointer.h]

  cub/: {shim: missing, hip: hipcub/hipcub.hpp}
  cuda_device_runtime_api.h: {shim: missing, hip: hip/hip_runtime.h}
  cuda_gl_interop.h: {shim: missing, hip: hip/hip_gl_interop.h, since: '5.7'}
  cuda_fp6.h: {shim: missing, no_twin: *small_floats}
  cuda_pipeline.h:
    shim: missing
    no_twin: *no_twin
    other_names: [cooperative_groups/, cuda_awbarrier.h, cuda_occupancy.h, cuda_egl_interop.h, cudaEGL.h, cudaGL.h]
  mma.h:
    shim: missing
    no_twin: hipshim does not port this library. Move to AMD's counterpart by hand.
    other_names: [cuda/std/, cuda/atomic, cuda/barrier, cuda/pipeline, cudnn.h, nccl.h, nvrtc.h,
      nvToolsExt.h, nvtx3/, cutensor.h, npp.h, nvjpeg.h, nvml.h, cupti.h]

device: {directory: cudart/device, since: '5.7', names: cudart/device.yaml}

status:
  type: cudaError_t
  success: cudaSuccess
  unsupported: cudaErrorNotSupported
  invalid: cudaErrorInvalidValue
  unknown: cudaErrorUnknown
  kept: {by: hipshim_keep_error, support: cudart/last_error.h, except: [cudaGetLastError, cudaPeekAtLastError]}
  from_hip:
    hipErrorContextAlreadyInUse: cudaErrorDeviceAlreadyInUse
    hipErrorECCNotCorrectable: cudaErrorECCUncorrectable
    hipErrorDeinitialized: cudaErrorCudartUnloading
    hipErrorInvalidContext: cudaErrorDeviceUninitialized
    hipErrorInvalidImage: cudaErrorInvalidKernelImage
    hipErrorInvalidKernelFile: cudaErrorInvalidPtx
    hipErrorLaunchTimeOut: cudaErrorLaunchTimeout
    hipErrorNoBinaryForGpu: cudaErrorNoKernelImageForDevice
    hipErrorNotFound: cudaErrorSymbolNotFound
    hipErrorUnmapFailed: cudaErrorUnmapBufferObjectFailed

rules:
  names:
    - {cuda: cudaHostAlloc, hip: hipHostMalloc, reason: hipHostAlloc is deprecated; this takes the same flags.}
    - {cuda: cuda*, hip: hip$1, reason: HIP's convention.}
    - {cuda: cuda*, hip: hip$1_t, reason: HIP's typedef of what CUDA has as a tag.}
    - {cuda: CUDA_*, hip: HIP_$1, reason: HIP's convention.}
    - {cuda: cudaThreadExit, hip: hipDeviceReset, reason: &old_name CUDA's older name.}
    - {cuda: cudaThread*, hip: hipDevice$1, reason: *old_name}
    - {cuda: cudaDeviceAttr, hip: hipDeviceAttribute_t, reason: &spelling HIP's spelling.}
    - {cuda: cudaPointerAttributes, hip: hipPointerAttribute_t, reason: *spelling}
    - {cuda: cudaDevAttr*, hip: hipDeviceAttribute$1, reason: *spelling}
    - {cuda: cudaDevAttrGpuOverlap, hip: hipDeviceAttributeDeviceOverlap, reason: *spelling}
    - {cuda: cudaDevAttrMultiProcessorCount, hip: hipDeviceAttributeMultiprocessorCount, reason: *spelling}
    - {cuda: cudaDevAttrGlobalMemoryBusWidth, hip: hipDeviceAttributeMemoryBusWidth, reason: *spelling}
    - {cuda: cudaDevAttrPciDomainId, hip: hipDeviceAttributePciDomainID, reason: *spelling}
    - {cuda: cudaDevAttrMaxSharedMemoryPerBlockOptin, hip: hipDeviceAttributeSharedMemPerBlockOptin, reason: *spelling}
    - {cuda: cudaDevAttrMaxBlocksPerMultiprocessor, hip: hipDeviceAttributeMaxBlocksPerMultiProcessor, reason: *spelling}
    - {cuda: cudaDevAttrMaxPersistingL2CacheSize, hip: hipDeviceAttributePersistingL2CacheMaxSize, reason: *spelling}
    - {cuda: cudaDevAttrMaxAccessPolicyWindowSize, hip: hipDeviceAttributeAccessPolicyMaxWindowSize, reason: *spelling}
    - {cuda: cudaDevAttrReservedSharedMemoryPerBlock, hip: hipDeviceAttributeReservedSharedMemPerBlock, reason: *spelling}
    - {cuda: cudaDevAttrMaxTexture1DLinearWidth, hip: hipDeviceAttributeMaxTexture1DLinear, reason: *spelling}
    - {cuda: cudaDevP2PAttrCudaArrayAccessSupported, hip: hipDevP2PAttrHipArrayAccessSupported, reason: *spelling}
    - {cuda: cudaEventElapsedTime_v2, hip: hipEventElapsedTime, reason: This _v2 only checks more.}
    - {cuda: cuda*ExternalSemaphoresAsync_v2, hip: hip$1ExternalSemaphoresAsync, reason: &renamed_v2 CUDA 13 gave this form the plain name.}
    - {cuda: cudaGetDeviceProperties_v2, hip: hipGetDeviceProperties, reason: *renamed_v2}
    - {cuda: cuda*TextureObject*_v2, hip: hip$1TextureObject$2, reason: *renamed_v2}
    - {cuda: cudaTextureDesc_v2, hip: hipTextureDesc, reason: *renamed_v2}

  types:
    - cuda: cudaStream_t
      hip: hipStream_t
      alias: true
      reason: Programs hand streams from one vendor's API to the other's.
    - {cuda: cudaTextureObject_t, hip: hipTextureObject_t, reason: &opaque_number CUDA's opaque number holds HIP's pointer.}
    - {cuda: cudaSurfaceObject_t, hip: hipSurfaceObject_t, reason: *opaque_number}

  arguments:
    - type: cudaStream_t
      match: cuda*
      through: hipshim_stream
      support: cudart/streams.h
      plain_callee_when: defined(HIP_API_PER_THREAD_DEFAULT_STREAM) && HIPSHIM_HIP >= 50700
      reason: HIP's forms for per-thread streams cannot reach the legacy stream, and many functions have no such form.
    - type: cudaStream_t
      through: hipshim_library_stream
      support: cudart/streams.h
      reason: To a math library a null stream is the legacy one, however its caller was built.

  fields:
    - {cuda: cudaPointerAttributes.type, hip: memoryType, reason: &before_6 Its name before ROCm 6.0.}
    - {cuda: cudaDeviceProp.sharedMemPerMultiprocessor, hip: maxSharedMemoryPerMultiProcessor, reason: *before_6}

  unions:
    - type: cudaResourceDesc.res
      tag: resType
      members:
        array: cudaResourceTypeArray
        mipmap: cudaResourceTypeMipmappedArray
        linear: cudaResourceTypeLinear
        pitch2D: cudaResourceTypePitch2D
      reason: Two of them hold an enum.
    - type: cudaLaunchAttributeValue
      tag: attr
      members:
        accessPolicyWindow: cudaLaunchAttributeAccessPolicyWindow
        cooperative: cudaLaunchAttributeCooperative
        syncPolicy: cudaLaunchAttributeSynchronizationPolicy
        priority: cudaLaunchAttributePriority
        memSyncDomainMap: cudaLaunchAttributeMemSyncDomainMap
        memSyncDomain: cudaLaunchAttributeMemSyncDomain
      reason: The window's fields are in another order, and three of them hold an enum.

  functions:
    - match: cudaDriverGetVersion
      reason: Answers as the presented CUDA.
      adapter: cudart/version.c#DriverGetVersion
    - match: cudaRuntimeGetVersion
      reason: Answers as the presented CUDA.
      adapter: cudart/version.c#RuntimeGetVersion
    - match: cudaGetErrorName
      reason: Answers as CUDA does.
      strings: {otherwise: unrecognized error code}
    - match: cudaGetErrorString
      reason: Answers as CUDA does for the common errors, and with the name for the rest.
      strings:
        of:
          cudaSuccess: no error
          cudaErrorInvalidValue: invalid argument
          cudaErrorMemoryAllocation: out of memory
          cudaErrorInitializationError: initialization error
          cudaErrorInvalidConfiguration: invalid configuration argument
          cudaErrorInvalidDeviceFunction: invalid device function
          cudaErrorInvalidDevice: invalid device ordinal
          cudaErrorInvalidResourceHandle: invalid resource handle
          cudaErrorNotReady: device not ready
          cudaErrorIllegalAddress: an illegal memory access was encountered
          cudaErrorLaunchFailure: unspecified launch failure
          cudaErrorNotSupported: operation not supported
          cudaErrorUnknown: unknown error
        otherwise: unrecognized error code
    - match: cudaGetLastError
      reason: &last_error HIP's own is needed only for a call that did not pass through the shim.
      adapter: cudart/last_error.c#GetLastError
    - match: cudaPeekAtLastError
      reason: *last_error
      adapter: cudart/last_error.c#PeekAtLastError
    - match: cudaDeviceGetAttribute
      reason: &capability The compute capability is the one that the kernels were built for.
      adapter: cudart/capability.c#DeviceGetAttribute
    - match: cudaFuncGetAttributes
      single_structs: true
      reason: *capability
      adapter: cudart/capability.c#FuncGetAttributes
    - match: cudaGetFuncBySymbol
      reason: The driver may be asked which compute capability the function was built for.
      adapter: cudart/capability.c#GetFuncBySymbol
    - match: cudaCreateChannelDesc
      reason: Only fills in a struct.
      adapter: cudart/memory.c#CreateChannelDesc

    - match: cudaGetDriverEntryPoint*
      with: symbol
      unsupported: true
      reason: HIP would return its own functions, which take HIP's enumerators and structs.
    - match: cudaExternalMemoryGetMappedMipmappedArray
      unsupported: true
      reason: HIP declares a twin, which its library does not export.
    - match: cudaIpcOpenMemHandle
      replace: {flags: 'flags == cudaIpcMemLazyEnablePeerAccess ? hipIpcMemLazyEnablePeerAccess : flags'}
      reason: The flag is 0 before ROCm 6.0.
    - match: cudaThreadExchangeStreamCaptureMode
      reads: [mode]
      out: [mode]
      reason: It swaps the thread's mode for this one.
    - match: cudaStreamAddCallback
      reason: The callback must get CUDA's status.
      adapter: cudart/launch.c#StreamAddCallback
      replace: {callback: hipshim_run_stream_callback, userData: closure}
    - match: cudaMemRangeGetAttributes
      reason: The attributes are an array of enumerators.
      adapter: cudart/memory.c#MemRangeGetAttributes
    - match: cudaMallocHost
      call: hipHostMalloc
      args: [..., hipHostMallocDefault]
      reason: What hipMallocHost gives is not coherent while a kernel runs.
    - match: cudaHostAlloc
      replace: {flags: 'flags ? flags | hipHostMallocMapped : 0'}
      reason: With other flags alone HIP's memory is not coherent. CUDA's is always mapped.
    - match: cudaMemcpyToArray
      reason: &whole_array HIP's twin is right only for a whole array.
      adapter: cudart/memory.c#MemcpyToArray
    - match: cudaMemcpyFromArray
      reason: *whole_array
      adapter: cudart/memory.c#MemcpyFromArray
    - match: cudaLaunchKernelExC
      reason: With no attributes it is a plain launch, which every ROCm has.
      adapter: cudart/launch.c#LaunchKernelExC
    - match: cudaLibraryLoad*
      reason: HIP has none of CUDA's options.
      require: '!numJitOptions && !numLibraryOptions'
      equal: {numJitOptions: '0', numLibraryOptions: '0'}
      replace: {jitOptions: (hipJitOption *)NULL, libraryOptions: (hipLibraryOption *)NULL}

    # CUDA 12 and 13 changed these. C has the presented form, and C++ has them all.
    - match: cudaGraphInstantiate
      with: flags
      call: hipGraphInstantiateWithFlags
      reason: The form of CUDA 12.
    - match: cudaGraphExecUpdate
      with: resultInfo
      reason: CUDA 12 put the two results in a struct.
      adapter: cudart/launch.c#GraphExecUpdate
      args: [hGraphExec, hGraph, '&node', '&result']
    - match: [cudaMemPrefetchAsync, cudaMemPrefetchAsync_v2]
      with: location
      call: hipMemPrefetchAsync
      args: [devPtr, count, &device_number 'location.type == cudaMemLocationTypeDevice ? location.id : location.type == cudaMemLocationTypeHost ? hipCpuDeviceId : hipInvalidDeviceId', stream]
      reason: &by_number HIP takes a device's number.
    - match: [cudaMemAdvise, cudaMemAdvise_v2]
      with: location
      call: hipMemAdvise
      replace: {location: *device_number}
      reason: *by_number
    - match: [cudaGraphGetEdges, cudaGraphGetEdges_v2]
      with: edgeData
      require: '!edgeData'
      equal: {edgeData: 'NULL'}
      reason: &no_data HIP's edges have no data.
      call: hipGraphGetEdges
      args: [graph, from, to, numEdges]
    - match: cudaGraphNodeGetDependencies*
      with: edgeData
      require: '!edgeData'
      equal: {edgeData: 'NULL'}
      reason: *no_data
      call: hipGraphNodeGetDependencies
      args: [node, pDependencies, pNumDependencies]
    - match: cudaGraphNodeGetDependentNodes*
      with: edgeData
      require: '!edgeData'
      equal: {edgeData: 'NULL'}
      reason: *no_data
      call: hipGraphNodeGetDependentNodes
      args: [node, pDependentNodes, pNumDependentNodes]
    - match: cudaGraph*Dependencies*
      with: edgeData
      require: '!edgeData'
      equal: {edgeData: 'NULL'}
      reason: *no_data
      call: hipGraph$1Dependencies
      args: [graph, from, to, numDependencies]
    - match: cudaStreamGetCaptureInfo*
      with: edgeData_out
      require: '!edgeData_out'
      equal: {edgeData_out: 'NULL'}
      call: hipStreamGetCaptureInfo_v2
      args: [stream, captureStatus_out, id_out, graph_out, dependencies_out, numDependencies_out]
      reason: *no_data
    - match: cudaStreamGetCaptureInfo
      with: graph_out
      call: hipStreamGetCaptureInfo_v2
      reason: The form of CUDA 12.
    - match: cudaStreamUpdateCaptureDependencies*
      with: dependencyData
      require: '!dependencyData'
      equal: {dependencyData: 'NULL'}
      reason: *no_data
      call: hipStreamUpdateCaptureDependencies
      args: [stream, dependencies, numDependencies, flags]
    - match: cudaStreamBeginCaptureToGraph
      with: dependencyData
      require: '!dependencyData'
      equal: {dependencyData: 'NULL'}
      reason: *no_data
      replace: {dependencyData: 'NULL'}

    - match: cudaPointerGetAttributes
      single_structs: true
      reason: Before ROCm 7.0 HIP can fail on a plain host pointer, where CUDA says that it is unregistered.
      before: '7.0'
      adapter: cudart/memory.c#PointerGetAttributes
    - match: cudaGetDeviceProperties*
      single_structs: true
      since: '6.0'
      reason: HIP leaves the opt-in limit at zero, and means other things by unified addressing and the compute capability.
      adapter: cudart/capability.c#GetDeviceProperties
    - match: cudaGetDeviceProperties*
      single_structs: true
      reason: *capability
      then: hipshim_present_device(&hip_prop.major, &hip_prop.minor);
    - match: cudaMemPoolSetAccess
      single_structs: true
      reason: The descriptions are an array, so they go one at a time.
      replace: {count: 'count ? 1 : 0'}
      equal: {count: '1'}
      adapter: cudart/memory.c#MemPoolSetAccess
    - {match: cudaMemPoolGetAccess, single_structs: true, reads: [location], reason: It only reads the location.}
    - match: cudaGraphInstantiateWithParams
      single_structs: true
      reads: [instantiateParams]
      out: [instantiateParams]
      reason: The struct holds both flags and results, and a stream.
      first: hip_instantiateParams.uploadStream = hipshim_stream(hip_instantiateParams.uploadStream);
      then: if (instantiateParams) hip_instantiateParams.uploadStream = (hipStream_t)instantiateParams->uploadStream;
    - match: [cudaArrayGetInfo, cudaBindTexture*, cudaChooseDevice, cudaCreate*Object*, cudaExternalMemoryGetMappedBuffer,
        cudaGetChannelDesc, cudaGetTextureObject*,
        cudaDeviceGetTexture1DLinearMaxWidth, cudaGraphAddKernelNode, cudaGraphAddMemcpyNode, cudaGraphAddMemsetNode,
        cudaGraph*KernelNode?etParams, cudaGraph*MemcpyNode?etParams, cudaGraph*MemsetNode?etParams,
        cudaGraphKernelNode?etAttribute, cudaImportExternal*, cudaMalloc*Array, cudaMemcpy3D, cudaMemcpy3DAsync,
        cudaMemcpy3DPeer*,
        cudaMemPoolCreate, cudaPointerGetAttributes, cudaStream?etAttribute]
      single_structs: true
      missing_const: true
      reason: Each takes one struct of each kind.

  history:
    - match: ['HIP_?_*I', 'HIP_?_*U', 'HIP_?_16BF']
      since: '5.5'
      reason: New in ROCm 5.5.
    - match: [hipDeviceSetLimit, hipGraphUpload, hipDevice?etGraphMemAttribute, hipDeviceGraphMemTrim, hipUserObject*,
        hipGraph*UserObject*, hipMemoryTypeManaged, hipLimitStackSize, hipGraphNodeTypeExtSemaphore*, hipGraphMemAttr*]
      since: '5.3'
      reason: New in ROCm 5.3.
    - match: [hipGraphAddMemFreeNode, hipGraphMemFreeNodeGetParams, hipGraphDebugDotPrint, hipGraphKernelNodeCopyAttributes,
        hipGraphNode?etEnabled, hipGraphNodeTypeMemAlloc, hipGraphNodeTypeMemFree, hipPointerGetAttributes]
      since: '5.5'
      reason: New or changed in ROCm 5.5.
    - {match: [hipStreamGetDevice, hipArrayGetInfo], since: '5.6', reason: New in ROCm 5.6.}
    - match: [hipGetDeviceProperties*, hipChooseDevice*, hipPointerGetAttributes, hipMemoryTypeUnregistered,
        hipDeviceAttributeHostRegisterSupported, hipExternal*, hipImportExternal*, hipSignalExternal*, hipWaitExternal*,
        hipMallocArray, hipMalloc3DArray, hipFreeArray, hipArrayGetInfo, hipMemcpy2DToArray*, hipMemcpyToArray]
      since: '6.0'
      reason: New or changed in ROCm 6.0.
    - {match: hipGraph*ExternalSemaphores*, since: '6.0', like: '5.2', reason: ROCm 6.0 lacks them.}
    - match: [hipGraph*ExternalSemaphores*, hipDeviceAttributeMemoryPoolSupportedHandleTypes]
      since: '6.1'
      reason: New or back in ROCm 6.1.
    - match: [hipSetValidDevices, hipMemcpy2DArrayToArray, hipGetFuncBySymbol, hipStreamBeginCaptureToGraph,
        hipGraphInstantiateWithParams, hipGraphKernelNode?etAttribute, hipLaunchAttributeAccessPolicyWindow,
        hipLaunchAttributeCooperative, hipLaunchAttributePriority, hipMemPoolCreate, hipGraphInstantiateSuccess,
        hipGraphInstantiateError, hipGraphInstantiate*NotSupported, hipGraphInstantiateInvalidStructure]
      since: '6.2'
      reason: New or changed in ROCm 6.2.
    - {match: hipGraphExecGetFlags, since: '6.3', reason: New in ROCm 6.3.}
    - {match: [hipStream?etAttribute, hipStreamGetId, hipMemcpy3DPeer*], since: '7.1', reason: New in ROCm 7.1.}

  notes:
    - match: [cudaGetDeviceProperties, cudaFuncGetAttributes]
      note: Fields that HIP lacks are zero.
    - match: [cudaLaunchKernel, cudaLaunchCooperativeKernel]
      note: HIP takes only a kernel's address here, where CUDA also takes a CUfunction or a cudaKernel_t.
