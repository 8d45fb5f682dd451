/* A handle's modes. */
#include <cublas_v2.h>

#define $CALL CUBLAS_STATUS_SUCCESS

cublasStatus_t Create(cublasHandle_t *handle) {
  cublasStatus_t shim_status = $CALL;
  if (shim_status != CUBLAS_STATUS_SUCCESS || !handle) return shim_status;
  shim_status = cublasSetAtomicsMode(*handle, CUBLAS_ATOMICS_NOT_ALLOWED);
  if (shim_status != CUBLAS_STATUS_SUCCESS) cublasDestroy_v2(*handle);
  return shim_status;
}

cublasStatus_t SetMathMode(cublasHandle_t handle, cublasMath_t mode) {
  cublasStatus_t shim_status = $CALL;
  if ((shim_status == CUBLAS_STATUS_NOT_SUPPORTED || shim_status == CUBLAS_STATUS_INVALID_VALUE) &&
      (mode == CUBLAS_TENSOR_OP_MATH || mode == CUBLAS_TF32_TENSOR_OP_MATH))
    return cublasSetMathMode(handle, CUBLAS_DEFAULT_MATH);
  return shim_status;
}
