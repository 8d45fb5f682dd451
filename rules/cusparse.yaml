needs: [cudart]
prefixes: {own: cusparse}
link: {cuda: cusparse, hip: hipsparse, static: [cusparse_static]}

cuda:
  title: cuSPARSE
  include: [cusparse_v2.h]
  files: cusparse*.h
  version: [CUSPARSE_VER_MAJOR, CUSPARSE_VER_MINOR, CUSPARSE_VER_PATCH]
  variants:
    c++: {args: [-xc++, -std=c++14], when: defined(__cplusplus)}

hip:
  title: hipSPARSE
  include: [hipsparse/hipsparse.h, hipsparse.h]
  files: hipsparse*
  version: [hipsparseVersionMajor, hipsparseVersionMinor, hipsparseVersionPatch]
  # Where this is defined, the header hides functions and renumbers enums; the library does not.
  hide_macros: [CUDART_VERSION]
  # If the caller has already read it that way, stop. This function is among those it hides.
  after: |
    #if hipsparseVersionMajor * 100 + hipsparseVersionMinor <= 402
    typedef __typeof__(hipsparseCreateHybMat) hipshim_canary; /* An error here? CUDART_VERSION garbled hipsparse.h: include cusparse.h first. */
    #endif

headers:
  cusparse.h: {include: [stdio.h, cuComplex.h, cuda_fp16.h, cuda_runtime_api.h, library_types.h]}
  cusparse_v2.h: {include: [cusparse.h]}

status:
  type: cusparseStatus_t
  success: CUSPARSE_STATUS_SUCCESS
  unsupported: CUSPARSE_STATUS_NOT_SUPPORTED
  invalid: CUSPARSE_STATUS_INVALID_VALUE
  unknown: CUSPARSE_STATUS_INTERNAL_ERROR

rules:
  names:
    - {cuda: cu*Complex, hip: hip$1Complex, reason: HIP's convention.}
    - {cuda: cusparse*, hip: hipsparse$1, reason: HIP's convention.}
    - {cuda: CUSPARSE_*, hip: HIPSPARSE_$1, reason: HIP's convention.}
    - {cuda: CUSPARSE_ORDER_COL, hip: HIPSPARSE_ORDER_COLUMN, reason: The only name before 2.3.3.}
    - {cuda: CUSPARSE_*DETERMINITIC, hip: HIPSPARSE_$1DETERMINISTIC, reason: CUDA misspells it.}

  hints:
    - match: [CUSPARSE_SPGEMM_ALG?]
      default: CUSPARSE_SPGEMM_DEFAULT
      reason: They trade memory for time, and the default is as deterministic as they are.
    # SELL_ALG1 and BSR_ALG1 promise determinism, which the default algorithms do not.

  accepts:
    - type: cudaDataType
      only: [CUDA_?_32F, CUDA_?_64F]
      before: 4.0.0
      reason: &throws On other values hipSPARSE throws a C++ exception, which ends a C program.
    - type: cudaDataType
      only: [CUDA_?_32F, CUDA_?_64F, CUDA_R_16F, CUDA_R_8I, CUDA_R_32I]
      before: 4.1.0
      reason: *throws
    - type: cudaDataType
      only: [CUDA_?_32F, CUDA_?_64F, CUDA_R_16F, CUDA_R_8I, CUDA_R_32I, CUDA_R_16BF]
      reason: *throws
    - type: cusparseIndexType_t
      only: CUSPARSE_INDEX_??I
      reason: *throws

  functions:
    - match: cusparseGetVersion
      reason: Answers as the presented CUDA.
      adapter: cusparse/version.c#GetVersion
    - match: cusparseGetProperty
      reason: Answers as the presented CUDA.
      adapter: cusparse/version.c#GetProperty
    - match: cusparseGetErrorName
      reason: Answers as cuSPARSE does.
      strings: {otherwise: unrecognized error code}
    - match: cusparseGetErrorString
      reason: Answers as cuSPARSE does.
      strings:
        of:
          CUSPARSE_STATUS_SUCCESS: success
          CUSPARSE_STATUS_NOT_INITIALIZED: initialization error
          CUSPARSE_STATUS_ALLOC_FAILED: out of memory
          CUSPARSE_STATUS_INVALID_VALUE: invalid value
          CUSPARSE_STATUS_ARCH_MISMATCH: architecture mismatch
          CUSPARSE_STATUS_MAPPING_ERROR: texture memory mapping error
          CUSPARSE_STATUS_EXECUTION_FAILED: kernel launch failure
          CUSPARSE_STATUS_INTERNAL_ERROR: internal error
          CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: matrix type not supported
          CUSPARSE_STATUS_ZERO_PIVOT: zero pivot
          CUSPARSE_STATUS_NOT_SUPPORTED: operation not supported
          CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: insufficient resources
        otherwise: unrecognized error code

    - match: [cusparse?gebsr2gebsc_bufferSize, cusparse?csr2gebsr_bufferSize]
      out: [pBufferSizeInBytes]
      reason: CUDA writes the size as an int, and HIP as a size_t.
    - match: cusparse?gebsr2gebsc_bufferSizeExt
      fallback: true
      call: hipsparse$1gebsr2gebsc_bufferSize
      reason: &plain_query HIP's plain query writes a size_t.
    - {match: cusparse?csr2gebsr_bufferSizeExt, fallback: true, call: hipsparse$1csr2gebsr_bufferSize, reason: *plain_query}
    # These plain queries cut the size to an int, and from 4 GiB on it would look right. So each rule
    # bounds what the buffer may hold: a few integers a row, or a copy of the operands.
    - match: cusparse?bsri*02_bufferSizeExt
      fallback: true
      reason: &widened The plain query, where the size is sure to fit its int.
      require: mb < 1 << 26
      call: hipsparse$1bsri$202_bufferSize
      out: [pBufferSize]
    - match: cusparse?bsrsm2_bufferSizeExt
      fallback: true
      reason: *widened
      require: mb < 1 << 25 && ((double)nnzb * blockSize + (double)mb * n) * blockSize * (sizeof *bsrSortedVal + 4) < 2e9
      call: hipsparse$1bsrsm2_bufferSize
      out: [pBufferSize]
    - match: cusparse?gebsr2gebsr_bufferSizeExt
      fallback: true
      reason: *widened
      require: ((double)nnzb * colBlockDimA + mb) * rowBlockDimA * (sizeof *bsrSortedValA + 4) < 2e9
      call: hipsparse$1gebsr2gebsr_bufferSize
      out: [pBufferSize]
    - match: cusparse?gtsvInterleavedBatch*
      replace: {algo: 'algo >= 0 && algo <= 2 ? algo + 1 : algo'}
      reason: HIP's header gives CUDA's numbers for Thomas, LU and QR, but the library counts them from 1.
    - match: cusparseSpVV_bufferSize
      missing_const: true
      reason: The size query does not write the result.
    - match: cusparseSpMatSetAttribute
      payload: &attribute
        key: attribute
        data: data
        size: dataSize
        types:
          CUSPARSE_SPMAT_FILL_MODE: cusparseFillMode_t
          CUSPARSE_SPMAT_DIAG_TYPE: cusparseDiagType_t
      reason: &behind_void The attribute's value is an enumerator behind a void pointer.
    - {match: cusparseSpMatGetAttribute, payload: *attribute, out: [data], reason: *behind_void}

    # CUDA's triangular solves get their buffer in _analysis. HIP wants it again in SpSM_solve
    # (from 3.1.1 its changelog allows NULL, but its header does not), and in SpSV_solve before 3.0.
    - match: cusparseSpSV_createDescr
      before: 3.0.0
      reason: HIP may leave the descriptor unset, and the shim needs one to keep the buffer under.
      first: 'if (descr) *descr = (cusparseSpSVDescr_t)hipshim_new_key();'
    - match: cusparseSpSM_createDescr
      before: 3.1.1
      reason: HIP may leave the descriptor unset, and the shim needs one to keep the buffer under.
      first: 'if (descr) *descr = (cusparseSpSMDescr_t)hipshim_new_key();'
    - match: cusparseSpSV_analysis
      before: 3.0.0
      reason: Keeps the buffer for the solve.
      first: 'if (!hipshim_remember(spsvDescr, externalBuffer)) return CUSPARSE_STATUS_ALLOC_FAILED;'
    - match: cusparseSpSM_analysis
      reason: Keeps the buffer for the solve.
      first: 'if (!hipshim_remember(spsmDescr, externalBuffer)) return CUSPARSE_STATUS_ALLOC_FAILED;'
    - match: cusparseSpSV_solve
      before: 3.0.0
      reason: HIP wants the buffer that was given to the analysis.
      args: [..., hipshim_recall(spsvDescr)]
    - match: cusparseSpSM_solve
      reason: HIP wants the buffer that was given to the analysis.
      args: [..., hipshim_recall(spsmDescr)]
    - match: cusparseSpSV_destroyDescr
      before: 3.0.0
      reason: Drops the buffer that was kept for the solve.
      first: hipshim_drop_states(descr);
    - match: cusparseSpSM_destroyDescr
      reason: Drops the buffer that was kept for the solve.
      first: hipshim_drop_states(descr);

  history:
    - match: hipsparseSpSV_solve
      since: 2.3.6 with HIP 5.6
      like: 3.0.0
      reason: ROCm 5.6.0 dropped the buffer parameter under the version that ROCm 5.5 has.
    - {match: hipsparseSpSV_solve, since: 2.3.7, reason: ROCm 5.6.1 restored the buffer parameter.}
    - {match: hipsparseSpSV_solve, since: 3.0.0, reason: ROCm 6.0 dropped the buffer parameter.}
    - match: [hipsparseCsr2cscEx2*, 'HIPSPARSE_CSR2CSC_ALG?', HIPSPARSE_ORDER_COL]
      since: 2.3.3
      reason: New in ROCm 5.4.
    - match: [HIPSPARSE_CSR2CSC_ALG_DEFAULT, 'HIPSPARSE_SPGEMM_ALG?']
      since: 2.3.6 with HIP 5.6
      reason: New in ROCm 5.6.
    - match: hipsparse*Const*
      except: hipsparseConstCscGet
      since: 3.0.0
      reason: New in ROCm 6.0.
    - {match: [hipsparseCscGet, hipsparseConstCscGet], since: 3.1.1, reason: New in ROCm 6.2.}

  notes:
    - match: [cusparseZnnz_compress, cusparseZcsr2csr_compress]
      note: With HIP 5.2, clang++ passes a double complex by value differently from C and g++. Call these from the compiler that built hipSPARSE.
