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

  - cuda: [cufftGetProperty, cufftGetVersion]
    hipify: hipfftGet*
    reason: The shim answers as the presented CUDA.

  - cuda: ['cublas?gemmEx', 'cublas?gemmEx_64']
    shim: hipblasGemmEx*
    reason: Each is GemmEx, computing in single precision.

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
