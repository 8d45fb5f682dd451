/* Settings whose default, or whose only value, hipSOLVER decides. */
#include "solver.h"

#include <cusolverRf.h>

#define RF OPAQUE(cusolverRfHandle_t, 18)
#define IN_FORCE (HIPSOLVER_SINCE(1, 8) ? CUSOLVER_STATUS_SUCCESS : CUSOLVER_STATUS_NOT_SUPPORTED)
#define CHECK_REFUSED(call) CHECK_RETURNS(CUSOLVER_STATUS_NOT_SUPPORTED, call)

TEST(refactoring_takes_the_settings_in_force) {
  CHECK_RETURNS(IN_FORCE, cusolverRfSetAlgs(RF, CUSOLVERRF_FACTORIZATION_ALG0, CUSOLVERRF_TRIANGULAR_SOLVE_ALG1));
  CHECK_RETURNS(IN_FORCE, cusolverRfSetMatrixFormat(RF, CUSOLVERRF_MATRIX_FORMAT_CSR, CUSOLVERRF_UNIT_DIAGONAL_STORED_L));
  CHECK_RETURNS(IN_FORCE, cusolverRfSetNumericProperties(RF, 0, 0));
  CHECK_RETURNS(IN_FORCE, cusolverRfSetResetValuesFastMode(RF, CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF));
}

TEST(refactoring_refuses_any_other) {
  CHECK_REFUSED(cusolverRfSetAlgs(RF, CUSOLVERRF_FACTORIZATION_ALG1, CUSOLVERRF_TRIANGULAR_SOLVE_ALG1));
  CHECK_REFUSED(cusolverRfSetAlgs(RF, CUSOLVERRF_FACTORIZATION_ALG0, CUSOLVERRF_TRIANGULAR_SOLVE_ALG2));
  CHECK_REFUSED(cusolverRfSetMatrixFormat(RF, CUSOLVERRF_MATRIX_FORMAT_CSC, CUSOLVERRF_UNIT_DIAGONAL_STORED_L));
  CHECK_REFUSED(cusolverRfSetMatrixFormat(RF, CUSOLVERRF_MATRIX_FORMAT_CSR, CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L));
  CHECK_REFUSED(cusolverRfSetNumericProperties(RF, 1e-9, 0));
  CHECK_REFUSED(cusolverRfSetNumericProperties(RF, 0, 1e-9));
  CHECK_REFUSED(cusolverRfSetResetValuesFastMode(RF, CUSOLVERRF_RESET_VALUES_FAST_MODE_ON));
}

#if HIPSOLVER_SINCE(2, 3)
TEST(a_new_handle_is_deterministic) {
  cusolverDnHandle_t handle;
  cusolverDeterministicMode_t mode = CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS;
  CHECK_OK(cusolverDnCreate(&handle));
  CHECK_OK(cusolverDnGetDeterministicMode(handle, &mode));
  CHECK_EQUAL(mode, CUSOLVER_DETERMINISTIC_RESULTS);
}
#endif
