/* A handle's settings. */
#include <cusolverDn.h>
#include <cusolverRf.h>

#define $CALL CUSOLVER_STATUS_SUCCESS

cusolverStatus_t Create(cusolverDnHandle_t *handle) {
  cusolverStatus_t shim_status = $CALL;
  if (shim_status != CUSOLVER_STATUS_SUCCESS || !handle) return shim_status;
  shim_status = cusolverDnSetDeterministicMode(*handle, CUSOLVER_DETERMINISTIC_RESULTS);
  if (shim_status != CUSOLVER_STATUS_SUCCESS) cusolverDnDestroy(*handle);
  return shim_status;
}

cusolverStatus_t RfSetAlgs(cusolverRfHandle_t handle, cusolverRfFactorization_t factAlg,
    cusolverRfTriangularSolve_t solveAlg) {
  cusolverRfFactorization_t factorization;
  cusolverRfTriangularSolve_t solve;
  cusolverStatus_t status = cusolverRfGetAlgs(handle, &factorization, &solve);
  if (status != CUSOLVER_STATUS_SUCCESS) return status;
  return factorization == factAlg && solve == solveAlg ? status : CUSOLVER_STATUS_NOT_SUPPORTED;
}

cusolverStatus_t RfSetMatrixFormat(cusolverRfHandle_t handle, cusolverRfMatrixFormat_t format,
    cusolverRfUnitDiagonal_t diag) {
  cusolverRfMatrixFormat_t its_format;
  cusolverRfUnitDiagonal_t its_diag;
  cusolverStatus_t status = cusolverRfGetMatrixFormat(handle, &its_format, &its_diag);
  if (status != CUSOLVER_STATUS_SUCCESS) return status;
  return its_format == format && its_diag == diag ? status : CUSOLVER_STATUS_NOT_SUPPORTED;
}

cusolverStatus_t RfSetNumericProperties(cusolverRfHandle_t handle, double zero, double boost) {
  double its_zero = 0, its_boost = 0;
  cusolverStatus_t status = cusolverRfGetNumericProperties(handle, &its_zero, &its_boost);
  if (status != CUSOLVER_STATUS_SUCCESS) return status;
  return its_zero == zero && its_boost == boost ? status : CUSOLVER_STATUS_NOT_SUPPORTED;
}

cusolverStatus_t RfSetResetValuesFastMode(cusolverRfHandle_t handle, cusolverRfResetValuesFastMode_t fastMode) {
  cusolverRfResetValuesFastMode_t its_mode;
  cusolverStatus_t status = cusolverRfGetResetValuesFastMode(handle, &its_mode);
  if (status != CUSOLVER_STATUS_SUCCESS) return status;
  return its_mode == fastMode ? status : CUSOLVER_STATUS_NOT_SUPPORTED;
}
