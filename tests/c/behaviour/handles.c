/* Handles, descriptors and streams are HIP's own values, in CUDA's types. */
#include "check.h"

#define SAME_TYPE(a, b) _Static_assert(__builtin_types_compatible_p(a, b), #a " is " #b)
SAME_TYPE(cudaStream_t, hipStream_t);
SAME_TYPE(cusparseHandle_t, struct cusparseContext *);
SAME_TYPE(cublasHandle_t, struct cublasContext *);

#define STREAM OPAQUE(hipStream_t, 20)

TEST(a_sparse_handle_passes_unchanged) {
  cusparseHandle_t handle = NULL;
  hip.outputs[0] = (intptr_t)SPARSE;
  CHECK_OK(cusparseCreate(&handle));
  CHECK_EQUAL(handle, SPARSE);
  CHECK_OK(cusparseDestroy(handle));
  CHECK_ONLY_CALL(hipsparseDestroy, SPARSE);
}

TEST(a_stream_passes_unchanged) {
  CHECK_OK(cusparseSetStream(SPARSE, STREAM));
  CHECK_ONLY_CALL(hipsparseSetStream, SPARSE, STREAM);

  cudaStream_t stream = NULL;
  hip.outputs[0] = (intptr_t)STREAM;
  CHECK_OK(cusparseGetStream(SPARSE, &stream));
  CHECK_EQUAL(stream, STREAM);
}

TEST(a_type_that_both_vendors_name_alike_is_shared) {
  csrsv2Info_t info = NULL;
  hip.outputs[0] = OPAQUE(intptr_t, 21);
  CHECK_OK(cusparseCreateCsrsv2Info(&info));
  CHECK_EQUAL(info, hip.outputs[0]);
}

#if HAS_HIPBLAS

TEST(a_blas_handle_passes_unchanged_and_starts_without_atomics) {
  cublasHandle_t handle = NULL;
  hip.outputs[0] = (intptr_t)BLAS;
  CHECK_OK(cublasCreate(&handle));
  CHECK_EQUAL(handle, BLAS);
  CHECK_EQUAL(hip.call_count, HIPBLAS_SINCE(3) ? 1 : 2);
  if (!HIPBLAS_SINCE(3)) CHECK_CALL(1, hipblasSetAtomicsMode, BLAS, HIPBLAS_ATOMICS_NOT_ALLOWED);

  CHECK_OK(cublasSetStream(handle, STREAM));
  CHECK_ONLY_CALL(hipblasSetStream, BLAS, STREAM);
  CHECK_OK(cublasDestroy(handle));
  CHECK_ONLY_CALL(hipblasDestroy, BLAS);
}

TEST(a_failed_create_goes_no_further) {
  cublasHandle_t handle = NULL;
  hip.next_status = HIPBLAS_STATUS_ALLOC_FAILED;
  CHECK_RETURNS(CUBLAS_STATUS_ALLOC_FAILED, cublasCreate(&handle));
  CHECK_EQUAL(hip.call_count, 1);
}

#else

TEST(without_hipblas_cublas_is_unsupported) {
  cublasHandle_t handle = NULL;
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, cublasCreate(&handle));
  CHECK_NO_CALL(CUBLAS_STATUS_NOT_SUPPORTED, cublasSaxpy(BLAS, 1, ALPHA, DATA_A, 1, DATA_B, 1));
}

#endif
