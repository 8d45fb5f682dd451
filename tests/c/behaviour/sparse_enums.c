/* Enumerators on their way in to hipSPARSE, and statuses on their way back. */
#include "check.h"

/* hipSPARSE renamed this one, and deprecated the old name. */
#if HIPSPARSE_SINCE(2, 3, 8)
#define HIP_COLUMN_ORDER HIPSPARSE_ORDER_COL
#else
#define HIP_COLUMN_ORDER HIPSPARSE_ORDER_COLUMN
#endif

static cusparseDnMatDescr_t dense;

static cusparseStatus_t create_dense(cudaDataType type, cusparseOrder_t order) {
  return cusparseCreateDnMat(&dense, 2, 3, 4, DATA_A, type, order);
}

static cusparseStatus_t spmv(cusparseSpMVAlg_t alg) {
  return cusparseSpMV(SPARSE, CUSPARSE_OPERATION_TRANSPOSE, ALPHA, MATRIX, VECTOR_X, BETA, VECTOR_Y, CUDA_C_64F, alg,
                      BUFFER);
}

static cusparseStatus_t spmm(cusparseSpMMAlg_t alg) {
  return cusparseSpMM(SPARSE, CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE, ALPHA, MATRIX,
                      DENSE_B, BETA, DENSE_C, CUDA_C_32F, alg, BUFFER);
}

static cusparseStatus_t spgemm(cusparseSpGEMMAlg_t alg) {
  return cusparseSpGEMM_copy(SPARSE, CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_OPERATION_NON_TRANSPOSE, ALPHA, MATRIX,
                             MATRIX, BETA, MATRIX, CUDA_R_32F, alg, OPAQUE(cusparseSpGEMMDescr_t, 20));
}

#define CHECK_ALGORITHM(function, cuda_name, hip_name) \
  (CHECK_OK(function(CUSPARSE_##cuda_name)), CHECK_RECEIVED(alg, HIPSPARSE_##hip_name))

TEST(every_argument_arrives_in_its_place) {
  CHECK_OK(spmv(CUSPARSE_SPMV_CSR_ALG1));
  CHECK_ONLY_CALL(hipsparseSpMV, SPARSE, HIPSPARSE_OPERATION_TRANSPOSE, ALPHA, MATRIX, VECTOR_X, BETA, VECTOR_Y,
                  HIP_C_64F, HIPSPARSE_SPMV_CSR_ALG1, BUFFER);
  CHECK_OK(spmm(CUSPARSE_SPMM_CSR_ALG2));
  CHECK_ONLY_CALL(hipsparseSpMM, SPARSE, HIPSPARSE_OPERATION_NON_TRANSPOSE, HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE,
                  ALPHA, MATRIX, DENSE_B, BETA, DENSE_C, HIP_C_32F, HIPSPARSE_SPMM_CSR_ALG2, BUFFER);
}

TEST(two_parameters_of_one_enum_stay_apart) {
  cusparseSpMatDescr_t matrix;
  const int64_t wide = (int64_t)1 << 40;
  CHECK_OK(cusparseCreateCsr(&matrix, 2, 3, wide, OFFSETS, COLUMNS, DATA_A, CUSPARSE_INDEX_64I, CUSPARSE_INDEX_32I,
                             CUSPARSE_INDEX_BASE_ONE, CUDA_R_64F));
  CHECK_RECEIVED(nnz, wide);
  CHECK_RECEIVED(offset_type, HIPSPARSE_INDEX_64I);
  CHECK_RECEIVED(column_type, HIPSPARSE_INDEX_32I);
  CHECK_RECEIVED(base, HIPSPARSE_INDEX_BASE_ONE);
  CHECK_RECEIVED(type, HIP_R_64F);
}

TEST(order_follows_hips_renumbering_and_spelling) {
  CHECK_OK(create_dense(CUDA_R_32F, CUSPARSE_ORDER_ROW));
  CHECK_RECEIVED(order, HIPSPARSE_SINCE(3, 0, 0) ? 2 : 0);
  CHECK_OK(create_dense(CUDA_R_32F, CUSPARSE_ORDER_COL));
  CHECK_RECEIVED(order, HIP_COLUMN_ORDER);
}

TEST(algorithms_follow_hips_renumbering) {
  CHECK_ALGORITHM(spmv, SPMV_COO_ALG2, SPMV_COO_ALG2);
  CHECK_ALGORITHM(spmv, SPMV_CSR_ALG2, SPMV_CSR_ALG2);
  CHECK_ALGORITHM(spmm, SPMM_COO_ALG4, SPMM_COO_ALG4);
  CHECK_ALGORITHM(spmm, SPMM_CSR_ALG3, SPMM_CSR_ALG3);
  CHECK_ALGORITHM(spmm, SPMM_BLOCKED_ELL_ALG1, SPMM_BLOCKED_ELL_ALG1);
}

/* Old hipSPARSE numbers the old and the new name apart. */
TEST(a_value_with_two_names_gets_the_current_one) {
  CHECK_ALGORITHM(spmv, SPMV_ALG_DEFAULT, SPMV_ALG_DEFAULT);
  CHECK_ALGORITHM(spmv, MV_ALG_DEFAULT, SPMV_ALG_DEFAULT);
  CHECK_ALGORITHM(spmm, SPMM_ALG_DEFAULT, SPMM_ALG_DEFAULT);
}

TEST(cudas_misspellings_find_their_twins) {
  CHECK_ALGORITHM(spgemm, SPGEMM_CSR_ALG_DETERMINITIC, SPGEMM_CSR_ALG_DETERMINISTIC);
  CHECK_ALGORITHM(spgemm, SPGEMM_CSR_ALG_NONDETERMINITIC, SPGEMM_CSR_ALG_NONDETERMINISTIC);
}

TEST(a_hint_is_the_default_until_it_has_a_twin) {
#if HIPSPARSE_SINCE(2, 3, 8)
  CHECK_ALGORITHM(spgemm, SPGEMM_ALG2, SPGEMM_ALG2);
#else
  CHECK_ALGORITHM(spgemm, SPGEMM_ALG2, SPGEMM_DEFAULT);
#endif
}

/* A release newer than every snapshot may have gained the twin; the default would still be wrong. */
#if HIPSPARSE_SINCE(4, 2, 1)
#define CHECK_PROMISE_KEPT(call, fallback) \
  (hip.call_count = 0, CHECK((call) == CUSPARSE_STATUS_NOT_SUPPORTED || received("alg") != (fallback)))
#else
#define CHECK_PROMISE_KEPT(call, fallback) CHECK_NO_CALL(CUSPARSE_STATUS_NOT_SUPPORTED, call)
#endif

TEST(a_promise_of_determinism_is_not_a_hint) {
  CHECK_PROMISE_KEPT(spmv(CUSPARSE_SPMV_SELL_ALG1), HIPSPARSE_SPMV_ALG_DEFAULT);
  CHECK_PROMISE_KEPT(spmv(CUSPARSE_SPMV_BSR_ALG1), HIPSPARSE_SPMV_ALG_DEFAULT);
  CHECK_PROMISE_KEPT(spmm(CUSPARSE_SPMM_BSR_ALG1), HIPSPARSE_SPMM_ALG_DEFAULT);
}

TEST(a_value_with_no_twin_is_refused) {
  CHECK_NO_CALL(CUSPARSE_STATUS_NOT_SUPPORTED, create_dense(CUDA_R_32F, NO_SUCH(cusparseOrder_t)));
  CHECK_NO_CALL(CUSPARSE_STATUS_NOT_SUPPORTED, create_dense(NO_SUCH(cudaDataType), CUSPARSE_ORDER_ROW));
  /* ORDER_ROW in old hipSPARSE, and nothing in CUDA. */
  CHECK_NO_CALL(CUSPARSE_STATUS_NOT_SUPPORTED, create_dense(CUDA_R_32F, (cusparseOrder_t)0));
  CHECK_NO_CALL(CUSPARSE_STATUS_NOT_SUPPORTED, spmv(NO_SUCH(cusparseSpMVAlg_t)));
}

#if !HIPSPARSE_SINCE(3, 0, 0)
TEST(a_type_that_old_hipsparse_throws_on_is_refused) {
  CHECK_NO_CALL(CUSPARSE_STATUS_NOT_SUPPORTED, create_dense(CUDA_R_16F, CUSPARSE_ORDER_ROW));
  CHECK_NO_CALL(CUSPARSE_STATUS_NOT_SUPPORTED, create_dense(CUDA_R_16BF, CUSPARSE_ORDER_ROW));
}
#endif

#define CHECK_STATUS(name) \
  (hip.next_status = HIPSPARSE_STATUS_##name, CHECK_RETURNS(CUSPARSE_STATUS_##name, cusparseDestroy(SPARSE)))

TEST(statuses_come_back_by_name) {
  CHECK_STATUS(SUCCESS);
  CHECK_STATUS(NOT_INITIALIZED);
  CHECK_STATUS(ALLOC_FAILED);
  CHECK_STATUS(INVALID_VALUE);
  CHECK_STATUS(ARCH_MISMATCH);
  CHECK_STATUS(MAPPING_ERROR);
  CHECK_STATUS(EXECUTION_FAILED);
  CHECK_STATUS(INTERNAL_ERROR);
  CHECK_STATUS(MATRIX_TYPE_NOT_SUPPORTED);
  CHECK_STATUS(ZERO_PIVOT);
  CHECK_STATUS(NOT_SUPPORTED);
  CHECK_STATUS(INSUFFICIENT_RESOURCES);
  hip.next_status = NO_SUCH(int);
  CHECK_RETURNS(CUSPARSE_STATUS_INTERNAL_ERROR, cusparseDestroy(SPARSE));
}

TEST(a_function_with_no_twin_says_so) { CHECK_NO_CALL(CUSPARSE_STATUS_NOT_SUPPORTED, cusparseLoggerForceDisable()); }

/* Left as it is, CUDA's 1 for LU with pivoting would be rocSPARSE's Thomas algorithm, which does not pivot. */
TEST(an_algorithm_in_a_plain_int_is_renumbered) {
  CHECK_OK(cusparseSgtsvInterleavedBatch(SPARSE, 1, 5, DATA_A, DATA_B, DATA_C, ALPHA, 3, BUFFER));
  CHECK_ONLY_CALL(hipsparseSgtsvInterleavedBatch, SPARSE, 2, 5, DATA_A, DATA_B, DATA_C, ALPHA, 3, BUFFER);
}
