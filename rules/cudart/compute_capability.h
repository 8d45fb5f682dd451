#include <stdlib.h>

/* Where the host's stubs lie for the kernels of one compute capability, in one executable or shared library. */
struct hipshim_kernels {
  const struct hipshim_kernels *next;
  uintptr_t start, stop;
  int version; /* 86 for compute capability 8.6. */
};
/* Weak, so that a program has one list. Entries are never removed, so it is read with no lock. */
extern const struct hipshim_kernels *hipshim_all_kernels;
__attribute__((__weak__, __visibility__("default"))) const struct hipshim_kernels *hipshim_all_kernels = NULL;

static inline const struct hipshim_kernels *hipshim_newest_kernels(void) {
  return __atomic_load_n(&hipshim_all_kernels, __ATOMIC_ACQUIRE);
}

/* The lowest, since the host must not pick a kernel whose body was compiled out. */
static inline int hipshim_version_of_program(void) {
  int lowest = 0;
  for (const struct hipshim_kernels *kernels = hipshim_newest_kernels(); kernels; kernels = kernels->next) {
    if (!lowest || kernels->version < lowest) lowest = kernels->version;
  }
  return lowest ? lowest : HIPSHIM_DEFAULT_CUDA_ARCH / 10;
}

/* In HIP a kernel's address is that of a pointer to its stub. */
static inline int hipshim_version_of_kernel(const void *kernel) {
  for (const struct hipshim_kernels *kernels = hipshim_newest_kernels(); kernels; kernels = kernels->next) {
    uintptr_t stub;
    memcpy(&stub, kernel, sizeof stub);
    if (kernels->start <= stub && stub < kernels->stop) return kernels->version;
  }
  return hipshim_version_of_program();
}

/* Replaces AMD's number in `answer`, unless that is what the caller wants. */
static inline void hipshim_present_version(int *answer, int version) {
#ifndef HIPSHIM_AMD_COMPUTE_CAPABILITY
  if (answer) *answer = version;
#endif
}

static inline void hipshim_present_device(int *major, int *minor) {
  const int version = hipshim_version_of_program();
  hipshim_present_version(major, version / 10);
  hipshim_present_version(minor, version % 10);
}
