/* The compute capability of one of the driver's functions. No call destroys those: a new one at its address replaces it. */
struct hipshim_function_version {
  int version;
};

/* False if memory is short. */
static inline int hipshim_note_version(const void *function, int version) {
  const struct hipshim_function_version noted = {version};
  return HIPSHIM_SET_STATE(hipshim_function_version, function, &noted);
}

static inline int hipshim_noted_version(const void *function) {
  struct hipshim_function_version noted;
  const int is_known = HIPSHIM_GET_STATE(hipshim_function_version, function, &noted) && noted.version;
  return is_known ? noted.version : hipshim_version_of_program();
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
