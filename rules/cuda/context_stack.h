/* hipSetDevice leaves the stack alone, so a pop would not find its way back to that device. */
static inline void hipshim_put_device_on_stack(void) {
  hipCtx_t current = NULL;
  if (hipCtxGetCurrent(&current) == hipSuccess && current) (void)hipCtxSetCurrent(current);
}

/* Of the calls that change the stack, only a push and hipCtxSetCurrent change the device. */
static inline void hipshim_take_device_from_stack(void) {
  hipCtx_t top = NULL;
  if (hipCtxPopCurrent(&top) != hipSuccess) {
    (void)hipGetLastError();
  } else if (top) {
    (void)hipCtxPushCurrent(top);
  }
}
