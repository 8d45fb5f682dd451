/* The shim answers these itself, as the CUDA it presents: PRESENTED_CUDART. HIP is not asked.
 * Another test holds the version macros to the real headers' values. */
#include "check.h"

#include <string.h>

#define CHECK_ANSWER(expected, call) (answer = -1, CHECK_NO_CALL(0, call), CHECK_EQUAL(answer, expected))
static int answer;

TEST(cusparse_reports_its_macros) {
  CHECK_ANSWER(CUSPARSE_VERSION, cusparseGetVersion(SPARSE, &answer));
  CHECK_ANSWER(CUSPARSE_VER_MAJOR, cusparseGetProperty(MAJOR_VERSION, &answer));
  CHECK_ANSWER(CUSPARSE_VER_MINOR, cusparseGetProperty(MINOR_VERSION, &answer));
  CHECK_ANSWER(CUSPARSE_VER_PATCH, cusparseGetProperty(PATCH_LEVEL, &answer));
}

TEST(cublas_reports_its_macros) {
  CHECK_ANSWER(CUBLAS_VERSION, cublasGetVersion(BLAS, &answer));
  CHECK_ANSWER(CUBLAS_VER_MAJOR, cublasGetProperty(MAJOR_VERSION, &answer));
  CHECK_ANSWER(CUBLAS_VER_MINOR, cublasGetProperty(MINOR_VERSION, &answer));
  CHECK_ANSWER(CUBLAS_VER_PATCH, cublasGetProperty(PATCH_LEVEL, &answer));
  CHECK_NO_CALL(PRESENTED_CUDART, cublasGetCudartVersion());
}

TEST(a_bad_question_is_an_invalid_value) {
  CHECK_NO_CALL(CUSPARSE_STATUS_INVALID_VALUE, cusparseGetVersion(SPARSE, NULL));
  CHECK_NO_CALL(CUSPARSE_STATUS_INVALID_VALUE, cusparseGetProperty(NO_SUCH(libraryPropertyType), &answer));
  CHECK_NO_CALL(CUBLAS_STATUS_INVALID_VALUE, cublasGetVersion(BLAS, NULL));
  CHECK_NO_CALL(CUBLAS_STATUS_INVALID_VALUE, cublasGetProperty(NO_SUCH(libraryPropertyType), &answer));
}

#define CHECK_NAME(function, status) CHECK(strcmp(function(status), #status) == 0)

TEST(statuses_have_cudas_names) {
  CHECK_NAME(cusparseGetErrorName, CUSPARSE_STATUS_SUCCESS);
  CHECK_NAME(cusparseGetErrorName, CUSPARSE_STATUS_ZERO_PIVOT);
  CHECK_NAME(cublasGetStatusName, CUBLAS_STATUS_INVALID_VALUE);
  CHECK_NAME(cublasGetStatusName, CUBLAS_STATUS_LICENSE_ERROR);
}

/* Callers hand these straight to printf. */
TEST(every_number_has_some_text) {
  for (int status = 0; status < 20; status++) {
    CHECK(*cusparseGetErrorName((cusparseStatus_t)status) && *cusparseGetErrorString((cusparseStatus_t)status));
    CHECK(*cublasGetStatusName((cublasStatus_t)status) && *cublasGetStatusString((cublasStatus_t)status));
  }
  CHECK(strcmp(cusparseGetErrorString(CUSPARSE_STATUS_SUCCESS), cusparseGetErrorString(CUSPARSE_STATUS_ALLOC_FAILED)));
  CHECK(strcmp(cublasGetStatusString(CUBLAS_STATUS_SUCCESS), cublasGetStatusString(CUBLAS_STATUS_ALLOC_FAILED)));
  CHECK_EQUAL(hip.call_count, 0);
}
