/* hipBLAS has had two sets of data types, and hipBLAS 2 has both. */
#include "check.h"

#if HIPBLAS_SINCE(2)
#define BLAS_BFLOAT16 HIP_R_16BF
#else
#define BLAS_BFLOAT16 HIPBLAS_R_16B
#endif

static cublasStatus_t gemm_with(cudaDataType in, cudaDataType out, cublasComputeType_t compute, cublasGemmAlgo_t algo) {
  return cublasGemmEx(BLAS, CUBLAS_OP_T, CUBLAS_OP_N, 1, 2, 3, ALPHA, DATA_A, in, 4, DATA_B, in, 5, BETA, DATA_C, out, 6,
                      compute, algo);
}

static cublasStatus_t gemm(cudaDataType in, cudaDataType out, cublasComputeType_t compute) {
  return gemm_with(in, out, compute, CUBLAS_GEMM_DEFAULT);
}

static cublasStatus_t norm(cudaDataType type) {
  return cublasNrm2Ex(BLAS, 7, DATA_A, type, 2, DATA_B, CUDA_R_32F, CUDA_R_64F);
}

TEST(every_argument_arrives_in_its_place) {
  CHECK_OK(gemm(CUDA_R_16F, CUDA_R_32F, CUBLAS_COMPUTE_32F));
  CHECK_ONLY_CALL(V2(hipblasGemmEx), BLAS, HIPBLAS_OP_T, HIPBLAS_OP_N, 1, 2, 3, ALPHA, DATA_A, BLAS_TYPE(R_16F), 4,
                  DATA_B, BLAS_TYPE(R_16F), 5, BETA, DATA_C, BLAS_TYPE(R_32F), 6, BLAS_COMPUTE(32F, R_32F),
                  HIPBLAS_GEMM_DEFAULT);
  CHECK_OK(norm(CUDA_R_16BF));
  CHECK_ONLY_CALL(V2(hipblasNrm2Ex), BLAS, 7, DATA_A, BLAS_BFLOAT16, 2, DATA_B, BLAS_TYPE(R_32F), BLAS_TYPE(R_64F));
}

/* HIP calls hemm's sizes `n, k` where CUDA says `m, n`. */
TEST(complex_arrays_pass_and_sizes_go_by_position) {
  cuComplex *a = OPAQUE(cuComplex *, 20), *b = a + 1, *c = a + 2, *alpha = a + 3, *beta = a + 4;
  CHECK_OK(cublasChemm(BLAS, CUBLAS_SIDE_RIGHT, CUBLAS_FILL_MODE_LOWER, 1, 2, alpha, a, 3, b, 4, beta, c, 5));
  CHECK_ONLY_CALL(V2(hipblasChemm), BLAS, HIPBLAS_SIDE_RIGHT, HIPBLAS_FILL_MODE_LOWER, 1, 2, alpha, a, 3, b, 4, beta, c,
                  5);
}

#define CHECK_COMPUTE(in, out, compute_type, older_data_type)            \
  (CHECK_OK(gemm(CUDA_##in, CUDA_##out, CUBLAS_COMPUTE_##compute_type)), \
   CHECK_RECEIVED(compute, BLAS_COMPUTE(compute_type, older_data_type)))

TEST(before_compute_types_it_is_the_real_or_complex_data_type) {
  CHECK_COMPUTE(R_16F, R_16F, 16F, R_16F);
  CHECK_COMPUTE(R_16F, R_16F, 32F, R_32F);
  CHECK_COMPUTE(R_64F, R_64F, 64F, R_64F);
  CHECK_COMPUTE(C_32F, C_32F, 32F, C_32F);
  CHECK_COMPUTE(C_64F, C_64F, 64F, C_64F);
}

/* Before hipBLAS 1, some GPUs expect them packed in fours, which would give a wrong product. */
TEST(eight_bit_integers_need_cudas_layout) {
#if HIPBLAS_SINCE(1)
  CHECK_COMPUTE(R_8I, R_32I, 32I, R_32I);
#else
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, gemm(CUDA_R_8I, CUDA_R_32I, CUBLAS_COMPUTE_32I));
#endif
}

TEST(batched_forms_convert_alike) {
  const int64_t wide = (int64_t)1 << 40;
  CHECK_OK(cublasGemmStridedBatchedEx(BLAS, CUBLAS_OP_N, CUBLAS_OP_C, 1, 2, 3, ALPHA, DATA_A, CUDA_C_32F, 4, wide, DATA_B,
                                      CUDA_C_32F, 5, 20, BETA, DATA_C, CUDA_C_32F, 6, 30, 7, CUBLAS_COMPUTE_32F,
                                      CUBLAS_GEMM_DEFAULT));
  CHECK_ONLY_CALL(V2(hipblasGemmStridedBatchedEx), BLAS, HIPBLAS_OP_N, HIPBLAS_OP_C, 1, 2, 3, ALPHA, DATA_A,
                  BLAS_TYPE(C_32F), 4, wide, DATA_B, BLAS_TYPE(C_32F), 5, 20, BETA, DATA_C, BLAS_TYPE(C_32F), 6, 30, 7,
                  BLAS_COMPUTE(32F, C_32F), HIPBLAS_GEMM_DEFAULT);

  const void *const a[] = {DATA_A}, *const b[] = {DATA_B};
  void *const c[] = {DATA_C};
  CHECK_OK(cublasGemmBatchedEx(BLAS, CUBLAS_OP_N, CUBLAS_OP_C, 1, 2, 3, ALPHA, a, CUDA_C_64F, 4, b, CUDA_C_64F, 5, BETA,
                               c, CUDA_C_64F, 6, 1, CUBLAS_COMPUTE_64F, CUBLAS_GEMM_DEFAULT));
  CHECK_ONLY_CALL(V2(hipblasGemmBatchedEx), BLAS, HIPBLAS_OP_N, HIPBLAS_OP_C, 1, 2, 3, ALPHA, a, BLAS_TYPE(C_64F), 4, b,
                  BLAS_TYPE(C_64F), 5, BETA, c, BLAS_TYPE(C_64F), 6, 1, BLAS_COMPUTE(64F, C_64F), HIPBLAS_GEMM_DEFAULT);
}

TEST(an_algorithm_hint_with_no_twin_is_the_default) {
  const cublasGemmAlgo_t hints[] = {CUBLAS_GEMM_DFALT, CUBLAS_GEMM_ALGO7, CUBLAS_GEMM_DEFAULT_TENSOR_OP,
                                    CUBLAS_GEMM_ALGO15_TENSOR_OP};
  for (int i = 0; i < 4; i++) {
    CHECK_OK(gemm_with(CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F, hints[i]));
    CHECK_RECEIVED(algo, HIPBLAS_GEMM_DEFAULT);
  }
}

TEST(a_type_with_no_twin_is_refused) {
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, norm(NO_SUCH(cudaDataType)));
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, gemm(CUDA_R_32F, CUDA_R_32F, NO_SUCH(cublasComputeType_t)));
}

/* FNUZ is another encoding. HIP 6.4 has CUDA's, and hipBLAS takes HIP's types from version 2. */
TEST(fp8_is_the_same_encoding_or_nothing) {
#if HIPBLAS_SINCE(2) && HIP_VERSION >= 60400000
  CHECK_OK(norm(CUDA_R_8F_E4M3));
  CHECK_RECEIVED(x_type, HIP_R_8F_E4M3);
  CHECK_OK(norm(CUDA_R_8F_E5M2));
  CHECK_RECEIVED(x_type, HIP_R_8F_E5M2);
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, norm((cudaDataType)HIP_R_8F_E4M3_FNUZ));
#else
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, norm(CUDA_R_8F_E4M3));
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, norm(CUDA_R_8F_E5M2));
#endif
}

#if HIPBLAS_SINCE(2)
TEST(a_refused_fast_compute_type_becomes_the_plain_one) {
  hip.next_status = HIPBLAS_STATUS_NOT_SUPPORTED;
  CHECK_OK(gemm(CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F_FAST_TF32));
  CHECK_EQUAL(hip.call_count, 2);
  CHECK_RECEIVED(compute, HIPBLAS_COMPUTE_32F);

  hip.next_status = HIPBLAS_STATUS_NOT_SUPPORTED;
  CHECK_RETURNS(CUBLAS_STATUS_NOT_SUPPORTED, gemm(CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F));
  CHECK_EQUAL(hip.call_count, 1);
}
#endif
