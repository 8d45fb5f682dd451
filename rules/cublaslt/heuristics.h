typedef char hipshim_results_fit[sizeof(hipblasLtMatmulHeuristicResult_t) <= sizeof(cublasLtMatmulHeuristicResult_t) &&
                                         sizeof(hipblasLtMatmulAlgo_t) <= sizeof(cublasLtMatmulAlgo_t) ? 1 : -1];

/* Fills the caller's array with HIP's results as C++ constructs them, since HIP leaves some fields alone. Returns `count`. */
static inline int hipshim_lend_results(cublasLtMatmulHeuristicResult_t *results, int count) {
  hipblasLtMatmulHeuristicResult_t blank;
  memset((void *)&blank, 0, sizeof blank);
  blank.wavesCount = 1;
  for (int i = 0; results && i < count; i++) memcpy((char *)results + i * sizeof blank, &blank, sizeof blank);
  return count;
}

/* Turns HIP's first `found` results into CUDA's, and marks the rest as unusable. From the back, so that none is overwritten unread. */
static inline void hipshim_spread_results(cublasLtMatmulHeuristicResult_t *results, int count, int found) {
  for (int i = count; results && i > 0;) {
    hipblasLtMatmulHeuristicResult_t hip_result;
    cublasLtMatmulHeuristicResult_t *result = &results[--i];
    memcpy((void *)&hip_result, (char *)results + i * sizeof hip_result, sizeof hip_result);
    memset(result, 0, sizeof *result);
    if (i >= found || hip_result.state != HIPBLAS_STATUS_SUCCESS) {
      result->state = CUBLAS_STATUS_NOT_SUPPORTED;
      continue;
    }
    memcpy(&result->algo, &hip_result.algo, sizeof hip_result.algo);
    result->workspaceSize = hip_result.workspaceSize;
    result->wavesCount = hip_result.wavesCount;
  }
}
