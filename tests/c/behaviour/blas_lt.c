/* Also built as C++, where the shim reads HIP's own header in place of its declarations. */
#include <cublasLt.h>

#include "check.h"

#define LT OPAQUE(cublasLtHandle_t, 20)
#define OPERATION OPAQUE(cublasLtMatmulDesc_t, 21)
#define TRANSFORM OPAQUE(cublasLtMatrixTransformDesc_t, 22)
#define PREFERENCE OPAQUE(cublasLtMatmulPreference_t, 23)
#define LAYOUT(number) OPAQUE(cublasLtMatrixLayout_t, 24 + (number))

static cublasStatus_t set(cublasLtMatmulDescAttributes_t key, int value) {
  return cublasLtMatmulDescSetAttribute(OPERATION, key, &value, sizeof value);
}

static cublasStatus_t set_order(int layout, int order) {
  return cublasLtMatrixLayoutSetAttribute(LAYOUT(layout), CUBLASLT_MATRIX_LAYOUT_ORDER, &order, sizeof order);
}

static cublasStatus_t set_transform_pointer_mode(int mode) {
  return cublasLtMatrixTransformDescSetAttribute(TRANSFORM, CUBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE, &mode, sizeof mode);
}

static cublasStatus_t search(int wanted, cublasLtMatmulHeuristicResult_t *results, int *found) {
  return cublasLtMatmulAlgoGetHeuristic(LT, OPERATION, LAYOUT(0), LAYOUT(1), LAYOUT(2), LAYOUT(3), PREFERENCE, wanted,
                                        results, found);
}

static cublasStatus_t multiply(const cublasLtMatmulAlgo_t *algo) {
  return cublasLtMatmul(LT, OPERATION, ALPHA, DATA_A, LAYOUT(0), DATA_B, LAYOUT(1), BETA, DATA_C, LAYOUT(2), DATA_C,
                        LAYOUT(3), algo, NULL, 0, NULL);
}

TEST(a_key_and_its_enumerator_are_renumbered) {
  CHECK_OK(set(CUBLASLT_MATMUL_DESC_TRANSB, CUBLAS_OP_T));
  CHECK_ONLY_CALL(hipblasLtMatmulDescSetAttribute, OPERATION, HIPBLASLT_MATMUL_DESC_TRANSB, HIPBLAS_OP_T, 4);
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, set(CUBLASLT_MATMUL_DESC_TRANSC, CUBLAS_OP_T));
}

TEST(a_wider_value_passes_whole) {
  const int64_t stride = INT64_C(1) << 40;
  CHECK_OK(cublasLtMatrixLayoutSetAttribute(LAYOUT(0), CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, &stride, sizeof stride));
  CHECK_ONLY_CALL(hipblasLtMatrixLayoutSetAttribute, LAYOUT(0), HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET, stride, 8);
}

TEST(what_hip_reads_otherwise_under_the_same_name_is_refused) {
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_RELU_AUX));
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_RELU_AUX_BIAS));
  CHECK_OK(set(CUBLASLT_MATMUL_DESC_EPILOGUE, CUBLASLT_EPILOGUE_GELU_AUX_BIAS));
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, set(CUBLASLT_MATMUL_DESC_A_SCALE_MODE, CUBLASLT_MATMUL_MATRIX_SCALE_VEC32_UE8M0));
  CHECK_OK(set(CUBLASLT_MATMUL_DESC_A_SCALE_MODE, CUBLASLT_MATMUL_MATRIX_SCALE_OUTER_VEC_32F));
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, set(CUBLASLT_MATMUL_DESC_POINTER_MODE, CUBLASLT_POINTER_MODE_DEVICE));
  CHECK_OK(set(CUBLASLT_MATMUL_DESC_POINTER_MODE, CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST));
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, set_transform_pointer_mode(CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST));
  CHECK_OK(set_transform_pointer_mode(CUBLASLT_POINTER_MODE_DEVICE));
  const int conjugate = CUBLAS_OP_C;
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED,
                cublasLtMatrixTransformDescSetAttribute(TRANSFORM, CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA, &conjugate, 4));
  cublasLtMatmulDesc_t operation;
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, cublasLtMatmulDescCreate(&operation, CUBLAS_COMPUTE_32I, CUDA_R_32F));
  CHECK_OK(cublasLtMatmulDescCreate(&operation, CUBLAS_COMPUTE_32I, CUDA_R_32I));
}

TEST(a_getter_that_writes_too_much_harms_nothing) {
  int32_t mode[2] = {-1, -1};
  hip.outputs[0] = HIPBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST;
  CHECK_OK(cublasLtMatmulDescGetAttribute(OPERATION, CUBLASLT_MATMUL_DESC_POINTER_MODE, mode, sizeof *mode, NULL));
  CHECK(mode[0] == CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_HOST && mode[1] == -1);
}

TEST(the_size_written_is_optional) {
  int operation = -1;
  size_t written = 0;
  hip.outputs[0] = HIPBLAS_OP_T;
  CHECK_OK(cublasLtMatrixTransformDescGetAttribute(TRANSFORM, CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA, &operation, 4, NULL));
  CHECK_EQUAL(operation, CUBLAS_OP_T);
  CHECK_OK(cublasLtMatrixTransformDescGetAttribute(TRANSFORM, CUBLASLT_MATRIX_TRANSFORM_DESC_TRANSA, &operation, 4, &written));
  CHECK_EQUAL(written, 4);
}

TEST(each_heuristic_result_leads_back_to_hips_algorithm) {
  for (int available = 0; available <= 5; available++) {
    cublasLtMatmulHeuristicResult_t results[5];
    int found = -1;
    memset(results, 0xa5, sizeof results);
    hip.outputs[0] = available;
    CHECK_OK(search(5, results, &found));
    CHECK_RECEIVED(wanted, 5);
    CHECK_EQUAL(found, available);
    for (int i = 0; i < available; i++) {
      CHECK(results[i].state == CUBLAS_STATUS_SUCCESS && results[i].wavesCount == 1);
      CHECK_EQUAL(results[i].workspaceSize, 200 + i);
      CHECK_OK(multiply(&results[i].algo));
      CHECK_RECEIVED(last_byte, i + 1);
      CHECK_RECEIVED(workspace_limit, 100 + i);
    }
    for (int i = available; i < 5; i++) CHECK(results[i].state != CUBLAS_STATUS_SUCCESS);
  }
  CHECK_OK(multiply(NULL));
  CHECK_RECEIVED(algo, 0);
}

TEST(a_failed_search_leaves_no_usable_result) {
  cublasLtMatmulHeuristicResult_t result;
  int found;
  hip.outputs[0] = 1;
  hip.next_status = HIPBLAS_STATUS_INVALID_VALUE;
  CHECK_RETURNS(CUBLAS_STATUS_INVALID_VALUE, search(1, &result, &found));
  CHECK(result.state != CUBLAS_STATUS_SUCCESS);
}

TEST(no_row_major_matrix_is_multiplied) {
  cublasLtMatmulHeuristicResult_t result;
  int found;
  for (int layout = 0; layout < 4; layout++) {
    CHECK_OK(set_order(layout, CUBLASLT_ORDER_ROW));
    CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, multiply(NULL));
    CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, search(1, &result, &found));
    /* A new layout may get a destroyed one's address. */
    CHECK_OK(layout % 2 ? set_order(layout, CUBLASLT_ORDER_COL) : cublasLtMatrixLayoutDestroy(LAYOUT(layout)));
    CHECK_OK(multiply(NULL));
  }
}

TEST(the_version_is_the_presented_cudas) {
  int major = 0;
  CHECK_NO_CALL(CUBLAS_VERSION, cublasLtGetVersion());
  CHECK_NO_CALL(CUBLAS_STATUS_SUCCESS, cublasLtGetProperty(MAJOR_VERSION, &major));
  CHECK_EQUAL(major, CUBLAS_VER_MAJOR);
  CHECK_NO_CALL(CUDART_VERSION, cublasLtGetCudartVersion());
}
