/* What hipSPARSE writes for the caller: enums, sizes of another width, and attributes behind a void pointer. */
#include "check.h"

#include <limits.h>

static int64_t rows;

static cusparseStatus_t get_dense(cudaDataType *type, cusparseOrder_t *order) {
  int64_t cols, ld;
  void *values;
  hip.outputs[0] = 7;
  hip.outputs[1] = HIP_C_32F;
  hip.outputs[2] = HIPSPARSE_ORDER_ROW;
  return cusparseDnMatGet(DENSE_B, &rows, &cols, &ld, &values, type, order);
}

TEST(enums_convert_back_whatever_was_there_before) {
  cudaDataType type = NO_SUCH(cudaDataType);
  cusparseOrder_t order = NO_SUCH(cusparseOrder_t);
  CHECK_OK(get_dense(&type, &order));
  CHECK_EQUAL(rows, 7);
  CHECK_EQUAL(type, CUDA_C_32F);
  CHECK_EQUAL(order, CUSPARSE_ORDER_ROW);
}

TEST(a_failed_call_writes_no_enum) {
  cudaDataType type = CUDA_R_64F;
  cusparseOrder_t order = CUSPARSE_ORDER_COL;
  hip.next_status = HIPSPARSE_STATUS_INVALID_VALUE;
  CHECK_RETURNS(CUSPARSE_STATUS_INVALID_VALUE, get_dense(&type, &order));
  CHECK_EQUAL(type, CUDA_R_64F);
  CHECK_EQUAL(order, CUSPARSE_ORDER_COL);
}

TEST(null_stays_null) {
  cudaDataType type = CUDA_R_64F;
  CHECK_OK(get_dense(&type, NULL));
  CHECK_RECEIVED(order, NULL);
  CHECK_EQUAL(type, CUDA_C_32F);
}

TEST(an_output_with_no_twin_is_an_error) {
  cusparseFormat_t format = CUSPARSE_FORMAT_CSR;
  hip.outputs[0] = NO_SUCH(int);
  CHECK_FAILS(cusparseSpMatGetFormat(MATRIX, &format));
  CHECK_EQUAL(format, CUSPARSE_FORMAT_CSR);
}

TEST(a_returned_enum_is_not_taken_for_a_status) {
  hip.outputs[0] = HIPSPARSE_MATRIX_TYPE_TRIANGULAR;
  CHECK_RETURNS(CUSPARSE_MATRIX_TYPE_TRIANGULAR, cusparseGetMatType(LEGACY_MATRIX));
  CHECK_ONLY_CALL(hipsparseGetMatType, LEGACY_MATRIX);
}

static cusparseStatus_t gebsr2gebsc_size(int *size) {
  return cusparseSgebsr2gebsc_bufferSize(SPARSE, 1, 2, 3, DATA_A, OFFSETS, COLUMNS, 4, 5, size);
}

static cusparseStatus_t csr2gebsr_size(int *size) {
  return cusparseScsr2gebsr_bufferSize(SPARSE, CUSPARSE_DIRECTION_COLUMN, 1, 2, LEGACY_MATRIX, DATA_A, OFFSETS, COLUMNS,
                                       4, 5, size);
}

static void check_int_size(cusparseStatus_t (*query)(int *)) {
  int size_and_neighbour[2] = {-1, -1};
  int *size = size_and_neighbour;

  hip.outputs[0] = INT_MAX;
  CHECK_OK(query(size));
  CHECK_EQUAL(*size, INT_MAX);
  CHECK_EQUAL(size_and_neighbour[1], -1);

  /* The second would pass for 16 bytes if it were cut short. */
  const intptr_t too_large[] = {(intptr_t)INT_MAX + 1, ((intptr_t)1 << 32) + 16, -1};
  for (int i = 0; i < 3; i++) {
    *size = 5;
    hip.outputs[0] = too_large[i];
    CHECK_FAILS(query(size));
    CHECK_EQUAL(*size, 5);
  }

  hip.outputs[0] = 64;
  hip.next_status = HIPSPARSE_STATUS_ALLOC_FAILED;
  CHECK_RETURNS(CUSPARSE_STATUS_ALLOC_FAILED, query(size));
  CHECK_EQUAL(*size, 5);

  CHECK_OK(query(NULL));
  CHECK_RECEIVED(size, NULL);
}

TEST(a_size_t_reaches_an_int_only_if_it_fits) {
  check_int_size(gebsr2gebsc_size);
  check_int_size(csr2gebsr_size);
}

TEST(an_attribute_is_set_as_its_key_says) {
  cusparseFillMode_t fill = CUSPARSE_FILL_MODE_UPPER;
  CHECK_OK(cusparseSpMatSetAttribute(MATRIX, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
  CHECK_ONLY_CALL(hipsparseSpMatSetAttribute, MATRIX, HIPSPARSE_SPMAT_FILL_MODE, HIPSPARSE_FILL_MODE_UPPER, sizeof fill);

  cusparseDiagType_t diagonal = CUSPARSE_DIAG_TYPE_NON_UNIT;
  CHECK_OK(cusparseSpMatSetAttribute(MATRIX, CUSPARSE_SPMAT_DIAG_TYPE, &diagonal, sizeof diagonal));
  CHECK_ONLY_CALL(hipsparseSpMatSetAttribute, MATRIX, HIPSPARSE_SPMAT_DIAG_TYPE, HIPSPARSE_DIAG_TYPE_NON_UNIT,
                  sizeof diagonal);
}

/* CUDA declares this payload `void *`, yet only reads it. */
TEST(setting_an_attribute_does_not_write_to_the_payload) {
  static const cusparseFillMode_t in_read_only_memory = CUSPARSE_FILL_MODE_UPPER;
  void *volatile payload = (void *)&in_read_only_memory;
  CHECK_OK(cusparseSpMatSetAttribute(MATRIX, CUSPARSE_SPMAT_FILL_MODE, payload, sizeof in_read_only_memory));
}

TEST(an_attribute_is_read_as_its_key_says) {
  cusparseDiagType_t diagonal = NO_SUCH(cusparseDiagType_t);
  hip.outputs[0] = HIPSPARSE_DIAG_TYPE_UNIT;
  CHECK_OK(cusparseSpMatGetAttribute(MATRIX, CUSPARSE_SPMAT_DIAG_TYPE, &diagonal, sizeof diagonal));
  CHECK_ONLY_CALL(hipsparseSpMatGetAttribute, MATRIX, HIPSPARSE_SPMAT_DIAG_TYPE, sizeof diagonal);
  CHECK_EQUAL(diagonal, CUSPARSE_DIAG_TYPE_UNIT);
}

/* The vendors number both payloads alike, so only a value with no twin shows that they are converted. */
TEST(a_payload_with_no_twin_is_refused_both_ways) {
  cusparseFillMode_t fill = NO_SUCH(cusparseFillMode_t);
  CHECK_NO_CALL(CUSPARSE_STATUS_NOT_SUPPORTED,
                cusparseSpMatSetAttribute(MATRIX, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));

  fill = CUSPARSE_FILL_MODE_UPPER;
  hip.outputs[0] = NO_SUCH(int);
  CHECK_FAILS(cusparseSpMatGetAttribute(MATRIX, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
  CHECK_EQUAL(fill, CUSPARSE_FILL_MODE_UPPER);
}

/* The shim may refuse these itself or leave that to HIP, which is told to. */
TEST(a_short_or_missing_payload_is_not_touched) {
  char short_payload = 1;
  void *payloads[] = {&short_payload, NULL};
  const size_t sizes[] = {sizeof short_payload, sizeof(cusparseFillMode_t)};
  for (int i = 0; i < 2; i++) {
    hip.next_status = HIPSPARSE_STATUS_INVALID_VALUE;
    CHECK_RETURNS(CUSPARSE_STATUS_INVALID_VALUE,
                  cusparseSpMatSetAttribute(MATRIX, CUSPARSE_SPMAT_FILL_MODE, payloads[i], sizes[i]));
    hip.next_status = HIPSPARSE_STATUS_INVALID_VALUE;
    CHECK_RETURNS(CUSPARSE_STATUS_INVALID_VALUE,
                  cusparseSpMatGetAttribute(MATRIX, CUSPARSE_SPMAT_FILL_MODE, payloads[i], sizes[i]));
  }
  CHECK_EQUAL(short_payload, 1);
}
