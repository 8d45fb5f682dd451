/* The compute capability of each of the driver's functions. Needs side_table.h and compute_capability.h. */

/* Odd, so that it is no key of the object that may later have the function's address. */
static inline const void *hipshim_function_key(const void *function) { return (const void *)((uintptr_t)function + 5); }

/* False if memory is short. */
static inline int hipshim_note_version(const void *function, int version) {
  return hipshim_remember(hipshim_function_key(function), (void *)(uintptr_t)version);
}

static inline int hipshim_noted_version(const void *function) {
  const int version = (int)(uintptr_t)hipshim_recall(hipshim_function_key(function));
  return version ? version : hipshim_version_of_program();
}

/* `hipshim nvcc` gives a code object an array whose size is the number, so that nothing is copied from the device. */
static inline int hipshim_version_of_module(hipModule_t module) {
  const hipError_t earlier_error = hipPeekAtLastError();
  hipDeviceptr_t address = NULL;
  size_t size = 0;
  if (hipModuleGetGlobal(&address, &size, module, "hipshim_module_version") == hipSuccess) return (int)size;
  if (earlier_error == hipSuccess) (void)hipGetLastError();
  return 0;
}
