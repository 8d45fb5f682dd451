/* Rewrites cuLaunchKernel's `extra` for HIP. False unless it is empty, or has both a buffer and its size. */
static inline int hipshim_launch_options(void **extra, void *options[5]) {
  options[0] = HIP_LAUNCH_PARAM_BUFFER_POINTER;
  options[2] = HIP_LAUNCH_PARAM_BUFFER_SIZE;
  options[4] = HIP_LAUNCH_PARAM_END;
  options[1] = options[3] = NULL;
  for (void **option = extra; *option; option += 2) {
    if ((uintptr_t)*option == CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT) {
      options[1] = option[1];
    } else if ((uintptr_t)*option == CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT) {
      options[3] = option[1];
    } else {
      return 0;
    }
  }
  return !*extra || (options[1] && options[3]);
}
