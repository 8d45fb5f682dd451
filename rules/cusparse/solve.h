/* The state of a triangular solve's descriptor. */
struct hipshim_solve {
  void *buffer; /* The caller's, as given to the analysis. */
};

/* False if memory is short. */
static inline int hipshim_keep_buffer(const void *descriptor, void *buffer) {
  const struct hipshim_solve solve = {buffer};
  return HIPSHIM_SET_STATE(hipshim_solve, descriptor, &solve);
}

static inline void *hipshim_kept_buffer(const void *descriptor) {
  struct hipshim_solve solve;
  return HIPSHIM_GET_STATE(hipshim_solve, descriptor, &solve) ? solve.buffer : NULL;
}
