/* Enumerators on their way in to hipBLAS, and statuses and modes on their way back. */
#include "check.h"

static cublasStatus_t sgemm(cublasOperation_t op_a, cublasOperation_t op_b) {
  return cublasSgemm(BLAS, op_a, op_b, 1, 2, 3, ALPHA, DATA_A, 4, DATA_B, 5, BETA, DATA_C, 6);
}

TEST(every_argument_arrives_in_its_place) {
  CHECK_OK(sgemm(CUBLAS_OP_N, CUBLAS_OP_T));
  CHECK_ONLY_CALL(hipblasSgemm, BLAS, HIPBLAS_OP_N, HIPBLAS_OP_T, 1, 2, 3, ALPHA, DATA_A, 4, DATA_B, 5, BETA, DATA_C, 6);
}

TEST(two_names_of_one_value_share_a_twin) {
  CHECK_OK(sgemm(CUBLAS_OP_C, CUBLAS_OP_HERMITAN));
  CHECK_RECEIVED(op_a, HIPBLAS_OP_C);
  CHECK_RECEIVED(op_b, HIPBLAS_OP_C);
}

TEST(a_value_with_no_twin_is_refused) {
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, sgemm(CUBLAS_OP_N, CUBLAS_OP_CONJG));
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, sgemm((cublasOperation_t)HIPBLAS_OP_N, CUBLAS_OP_N));
}

#define CHECK_STATUS(hip_name, cuda_name) \
  (hip.next_status = HIPBLAS_STATUS_##hip_name, CHECK_RETURNS(CUBLAS_STATUS_##cuda_name, cublasDestroy(BLAS)))

TEST(statuses_come_back_by_name) {
  CHECK_STATUS(SUCCESS, SUCCESS);
  CHECK_STATUS(NOT_INITIALIZED, NOT_INITIALIZED);
  CHECK_STATUS(ALLOC_FAILED, ALLOC_FAILED);
  CHECK_STATUS(INVALID_VALUE, INVALID_VALUE);
  CHECK_STATUS(MAPPING_ERROR, MAPPING_ERROR);
  CHECK_STATUS(EXECUTION_FAILED, EXECUTION_FAILED);
  CHECK_STATUS(INTERNAL_ERROR, INTERNAL_ERROR);
  CHECK_STATUS(NOT_SUPPORTED, NOT_SUPPORTED);
  CHECK_STATUS(ARCH_MISMATCH, ARCH_MISMATCH);
}

TEST(a_status_that_cuda_lacks_is_the_nearest_error) {
  CHECK_STATUS(HANDLE_IS_NULLPTR, NOT_INITIALIZED);
  CHECK_STATUS(INVALID_ENUM, INVALID_VALUE);
  CHECK_STATUS(UNKNOWN, INTERNAL_ERROR);
  hip.next_status = NO_SUCH(int);
  CHECK_RETURNS(CUBLAS_STATUS_INTERNAL_ERROR, cublasDestroy(BLAS));
}

TEST(an_enum_is_written_back_only_on_success) {
  cublasPointerMode_t mode = NO_SUCH(cublasPointerMode_t);
  hip.outputs[0] = HIPBLAS_POINTER_MODE_DEVICE;
  hip.next_status = HIPBLAS_STATUS_NOT_INITIALIZED;
  CHECK_RETURNS(CUBLAS_STATUS_NOT_INITIALIZED, cublasGetPointerMode(BLAS, &mode));
  CHECK_EQUAL(mode, NO_SUCH(cublasPointerMode_t));
  CHECK_OK(cublasGetPointerMode(BLAS, &mode));
  CHECK_EQUAL(mode, CUBLAS_POINTER_MODE_DEVICE);
  CHECK_OK(cublasGetPointerMode(BLAS, NULL));
  CHECK_ONLY_CALL(hipblasGetPointerMode, BLAS, NULL);
}

TEST(a_64_bit_function_takes_only_what_fits_until_it_has_a_twin) {
  const int64_t wide = (int64_t)1 << 40;
#if HIPBLAS_SINCE(2)
  CHECK_OK(cublasSaxpy_64(BLAS, wide, ALPHA, DATA_A, 1, DATA_B, -wide));
  CHECK_ONLY_CALL(hipblasSaxpy_64, BLAS, wide, ALPHA, DATA_A, 1, DATA_B, -wide);
#else
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, cublasSaxpy_64(BLAS, wide, ALPHA, DATA_A, 1, DATA_B, -wide));
  CHECK_OK(cublasSaxpy_64(BLAS, 7, ALPHA, DATA_A, 1, DATA_B, -2));
  CHECK_ONLY_CALL(hipblasSaxpy, BLAS, 7, ALPHA, DATA_A, 1, DATA_B, -2);
#endif
}

#if HIPBLAS_SINCE(2)

TEST(a_math_mode_that_hip_accepts_is_set_and_read) {
  CHECK_OK(cublasSetMathMode(BLAS, CUBLAS_TF32_TENSOR_OP_MATH));
  CHECK_ONLY_CALL(hipblasSetMathMode, BLAS, HIPBLAS_TF32_TENSOR_OP_MATH);

  cublasMath_t mode = CUBLAS_DEFAULT_MATH;
  hip.outputs[0] = HIPBLAS_TENSOR_OP_MATH;
  CHECK_OK(cublasGetMathMode(BLAS, &mode));
  CHECK_EQUAL(mode, CUBLAS_TENSOR_OP_MATH);
}

static void check_falls_back(cublasMath_t mode, hipblasMath_t twin) {
  hip.next_status = HIPBLAS_STATUS_NOT_SUPPORTED;
  CHECK_OK(cublasSetMathMode(BLAS, mode));
  CHECK_CALL(0, hipblasSetMathMode, BLAS, twin);
  CHECK_CALL(1, hipblasSetMathMode, BLAS, HIPBLAS_DEFAULT_MATH);
}

TEST(a_refused_permission_to_round_becomes_the_default_mode) {
  check_falls_back(CUBLAS_TF32_TENSOR_OP_MATH, HIPBLAS_TF32_TENSOR_OP_MATH);
  check_falls_back(CUBLAS_TENSOR_OP_MATH, HIPBLAS_TENSOR_OP_MATH);
}

TEST(a_refused_demand_for_precision_is_reported) {
  hip.next_status = HIPBLAS_STATUS_NOT_SUPPORTED;
  CHECK_RETURNS(CUBLAS_STATUS_NOT_SUPPORTED, cublasSetMathMode(BLAS, CUBLAS_PEDANTIC_MATH));
  CHECK_ONLY_CALL(hipblasSetMathMode, BLAS, HIPBLAS_PEDANTIC_MATH);
}

#endif
