/* CUDA gives the buffer to _analysis only. hipSPARSE wants it again in SpSM_solve, and once did in SpSV_solve. */
#include "triangular_solve.h"

#define SPSV_WANTS_BUFFER !HIPSPARSE_SINCE(3, 0, 0)

enum { MANY = 1000 };

static void *buffer(int i) { return OPAQUE(void *, 100 + i); }

/* Old releases keep no state, and their createDescr writes nothing. */
static void next_descriptor(int i, int stateless) { hip.outputs[0] = stateless ? 0 : OPAQUE(intptr_t, 5000 + i); }

TEST(each_vector_solve_gets_its_own_buffer) {
  static cusparseSpSVDescr_t descrs[MANY];
  for (int i = 0; i < MANY; i++) {
    next_descriptor(i, SPSV_WANTS_BUFFER);
    CHECK_OK(cusparseSpSV_createDescr(&descrs[i]));
    CHECK_OK(cusparseSpSV_analysis(VECTOR_PROBLEM, descrs[i], buffer(i)));
    CHECK_RECEIVED(buffer, buffer(i));
  }
  for (int i = 0; i < MANY; i++) {
    CHECK_OK(solve_vector(descrs[i]));
    CHECK_RECEIVED(buffer, SPSV_WANTS_BUFFER ? buffer(i) : NULL);
    CHECK_OK(cusparseSpSV_destroyDescr(descrs[i]));
  }
}

TEST(each_matrix_solve_gets_its_own_buffer) {
  static cusparseSpSMDescr_t descrs[MANY];
  for (int i = 0; i < MANY; i++) {
    next_descriptor(i, !HIPSPARSE_SINCE(3, 1, 1));
    CHECK_OK(cusparseSpSM_createDescr(&descrs[i]));
    CHECK_OK(cusparseSpSM_analysis(MATRIX_PROBLEM, descrs[i], buffer(i)));
    CHECK_RECEIVED(buffer, buffer(i));
  }
  for (int i = MANY; i-- > 0;) {
    CHECK_OK(solve_matrix(descrs[i]));
    CHECK_RECEIVED(buffer, buffer(i));
    CHECK_OK(cusparseSpSM_destroyDescr(descrs[i]));
  }
}

TEST(a_vector_solve_has_hips_descriptor_and_the_latest_buffer) {
  cusparseSpSVDescr_t descr = NULL;
  next_descriptor(0, 0);
  CHECK_OK(cusparseSpSV_createDescr(&descr));
  CHECK_EQUAL(descr, hip.outputs[0]);
  CHECK_OK(cusparseSpSV_analysis(VECTOR_PROBLEM, descr, buffer(1)));
  CHECK_OK(cusparseSpSV_analysis(VECTOR_PROBLEM, descr, buffer(2)));
  for (int repeat = 0; repeat < 2; repeat++) {
    CHECK_OK(solve_vector(descr));
    CHECK_ONLY_CALL(hipsparseSpSV_solve, SPARSE, HIPSPARSE_OPERATION_TRANSPOSE, ALPHA, MATRIX, VECTOR_X, VECTOR_Y,
                    HIP_R_64F, HIPSPARSE_SPSV_ALG_DEFAULT, descr, SPSV_WANTS_BUFFER ? buffer(2) : NULL);
  }
  CHECK_OK(cusparseSpSV_destroyDescr(descr));
  CHECK_ONLY_CALL(hipsparseSpSV_destroyDescr, descr);
}

TEST(a_matrix_solve_has_hips_descriptor_and_forgets_a_destroyed_one) {
  cusparseSpSMDescr_t descr = NULL;
  next_descriptor(0, 0);
  CHECK_OK(cusparseSpSM_createDescr(&descr));
  CHECK_EQUAL(descr, hip.outputs[0]);
  CHECK_OK(cusparseSpSM_analysis(MATRIX_PROBLEM, descr, BUFFER));
  CHECK_OK(solve_matrix(descr));
  CHECK_ONLY_CALL(hipsparseSpSM_solve, SPARSE, HIPSPARSE_OPERATION_TRANSPOSE, HIPSPARSE_OPERATION_NON_TRANSPOSE, ALPHA,
                  MATRIX, DENSE_B, DENSE_C, HIP_R_64F, HIPSPARSE_SPSM_ALG_DEFAULT, descr, BUFFER);
  CHECK_OK(cusparseSpSM_destroyDescr(descr));

  /* The same address again, as from malloc, and a solve with no analysis. */
  CHECK_OK(cusparseSpSM_createDescr(&descr));
  hip.call_count = 0;
  solve_matrix(descr);
  CHECK(received("buffer") != (intptr_t)BUFFER);
  CHECK_OK(cusparseSpSM_destroyDescr(descr));
}
