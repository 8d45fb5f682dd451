/* CUDA gives the buffer to the analysis only. Each solve must find its own, whatever was analysed in between. */
#include "matrix.h"

enum { M = 4 };

/* op(A) x = alpha b, made from a known x. */
struct problem {
  cusparseOperation_t op;
  struct matrix alpha, values, b, x, expected;
  int offsets[M + 1], columns[M * M];
  cusparseSpMatDescr_t a;
  void *buffer;
};

/* The two variants differ in operation, triangle and diagonal. */
static void pose(struct problem *p, enum element type, int right_sides, int variant) {
  struct matrix a = random_matrix(type, M, M, M);
  p->op = variant ? CUSPARSE_OPERATION_TRANSPOSE : CUSPARSE_OPERATION_NON_TRANSPOSE;
  p->alpha = random_scalar(type);
  p->x = random_matrix(type, M, right_sides, M + 1);
  p->b = random_matrix(type, M, right_sides, M + 2);
  p->expected = p->x;
  FOR_ELEMENTS(i, j, p->x) set(&p->expected, i, j, get(&p->b, i, j));
  p->b = product(1 / get(&p->alpha, 0, 0),
                 with_operation(variant ? CUBLAS_OP_T : CUBLAS_OP_N, triangle_of(a, !variant, variant)), p->expected, 0,
                 p->b);

  /* Every element is stored, row by row: the attributes say which count. */
  p->values = with_operation(CUBLAS_OP_T, a);
  for (int i = 0; i <= M; i++) p->offsets[i] = i * M;
  for (int i = 0; i < M * M; i++) p->columns[i] = i % M;
  CHECK_OK(cusparseCreateCsr(&p->a, M, M, M * M, p->offsets, p->columns, DATA(p->values), CUSPARSE_INDEX_32I,
                             CUSPARSE_INDEX_32I, CUSPARSE_INDEX_BASE_ZERO, cuda_type[type]));
  cusparseFillMode_t fill = variant ? CUSPARSE_FILL_MODE_UPPER : CUSPARSE_FILL_MODE_LOWER;
  cusparseDiagType_t diagonal = variant ? CUSPARSE_DIAG_TYPE_UNIT : CUSPARSE_DIAG_TYPE_NON_UNIT;
  CHECK_OK(cusparseSpMatSetAttribute(p->a, CUSPARSE_SPMAT_FILL_MODE, &fill, sizeof fill));
  CHECK_OK(cusparseSpMatSetAttribute(p->a, CUSPARSE_SPMAT_DIAG_TYPE, &diagonal, sizeof diagonal));
}

#define CREATE_DnVec(descr, m) cusparseCreateDnVec(descr, M, DATA(m), cuda_type[m.type])
#define CREATE_DnMat(descr, m) \
  cusparseCreateDnMat(descr, M, m.columns, m.ld, DATA(m), cuda_type[m.type], CUSPARSE_ORDER_COL)
#define OPERANDS DATA(p[i].alpha), p[i].a, b[i], x[i], cuda_type[*type]
#define PROBLEM_SpSV SPARSE, p[i].op, OPERANDS, CUSPARSE_SPSV_ALG_DEFAULT, descrs[i]
#define PROBLEM_SpSM SPARSE, p[i].op, CUSPARSE_OPERATION_NON_TRANSPOSE, OPERANDS, CUSPARSE_SPSM_ALG_DEFAULT, descrs[i]

/* Both are analysed before either is solved, and the second is solved after the first is destroyed. */
#define CHECK_TWO_INTERLEAVED(kind, dense, right_sides)                \
  FOR_EACH(type, sdcz) {                                               \
    struct problem p[2];                                               \
    cusparse##dense##Descr_t b[2] = {NULL}, x[2] = {NULL};             \
    cusparse##kind##Descr_t descrs[2] = {NULL};                        \
    for (int i = 0; i < 2; i++) {                                      \
      size_t size = 0;                                                 \
      pose(&p[i], *type, right_sides, i);                              \
      CHECK_OK(CREATE_##dense(&b[i], p[i].b));                         \
      CHECK_OK(CREATE_##dense(&x[i], p[i].x));                         \
      CHECK_OK(cusparse##kind##_createDescr(&descrs[i]));              \
      CHECK_OK(cusparse##kind##_bufferSize(PROBLEM_##kind, &size));    \
      p[i].buffer = malloc(size);                                      \
      CHECK_OK(cusparse##kind##_analysis(PROBLEM_##kind, p[i].buffer)); \
    }                                                                  \
    for (int i = 0; i < 2; i++) {                                      \
      CHECK_OK(cusparse##kind##_solve(PROBLEM_##kind));                \
      CHECK(is_close(p[i].x, p[i].expected));                          \
      CHECK_OK(cusparse##kind##_destroyDescr(descrs[i]));              \
      CHECK_OK(cusparseDestroy##dense(b[i]));                          \
      CHECK_OK(cusparseDestroy##dense(x[i]));                          \
      CHECK_OK(cusparseDestroySpMat(p[i].a));                          \
      free(p[i].buffer);                                               \
    }                                                                  \
  }

TEST(two_vector_solves) { CHECK_TWO_INTERLEAVED(SpSV, DnVec, 1) }

TEST(two_matrix_solves) { CHECK_TWO_INTERLEAVED(SpSM, DnMat, 3) }
