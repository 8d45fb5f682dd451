// A small number stands for a live handle whose pointer has that value. Others are passed as they are.
static int shim_live_handle(int number) {
#ifdef HIPSHIM_HAS_NUMBERED_HANDLES
  if (number > 0 && number < 1000) hipshim_new_handle((void *)(intptr_t)number, &number);
#endif
  return number;
}

static void shim_reveal_handle(int *number) {
#ifdef HIPSHIM_HAS_NUMBERED_HANDLES
  if (void *handle = number ? hipshim_take_handle(*number) : NULL) *number = (int)(intptr_t)handle;
#endif
}
