#include "triangular_solve.h"

cusparseStatus_t solve_vector(cusparseSpSVDescr_t descr) { return cusparseSpSV_solve(VECTOR_PROBLEM, descr); }

cusparseStatus_t solve_matrix(cusparseSpSMDescr_t descr) { return cusparseSpSM_solve(MATRIX_PROBLEM, descr); }
