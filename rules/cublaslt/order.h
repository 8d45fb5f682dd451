/* hipBLASLt does not tell a layout's order, so the side table has a note on each that is not column-major. */
static inline cublasStatus_t hipshim_keep_order(cublasLtMatrixLayout_t layout, const void *order, size_t size) {
  if (!order) return CUBLAS_STATUS_SUCCESS;
  if (hipshim_attribute_is(CUBLASLT_ORDER_COL, order, size)) {
    hipshim_forget(layout);
    return CUBLAS_STATUS_SUCCESS;
  }
  return hipshim_remember(layout, layout) ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_ALLOC_FAILED;
}

static inline int hipshim_are_column_major(const void *a, const void *b, const void *c, const void *d) {
  return !hipshim_recall(a) && !hipshim_recall(b) && !hipshim_recall(c) && !hipshim_recall(d);
}
