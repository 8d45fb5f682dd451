/* Groups of batched products. */
#include <cublas_v2.h>

#define cublasGemmBatchedEx$1 cublasGemmBatchedEx
cublasStatus_t GemmGroupedBatchedEx(cublasHandle_t handle, const cublasOperation_t transa_array[],
    const cublasOperation_t transb_array[], const int m_array[], const int n_array[], const int k_array[],
    const void *alpha_array, const void *const Aarray[], cudaDataType_t Atype, const int lda_array[],
    const void *const Barray[], cudaDataType_t Btype, const int ldb_array[], const void *beta_array,
    void *const Carray[], cudaDataType_t Ctype, const int ldc_array[], int group_count, const int group_size[],
    cublasComputeType_t computeType) {
  const cublasComputeType_t plain = hipshim_plain_compute_type(computeType);
  const int64_t scalar_size = plain == CUBLAS_COMPUTE_32F ? 4 : plain == CUBLAS_COMPUTE_64F ? 8 : 0;
  if (!scalar_size || !hipshim_is_in_host_pointer_mode(handle)) return CUBLAS_STATUS_NOT_SUPPORTED;
  if (group_count == 0) return CUBLAS_STATUS_SUCCESS;
  if (group_count < 0 || !group_size || !transa_array || !transb_array || !m_array || !n_array || !k_array ||
      !alpha_array || !beta_array || !lda_array || !ldb_array || !ldc_array)
    return CUBLAS_STATUS_INVALID_VALUE;
  for (int64_t i = 0; i < group_count; i++) {
    if (group_size[i] < 0 || m_array[i] < 0 || n_array[i] < 0 || k_array[i] < 0) return CUBLAS_STATUS_INVALID_VALUE;
  }
  for (int64_t i = 0, first = 0; i < group_count; first += group_size[i++]) {
    cublasStatus_t status = cublasGemmBatchedEx$1(handle, transa_array[i], transb_array[i], m_array[i], n_array[i],
        k_array[i], (const char *)alpha_array + i * scalar_size, Aarray ? Aarray + first : NULL, Atype, lda_array[i],
        Barray ? Barray + first : NULL, Btype, ldb_array[i], (const char *)beta_array + i * scalar_size,
        Carray ? Carray + first : NULL, Ctype, ldc_array[i], group_size[i], computeType, CUBLAS_GEMM_DEFAULT);
    if (status != CUBLAS_STATUS_SUCCESS) return status;
  }
  return CUBLAS_STATUS_SUCCESS;
}

#define cublasGemmGroupedBatchedEx$2 cublasGemmGroupedBatchedEx
cublasStatus_t gemmGroupedBatched(cublasHandle_t handle, const cublasOperation_t transa_array[],
    const cublasOperation_t transb_array[], const int m_array[], const int n_array[], const int k_array[],
    const float alpha_array[], const float *const Aarray[], const int lda_array[], const float *const Barray[],
    const int ldb_array[], const float beta_array[], float *const Carray[], const int ldc_array[], int group_count,
    const int group_size[]) {
  const cudaDataType type = sizeof *alpha_array == sizeof(float) ? CUDA_R_32F : CUDA_R_64F;
  return cublasGemmGroupedBatchedEx$2(handle, transa_array, transb_array, m_array, n_array, k_array, alpha_array,
      (const void *const *)Aarray, type, lda_array, (const void *const *)Barray, type, ldb_array, beta_array,
      (void *const *)Carray, type, ldc_array, group_count, group_size,
      type == CUDA_R_32F ? CUBLAS_COMPUTE_32F : CUBLAS_COMPUTE_64F);
}
