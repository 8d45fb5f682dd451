// What cuBLAS offers only to C++: half precision, and a data type in the place of a compute type.
#include "check.h"

static_assert(sizeof(__half) == 2 && alignof(__half) == 2, "");

// The overloads may ask for the math mode first.
#define CHECK_LAST_CALL(...) (CHECK(hip.call_count > 0), CHECK_CALL(hip.call_count - 1, __VA_ARGS__))

static cublasStatus_t gemm(cudaDataType type) {
  return cublasGemmEx(BLAS, CUBLAS_OP_T, CUBLAS_OP_N, 1, 2, 3, ALPHA, DATA_A, type, 4, DATA_B, type, 5, BETA, DATA_C, type,
                      6, type, CUBLAS_GEMM_DEFAULT);
}

TEST(half_arrays_pass_unchanged) {
  __half *a = OPAQUE(__half *, 20), *b = a + 1, *c = a + 2, *alpha = a + 3, *beta = a + 4;
  CHECK_OK(cublasHgemm(BLAS, CUBLAS_OP_N, CUBLAS_OP_T, 1, 2, 3, alpha, a, 4, b, 5, beta, c, 6));
  CHECK_ONLY_CALL(hipblasHgemm, BLAS, HIPBLAS_OP_N, HIPBLAS_OP_T, 1, 2, 3, alpha, a, 4, b, 5, beta, c, 6);
}

TEST(a_data_type_stands_for_its_compute_type) {
  CHECK_OK(gemm(CUDA_C_32F));
  CHECK_LAST_CALL(V2(hipblasGemmEx), BLAS, HIPBLAS_OP_T, HIPBLAS_OP_N, 1, 2, 3, ALPHA, DATA_A, BLAS_TYPE(C_32F), 4, DATA_B,
                  BLAS_TYPE(C_32F), 5, BETA, DATA_C, BLAS_TYPE(C_32F), 6, BLAS_COMPUTE(32F, C_32F), HIPBLAS_GEMM_DEFAULT);
  CHECK_OK(gemm(CUDA_R_16F));
  CHECK_RECEIVED(compute, BLAS_COMPUTE(16F, R_16F));
  CHECK_OK(gemm(CUDA_R_64F));
  CHECK_RECEIVED(compute, BLAS_COMPUTE(64F, R_64F));
  CHECK_RETURNS(CUBLAS_STATUS_NOT_SUPPORTED, gemm(CUDA_R_8I));
}

TEST(the_batched_forms_have_the_overload_too) {
  CHECK_OK(cublasGemmStridedBatchedEx(BLAS, CUBLAS_OP_N, CUBLAS_OP_N, 1, 2, 3, ALPHA, DATA_A, CUDA_C_64F, 4, 10, DATA_B,
                                      CUDA_C_64F, 5, 20, BETA, DATA_C, CUDA_C_64F, 6, 30, 7, CUDA_C_64F,
                                      CUBLAS_GEMM_DEFAULT));
  CHECK_RECEIVED(c_stride, 30);
  CHECK_RECEIVED(compute, BLAS_COMPUTE(64F, C_64F));

  const void *const inputs[] = {DATA_A};
  void *const outputs[] = {DATA_C};
  CHECK_OK(cublasGemmBatchedEx(BLAS, CUBLAS_OP_N, CUBLAS_OP_N, 1, 2, 3, ALPHA, inputs, CUDA_R_16F, 4, inputs, CUDA_R_16F,
                               5, BETA, outputs, CUDA_R_16F, 6, 1, CUDA_R_32F, CUBLAS_GEMM_DEFAULT));
  CHECK_RECEIVED(c, outputs);
  CHECK_RECEIVED(compute, BLAS_COMPUTE(32F, R_32F));
}
