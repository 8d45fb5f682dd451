/* Layouts, and the search for an algorithm. */
#include <cublasLt.h>

#define $CALL CUBLAS_STATUS_SUCCESS

cublasStatus_t MatrixLayoutSetAttribute(cublasLtMatrixLayout_t matLayout, cublasLtMatrixLayoutAttribute_t attr,
    const void *buf, size_t sizeInBytes) {
  cublasStatus_t shim_status = $CALL;
  if (shim_status == CUBLAS_STATUS_SUCCESS && attr == CUBLASLT_MATRIX_LAYOUT_ORDER)
    shim_status = hipshim_keep_order(matLayout, buf, sizeInBytes);
  return shim_status;
}

cublasStatus_t MatmulAlgoGetHeuristic(cublasLtHandle_t lightHandle, cublasLtMatmulDesc_t operationDesc,
    cublasLtMatrixLayout_t Adesc, cublasLtMatrixLayout_t Bdesc, cublasLtMatrixLayout_t Cdesc,
    cublasLtMatrixLayout_t Ddesc, cublasLtMatmulPreference_t preference, int requestedAlgoCount,
    cublasLtMatmulHeuristicResult_t heuristicResultsArray[], int *returnAlgoCount) {
  cublasStatus_t shim_status = $CALL;
  hipshim_spread_results(heuristicResultsArray, requestedAlgoCount,
                         shim_status == CUBLAS_STATUS_SUCCESS && returnAlgoCount ? *returnAlgoCount : 0);
  return shim_status;
}
