needs: [cublas, cudart]
prefixes: {own: cublasLt}
link: {cuda: cublasLt, hip: hipblaslt, static: [cublasLt_static]}

cuda:
  title: cuBLASLt
  include: [cublasLt.h]
  files: [cublasLt.h, payloads.h]
  version: [CUBLAS_VER_MAJOR, CUBLAS_VER_MINOR, CUBLAS_VER_PATCH]
  # A snapshot holds the types that its files mention, and this one travels only behind a void pointer.
  after: '#include <payloads.h>'
  stubs:
    payloads.h: typedef cublasOperation_t hipshim_operation_payload;

hip:
  title: hipBLASLt
  include: [hipblaslt/hipblaslt.h]
  # The shared enums count as its own, since it can be installed without hipBLAS.
  files: [hipblaslt/hipblaslt.h, hipblas-common/*]
  version: [HIPBLASLT_VERSION_MAJOR, HIPBLASLT_VERSION_MINOR, HIPBLASLT_VERSION_PATCH]
  cxx_only:
    c_includes: [hipblaslt/hipblaslt-version.h]
  before: |
    #if __has_include(<hipblas-common/hipblas-common.h>)
    #include <hipblas-common/hipblas-common.h>
    #endif
  hide_macros: [__noinline__]
  stubs:
    memory: ''
    regex: ''
    vector: ''
    hip/hip_bfloat16.h: ''
    hip/hip_complex.h: ''
    hip/hip_runtime.h: ''
    hip/hip_runtime_api.h: |
      #include <stdint.h>
      #include <hip/library_types.h>
      typedef struct ihipStream_t *hipStream_t;
    hipblaslt/hipblaslt-types.h: ''

headers:
  cublasLt.h: {include: [stdio.h, cublas_api.h]}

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
    - {cuda: CUBLASLT_*, hip: HIPBLASLT_$1, reason: HIP's convention.}

  opaque:
    - match: cublasLt*Opaque_t
      reason: The Init functions, which make one in the caller's memory, are unsupported. So HIP has made each.

  accepts:
    - type: cublasLtEpilogue_t
      only: ['*_DEFAULT', '*_EPILOGUE_BIAS', '*_RELU', '*_RELU_BIAS', '*GELU*', '*_BGRAD?']
      reason: For ReLU, cuBLASLt's auxiliary output is a bit mask, and hipBLASLt's a whole matrix.
    - type: cublasLtMatmulMatrixScale_t
      only: ['*_SCALE_SCALAR_32F', '*_OUTER_VEC_32F']
      reason: cuBLASLt reads block scales in tiled or padded layouts, which hipBLASLt does not promise.

  functions:
    - match: cublasLtGetVersion
      reason: Answers as the presented CUDA.
      body: return CUBLAS_VERSION;
    - match: cublasLtGetCudartVersion
      reason: Answers as the presented CUDA.
      body: return HIPSHIM_CUDA_VERSION;
    - match: cublasLtGetProperty
      reason: Answers as the presented CUDA.
      adapter: cublaslt/version.c#GetProperty

    - match: cublasLtMatrixLayoutSetAttribute
      reason: Some values are enumerators behind a void pointer. The order is kept for cublasLtMatmul.
      payload: &layout
        key: attr
        data: buf
        size: sizeInBytes
        types:
          CUBLASLT_MATRIX_LAYOUT_TYPE: cudaDataType
          CUBLASLT_MATRIX_LAYOUT_ORDER: cublasLtOrder_t
      adapter: cublaslt/matmul.c#MatrixLayoutSetAttribute
    - match: cublasLtMatrixLayoutDestroy
      reason: Drops the order that was kept.
      first: hipshim_drop_states(matLayout);
    - match: cublasLtMatrixLayoutGetAttribute
      payload: *layout
      out: [buf]
      reason: &behind_void Some values are enumerators behind a void pointer.

    - match: cublasLtMatmulDescSetAttribute
      reason: Some values are enumerators. In the device pointer mode, hipBLASLt reads alpha as a vector, and beta on the host.
      payload: &matmul
        key: attr
        data: buf
        size: sizeInBytes
        types:
          CUBLASLT_MATMUL_DESC_POINTER_MODE: cublasLtPointerMode_t
          CUBLASLT_MATMUL_DESC_TRANSA: cublasOperation_t
          CUBLASLT_MATMUL_DESC_TRANSB: cublasOperation_t
          CUBLASLT_MATMUL_DESC_EPILOGUE: cublasLtEpilogue_t
          CUBLASLT_MATMUL_DESC_BIAS_DATA_TYPE: cudaDataType
          CUBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE: cudaDataType
          CUBLASLT_MATMUL_DESC_A_SCALE_MODE: cublasLtMatmulMatrixScale_t
          CUBLASLT_MATMUL_DESC_B_SCALE_MODE: cublasLtMatmulMatrixScale_t
      require: attr != CUBLASLT_MATMUL_DESC_POINTER_MODE || !hipshim_attribute_is(CUBLASLT_POINTER_MODE_DEVICE, buf, sizeInBytes)
    - {match: cublasLtMatmulDescGetAttribute, payload: *matmul, out: [buf], reason: *behind_void}

    - match: cublasLtMatmulDescCreate
      reason: hipBLASLt reads alpha and beta in the compute type, whatever the scale type.
      require: >-
        scaleType == (computeType == CUBLAS_COMPUTE_32I || computeType == CUBLAS_COMPUTE_32I_PEDANTIC ? CUDA_R_32I :
        computeType == CUBLAS_COMPUTE_64F || computeType == CUBLAS_COMPUTE_64F_PEDANTIC ? CUDA_R_64F : CUDA_R_32F)
      equal: {scaleType: '0'}

    - match: cublasLtMatrixTransformDescSetAttribute
      payload: &transform
        key: attr
        data: buf
        size: sizeInBytes
        types:
          CUBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE: cudaDataType
          CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE: cublasLtPointerMode_t
          CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA: cublasOperation_t
          CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB: cublasOperation_t
      reason: The values are enumerators behind a void pointer. hipBLASLt's transform scales by no vector, and takes CUBLAS_OP_C for no transpose.
      require: >-
        (attr != CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE ||
        !hipshim_attribute_is(CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST, buf, sizeInBytes)) &&
        ((attr != CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA && attr != CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSB) ||
        !hipshim_attribute_is(CUBLAS_OP_C, buf, sizeInBytes))
    - match: cublasLtMatrixTransformDescGetAttribute
      reason: The values are enumerators behind a void pointer, and hipBLASLt insists on sizeWritten.
      payload: *transform
      out: [buf]
      first: size_t shim_written;
      replace: {sizeWritten: 'sizeWritten || !sizeInBytes ? sizeWritten : &shim_written'}

    - match: cublasLtMatmulAlgoGetHeuristic
      reason: HIP's results are smaller, so it writes them into the caller's array, where they are then spread out.
      require: &by_columns hipshim_are_column_major(Adesc, Bdesc, Cdesc, Ddesc)
      replace:
        requestedAlgoCount: hipshim_lend_results(heuristicResultsArray, requestedAlgoCount)
        heuristicResultsArray: (hipblasLtMatmulHeuristicResult_t *)(void *)heuristicResultsArray
      adapter: cublaslt/matmul.c#MatmulAlgoGetHeuristic
    - match: cublasLtMatmul
      reason: HIP's algorithm lies at the start of CUDA's. hipBLASLt multiplies as if every matrix were column-major.
      require: *by_columns
      replace: {algo: (const hipblasLtMatmulAlgo_t *)(const void *)algo}

  notes:
    - match: [cublasLtMatmul, cublasLtMatmulAlgoGetHeuristic, cublasLtMatrixTransform]
      note: The handle must come from cublasLtCreate. A cuBLAS handle, which CUDA accepts, is another object in HIP.
    - match: cublasLtMatmulAlgoGetHeuristic
      note: hipBLASLt does not estimate wavesCount, and ignores the search mode.
    - match: [cublasLtMatrixLayoutGetAttribute, cublasLtMatmulDescGetAttribute, cublasLtMatrixTransformDescGetAttribute]
      note: hipBLASLt may refuse to read back an attribute that it can set, or to tell its size.
