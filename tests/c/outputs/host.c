/* Calls the outputs of host.yaml. */
#include "blas.h"
#include "sparse.h"

#include "../behaviour/assertions.h"

#if defined(cublasSgemm) || CUBLAS_VERSION != 7 || HOST_BITS != 8
#error "the macros are not the host's"
#endif

TEST(the_hosts_enum_holds_cudas_numbers) {
  CHECK_OK(cublasSgemm(BLAS, HOST_TRANSPOSED, HOST_PLAIN, 1, 2, 3, ALPHA, DATA_A, 4, DATA_B, 5, BETA, DATA_C, 6));
  CHECK_ONLY_CALL(hipblasSgemm, BLAS, HIPBLAS_OP_T, HIPBLAS_OP_N, 1, 2, 3, ALPHA, DATA_A, 4, DATA_B, 5, BETA, DATA_C, 6);
}

TEST(statuses_are_hips) {
  cublasHandle_t handle;
  hip.next_status = HIPBLAS_STATUS_INVALID_VALUE;
  CHECK_RETURNS(HIPBLAS_STATUS_INVALID_VALUE, hostOpen(&handle));
  CHECK_ONLY_CALL(hipblasCreate, &handle);
}

TEST(the_hosts_rule_wins) { CHECK_NO_CALL(HIPBLAS_STATUS_NOT_SUPPORTED, cublasSetStream(BLAS, NULL)); }

TEST(the_hosts_own_code_is_there) { CHECK_EQUAL(hostTwice(FROM_PROLOGUE), 6); }

TEST(an_overload_has_a_name_in_c) {
  CHECK_OK(hostGemm(BLAS, HOST_PLAIN, HOST_PLAIN, 1, 2, 3, ALPHA, DATA_A, CUDA_R_64F, 4, DATA_B, CUDA_R_64F, 5, BETA,
                    DATA_C, CUDA_R_64F, 6, CUDA_R_64F, CUBLAS_GEMM_DEFAULT));
  CHECK_RECEIVED(compute, BLAS_COMPUTE(64F, R_64F));
}

TEST(hips_signature_has_its_extra_parameter) {
  CHECK_OK(cusparseSpSM_solve(SPARSE, CUSPARSE_OPERATION_TRANSPOSE, CUSPARSE_OPERATION_TRANSPOSE, ALPHA, MATRIX, DENSE_B,
                              DENSE_C, CUDA_R_32F, CUSPARSE_SPSM_ALG_DEFAULT, OPAQUE(cusparseSpSMDescr_t, 20), BUFFER));
  CHECK_RECEIVED(buffer, BUFFER);
}
