/* hipBLASLt does not tell a layout's order. One with no such state is column-major. */
struct hipshim_order {
  int is_column_major;
};

static inline int hipshim_is_column_major(const void *layout) {
  struct hipshim_order order;
  return !HIPSHIM_GET_STATE(hipshim_order, layout, &order) || order.is_column_major;
}

static inline int hipshim_are_column_major(const void *a, const void *b, const void *c, const void *d) {
  return hipshim_is_column_major(a) && hipshim_is_column_major(b) && hipshim_is_column_major(c) && hipshim_is_column_major(d);
}

static inline cublasStatus_t hipshim_keep_order(cublasLtMatrixLayout_t layout, const void *value, size_t size) {
  const struct hipshim_order order = {hipshim_attribute_is(CUBLASLT_ORDER_COL, value, size)};
  if (!value || order.is_column_major == hipshim_is_column_major(layout)) return CUBLAS_STATUS_SUCCESS;
  return HIPSHIM_SET_STATE(hipshim_order, layout, &order) ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_ALLOC_FAILED;
}
