/* Defined in another translation unit than the analysis, which must share the shim's side table with it. */
#include "check.h"

cusparseStatus_t solve_vector(cusparseSpSVDescr_t descr);
cusparseStatus_t solve_matrix(cusparseSpSMDescr_t descr);

#define VECTOR_PROBLEM \
  SPARSE, CUSPARSE_OPERATION_TRANSPOSE, ALPHA, MATRIX, VECTOR_X, VECTOR_Y, CUDA_R_64F, CUSPARSE_SPSV_ALG_DEFAULT
#define MATRIX_PROBLEM                                                                                     \
  SPARSE, CUSPARSE_OPERATION_TRANSPOSE, CUSPARSE_OPERATION_NON_TRANSPOSE, ALPHA, MATRIX, DENSE_B, DENSE_C, \
      CUDA_R_64F, CUSPARSE_SPSM_ALG_DEFAULT
