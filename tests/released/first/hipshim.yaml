# Each key that the first release documented. That release wrote stored/, from headers made up for it.
libraries: [cublas, cublaslt, cudart, cufft, curand, cusparse]
cuda: 12.9
rocm: [6.4]
out: shims
snapshots: stored
mirrors: {debian: 'https://mirror.example/debian'}

outputs:
  - library: cublas
    header: blas.h
    select: [cublasCreate, cublas?gemm]
    select_from: [caller.c]
    exclude: cublasZgemm*
    plain_names: true
    linkage: export
    statuses: hip
    include: [<limits.h>]
    prologue: enum { FROM_PROLOGUE };
    macros: {CUBLAS_VERSION: 7}
    defined_types: [cublasOperation_t]
    functions:
      hostGemm: {like: cublasGemmEx, overload: true}
      hostTwice: {declaration: int hostTwice(int x), body: return 2 * x;}
    cxx_only: true
    compile_flags: [-isystem$ROCM_INCLUDE/hipblas]
  - {library: cusparse, header: sparse.h, select: cusparseSpSM_solve, hip_signatures: cusparseSpSM_solve}
  - {library: curand, header: random.h, source: random.c, linkage: library, backend: stub}

rules:
  cudart:
    names:
      - {cuda: cudaDeviceReset, hip: hipDeviceSynchronize, reason: names}
    types:
      - {cuda: cudaEvent_t, hip: hipEvent_t, alias: true, reason: types}
    fields:
      - {cuda: cudaFuncAttributes.numRegs, hip: cacheModeCA, reason: fields}
    unions:
      - {type: cudaResourceDesc.res, tag: resType, members: {array: cudaResourceTypeArray}, reason: unions}
    functions:
      - {match: cudaFreeAsync, support: cudart/default_stream.h, first: HIPSHIM_PER_THREAD(hStream);, reason: support}
      - {match: cudaMemPoolGetAccess, single_structs: true, reads: [location], reason: reads}
      - match: cudaGraphInstantiate
        with: flags
        call: hipGraphInstantiateWithFlags
        args: [pGraphExec, graph, flags | 64]
        reason: with
    history:
      - {match: 'hipMemPool*', except: hipMemPoolCreate, since: '5.3', like: '5.7', reason: history}
    notes:
      - {match: cudaFree, note: A stored note.}
  cublas:
    hints:
      - {match: CUBLAS_GEMM_ALGO*, except: CUBLAS_GEMM_ALGO0, default: CUBLAS_GEMM_DEFAULT, reason: hints}
    accepts:
      - {type: cublasSideMode_t, only: CUBLAS_SIDE_LEFT, since: 2.0.0, before: 3.0.0, reason: Stored accepts.}
    functions:
      - {match: cublas?rot_v2, except: cublasSrot_v2, unsupported: true, reason: Stored refusal.}
      - {match: cublasGetStatusName, strings: {of: {CUBLAS_STATUS_SUCCESS: stored success}, otherwise: stored rest}, reason: strings}
      - {match: cublasGemmEx, overload: true, body: return (cublasStatus_t)41;, reason: overload}
      - {match: cublasSetLoggerCallback, fallback: true, body: return (cublasStatus_t)42;, reason: fallback}
      - match: cublas?axpy_v2
        since: 1.0.0 with HIP 5.6
        before: 9.0.0
        require: incx == incy
        equal: {incx: incy}
        first: (void)hipshim_recall(handle);
        replace: {n: n + 43}
        then: if (shim_status) return cublas$1scal_v2(handle, 44, alpha, y, incy);
        uses: [cublas$1scal_v2]
        support: [cudart/side_table.h]
        missing_const: true
        reason: around
      - {match: cublasSswap_v2, call: hipblasScopy, then: (void)46;, body: return (cublasStatus_t)45;, reason: The body wins.}
  cublaslt:
    opaque:
      - {match: cublasLtMatmulPreferenceOpaque_t, reason: opaque}
    functions:
      - match: cublasLtMatrixLayoutGetAttribute
        payload: {key: attr, data: buf, size: sizeInBytes, types: {CUBLASLT_MATRIX_LAYOUT_TYPE: cudaDataType}}
        out: [buf]
        reason: payload
  cufft:
    numbered:
      - cuda: cufftHandle
        hip: hipfftHandle
        destroy: hipfftDestroy
        unknown: CUFFT_SETUP_FAILED
        no_memory: CUFFT_ALLOC_FAILED
        support: [cudart/side_table.h, cudart/numbered_handles.h]
        reason: numbered
