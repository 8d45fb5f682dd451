needs: [cudart]
prefixes: {own: cublas}
link: {cuda: cublas, hip: hipblas, static: [cublas_static]}

cuda:
  title: cuBLAS
  include: [cublas_v2.h]
  files: [cublas_v2.h, cublas_api.h]
  version: [CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH]
  variants:
    c++: {args: [-xc++, -std=c++14], when: defined(__cplusplus)}

hip:
  title: hipBLAS
  include: [hipblas/hipblas.h, hipblas.h]
  files: [hipblas/*, hipblas-*, hipblas.h]
  version: [hipblasVersionMajor, hipblasVersionMinor, hipblasVersionPatch]
  variants:
    HIPBLAS_V2: {args: [-DHIPBLAS_V2], when: defined(HIPBLAS_V2)}
  after: |
    #ifndef hipblasVersionMinor
    #define hipblasVersionMinor hipblaseVersionMinor /* Its only spelling before ROCm 5.1. */
    #endif

headers:
  cublas_api.h: {include: [cuComplex.h, cuda_bf16.h, cuda_fp16.h, driver_types.h, library_types.h]}
  cublas_v2.h: {include: [cublas_api.h]}
  cublas.h:
    shim: missing
    no_twin: hipBLAS has no twin of the legacy API, whose functions have the same names. Move to cublas_v2.h first.
  cublasXt.h: {shim: missing, no_twin: ROCm has no twin of this header. Replace what the file uses of it.}

status:
  type: cublasStatus_t
  success: CUBLAS_STATUS_SUCCESS
  unsupported: CUBLAS_STATUS_NOT_SUPPORTED
  invalid: CUBLAS_STATUS_INVALID_VALUE
  unknown: CUBLAS_STATUS_INTERNAL_ERROR
  from_hip:
    HIPBLAS_STATUS_HANDLE_IS_NULLPTR: CUBLAS_STATUS_NOT_INITIALIZED
    HIPBLAS_STATUS_INVALID_ENUM: CUBLAS_STATUS_INVALID_VALUE

more_functions: [cublas/statuses.yaml]

rules:
  names:
    - {cuda: cu*Complex, hip: hip$1Complex, reason: HIP's convention.}
    - {cuda: cublas*_v2*, hip: hipblas$1$2, reason: cuBLAS's suffix sets it apart from its legacy API.}
    - {cuda: cublas*, hip: hipblas$1, reason: HIP's convention.}
    - {cuda: CUBLAS_*, hip: HIPBLAS_$1, reason: HIP's convention.}
    - {cuda: cudaDataType, hip: hipblasDatatype_t, reason: hipBLAS 1.x has data types of its own.}
    - {cuda: CUDA_?_16BF, hip: HIPBLAS_$1_16B, reason: hipBLAS 1.x has data types of its own.}
    - {cuda: CUDA_?_*, hip: HIPBLAS_$1_$2, reason: hipBLAS 1.x has data types of its own.}

  types:
    - {cuda: __half, hip: hipblasHalf, reason: 'Both are IEEE binary16, though HIP declares an integer.'}

  hints:
    - match: CUBLAS_GEMM_*
      default: CUBLAS_GEMM_DEFAULT
      reason: Each picks one of NVIDIA's kernels, and promises no more than the default.

  functions:
    - match: cublasGetVersion_v2
      reason: Answers as the presented CUDA.
      adapter: cublas/version.c#GetVersion
    - match: cublasGetProperty
      reason: Answers as the presented CUDA.
      adapter: cublas/version.c#GetProperty
    - match: cublasGetCudartVersion
      reason: Answers as the presented CUDA.
      body: return HIPSHIM_CUDA_VERSION;

    - match: cublasCreate_v2
      before: 3.0.0
      reason: A new hipBLAS handle allows atomics, whose results vary from run to run. cuBLAS's does not.
      adapter: cublas/handle.c#Create
    - match: cublasSetMathMode
      reason: hipBLAS may refuse the modes that only permit a lower precision. Full precision satisfies them.
      adapter: cublas/handle.c#SetMathMode

    - match: [cublasGemmEx, cublasGemmBatchedEx, cublasGemmStridedBatchedEx]
      before: 1.0.0
      reason: The compute type is a data type here, and 8-bit integers are packed in fours on some GPUs.
      require: Atype != CUDA_R_8I && Btype != CUDA_R_8I
      replace: &compute_data_type
        computeType: (cudaDataType)hipshim_compute_data_type(computeType, Ctype)
      missing_const: true
    - match: [cublasGemmEx, cublasGemmBatchedEx, cublasGemmStridedBatchedEx]
      before: 2.0.0
      reason: The compute type is a data type here.
      replace: *compute_data_type
      missing_const: true
    - match: [cublasGemmEx*, cublasGemmBatchedEx*, cublasGemmStridedBatchedEx*]
      reason: hipBLAS may refuse the fast and pedantic compute types. Its plain ones are exact enough for both.
      missing_const: true
      adapter: cublas/gemm_ex.c#GemmEx
    - match: cublasCtrsmBatched
      since: 1.0.0
      before: 2.0.0
      reason: &const_added No snapshot has this form, with const added to the older complex type.
      replace: {A: (const hipblasComplex *const *)A}
      missing_const: true
    - match: cublasZtrsmBatched
      since: 1.0.0
      before: 2.0.0
      reason: *const_added
      replace: {A: (const hipblasDoubleComplex *const *)A}
      missing_const: true
    - match: [cublas?getriBatched, cublas?getrsBatched, cublas?trsm_v2, cublas?trsmBatched]
      missing_const: true
      reason: HIP only reads the inputs and the arrays of pointers.
    - match: cublas?trmm_v2
      before: 2.0.0
      reason: HIP multiplies in place here, so B is first copied to C, unless it is C.
      require: B != C || ldb == ldc
      equal: {C: B, ldc: ldb}
      adapter: cublas/trmm.c#trmm
      args: [handle, side, uplo, trans, diag, m, n, alpha, A, lda, C, ldc]

    - match: cublas?gemmEx*
      reason: GemmEx, computing in single precision.
      body: return cublasGemmEx$2($ARGS, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);

    - match: cublas?gemm3m
      reason: &without_gauss The same product, without Gauss's trick to save a multiplication.
      body: return cublas$1gemm_v2($ARGS);
    - match: cublas?gemm3m_64
      reason: *without_gauss
      body: return cublas$1gemm_v2_64($ARGS);
    - match: cublasCgemm3m*Batched*
      reason: *without_gauss
      body: return cublasCgemm$1Batched$2($ARGS);
    - match: cublasCgemm3mEx*
      reason: *without_gauss
      body: return cublasCgemmEx$1($ARGS);
    - match: [cublasC??rkEx*, cublasC??rk3mEx*]
      reason: The plain update. HIP has none that reads 8-bit integers.
      require: Atype == CUDA_C_32F && Ctype == CUDA_C_32F
      body: return cublasC$1$2rk_v2$3(handle, uplo, trans, n, k, alpha, (const cuComplex *)A, lda, beta, (cuComplex *)C, ldc);

    - match: cublasGemmGroupedBatchedEx*
      reason: One batched product for each group. As in cuBLAS, the types are real and the scalars on the host.
      require: Ctype == CUDA_R_16F || Ctype == CUDA_R_16BF || Ctype == CUDA_R_32F || Ctype == CUDA_R_64F
      adapter: cublas/grouped_gemm.c#GemmGroupedBatchedEx
    - match: cublas?gemmGroupedBatched*
      reason: The Ex form, with one type throughout.
      adapter: cublas/grouped_gemm.c#gemmGroupedBatched

    - match: cublasCopyEx*
      reason: &by_type The typed function. HIP has none for 16-bit or mixed types.
      require: xType == yType
      adapter: cublas/level_1_ex.c#CopyEx
    - match: cublasSwapEx*
      reason: *by_type
      require: xType == yType
      adapter: cublas/level_1_ex.c#SwapEx
    - match: cublasIam*Ex*
      reason: *by_type
      adapter: cublas/level_1_ex.c#IamaxOrIaminEx
    - match: cublasAsumEx*
      reason: *by_type
      require: executiontype == resultType || executiontype == xType
      adapter: cublas/level_1_ex.c#AsumEx
    - match: cublasRotgEx
      reason: The typed function, if real. A complex csType does not say whether the cosine is complex.
      require: abType == executiontype && csType == executiontype
      adapter: cublas/level_1_ex.c#RotgEx
    - match: cublasRotmEx*
      reason: *by_type
      require: xType == executiontype && yType == executiontype && paramType == executiontype
      adapter: cublas/level_1_ex.c#RotmEx
    - match: cublasRotmgEx
      reason: *by_type
      require: d1Type == d2Type && d2Type == x1Type && x1Type == y1Type && y1Type == paramType && paramType == executiontype
      adapter: cublas/level_1_ex.c#RotmgEx

    # Where HIP has no 64-bit form. Those whose 32-bit form needs a rule go through the shim's own.
    - match: cublasGemmEx_64
      fallback: true
      reason: &narrowed The 32-bit form, where the arguments fit.
      require: (m | n | k | lda | ldb | ldc) >> 31 == 0
      replace: {m: (int)m, n: (int)n, k: (int)k, lda: (int)lda, ldb: (int)ldb, ldc: (int)ldc}
      body: return cublasGemmEx($ARGS);
    - match: cublasGemmBatchedEx_64
      fallback: true
      reason: *narrowed
      require: &batch_fits (m | n | k | lda | ldb | ldc | batchCount) >> 31 == 0
      replace: &narrow_batch
        {m: (int)m, n: (int)n, k: (int)k, lda: (int)lda, ldb: (int)ldb, ldc: (int)ldc, batchCount: (int)batchCount}
      body: return cublasGemmBatchedEx($ARGS);
    - match: cublasGemmStridedBatchedEx_64
      fallback: true
      reason: *narrowed
      require: *batch_fits
      replace: *narrow_batch
      body: return cublasGemmStridedBatchedEx($ARGS);
    - match: cublas?trsmBatched_64
      fallback: true
      reason: *narrowed
      require: (m | n | lda | ldb | batchCount) >> 31 == 0
      replace: {m: (int)m, n: (int)n, lda: (int)lda, ldb: (int)ldb, batchCount: (int)batchCount}
      body: return cublas$1trsmBatched($ARGS);
    - match: cublas?trmm_v2_64
      fallback: true
      reason: *narrowed
      require: (m | n | lda | ldb | ldc) >> 31 == 0
      replace: {m: (int)m, n: (int)n, lda: (int)lda, ldb: (int)ldb, ldc: (int)ldc}
      body: return cublas$1trmm_v2($ARGS);
    - {match: cublas?trsm_v2_64, fallback: true, call: hipblas$1trsm, missing_const: true, reason: *narrowed}
    - match: cublasI?am??_v2_64
      fallback: true
      reason: The 32-bit form, where the arguments fit and the index is on the host to be widened.
      call: hipblasI$1am$2$3
      out: [result]
      first: if (!hipshim_is_in_host_pointer_mode(handle)) return CUBLAS_STATUS_NOT_SUPPORTED;
    - {match: [cublas*_v2_64, cublas*_64], fallback: true, call: hipblas$1, reason: *narrowed}

    - match: cublasMigrateComputeType
      reason: Picks the compute type that a data type stood for before CUDA 11. hipBLAS has no pedantic mode.
      adapter: cublas/gemm_ex.c#MigrateComputeType
    - match: cublasGemm*Ex
      overload: true
      reason: Takes a data type as its compute type.
      replace: {computeType: migrated}
      adapter: cublas/overloads.cpp#GemmEx

  history:
    - match: hipblas*
      since: 0.52.0
      reason: ROCm 5.3 has these as ROCm 5.5 does.
    - {match: hipblas?gelsBatched, since: 0.53.0, reason: New in ROCm 5.4.}
    - {match: [hipblasStrsmBatched, hipblasDtrsmBatched], since: 1.0.0, reason: ROCm 5.6 made the inputs const.}
    - match: [hipblasCtrsmBatched, hipblasZtrsmBatched]
      since: 1.0.0
      like: 0.54.0
      reason: ROCm 5.6 made the inputs const.
    - match: [hipblas*_v2, hipblas?trmm]
      since: 2.0.0
      reason: ROCm 6.0 added the forms with HIP's own types, and made trmm out of place.
    - {match: hipblas?etMathMode, since: 2.1.0, reason: New in ROCm 6.1.}
    - match: [hipblasI?am??_*64, hipblas*asum_*64, hipblas?axpy_*64, hipblas?copy_*64, hipblas?dot_*64,
        hipblas?dot?_*64, hipblas*nrm2_*64, hipblas*rot_*64, hipblas?rotm_*64, hipblas*scal_*64, hipblas?swap_*64]
      since: 2.1.0
      like: 2.4.0
      reason: ROCm 6.1 added 64-bit level 1.
    - match: [hipblas*mv_*64, hipblas?gemv*Batched_*64, hipblas*sv_*64, hipblas?ger*_64, hipblas????_*64,
        hipblas???r2_*64, hipblasAxpyEx_*64, hipblasDot*Ex_*64, hipblasNrm2Ex_*64, hipblasRotEx_*64, hipblasScalEx_*64]
      since: 2.2.0
      like: 2.4.0
      reason: ROCm 6.2 added 64-bit level 2, and the Ex forms of level 1.
    - {match: hipblas*_64, since: 2.3.0, reason: ROCm 6.3 added 64-bit level 3.}
    - match: [hipblas*_v2, hipblas*_v2_64]
      since: 3.0.0
      reason: ROCm 7.0 gave the plain names to the forms with HIP's own types.
    - {match: hipblasSetWorkspace, since: 3.0.0, reason: New in ROCm 7.0.}

  notes:
    - match: cublasGetMathMode
      note: After hipBLAS has refused TF32 or tensor-op math, this reports the default mode, which is in force.
    - match: cublasSetMathMode
      note: hipBLAS refuses pedantic math, and the flag that forbids reductions in a lower precision.
    - match: cublas?getrsBatched
      note: hipBLAS refuses a NULL pivot array here, though getrfBatched takes one to mean no pivoting.
    - match: cublas*GroupedBatched*
      note: The groups run one after another. If hipBLAS refuses one, those before it have been computed.
