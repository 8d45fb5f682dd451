/* One compute capability for the kernels of this file, and for the host that asks about them. */
#include <cuda_runtime_api.h>

#ifndef HIPSHIM_CUDA_ARCH
#define HIPSHIM_CUDA_ARCH HIPSHIM_DEFAULT_CUDA_ARCH
#endif

#ifdef __HIP_DEVICE_COMPILE__
#define __CUDA_ARCH__ HIPSHIM_CUDA_ARCH
#ifdef HIPSHIM_IS_MODULE
extern "C" { __attribute__((__used__)) __device__ char hipshim_module_version[HIPSHIM_CUDA_ARCH / 10]; }
#endif

#else
/* The stubs of each capability go in a section of their own, whose bounds the linker gives. A file with no kernels adds
 * nothing to it, and so has no say. */
#define HIPSHIM_QUOTED(text) #text
#define HIPSHIM_SECTION_FOR(arch) "hipshim_kernels_" HIPSHIM_QUOTED(arch)
#undef __global__
#define __global__ __attribute__((global, __section__(HIPSHIM_SECTION_FOR(HIPSHIM_CUDA_ARCH))))

extern "C" {
__attribute__((__weak__, __visibility__("hidden"))) extern const char
    hipshim_kernels_start[] __asm__("__start_" HIPSHIM_SECTION_FOR(HIPSHIM_CUDA_ARCH)),
    hipshim_kernels_stop[] __asm__("__stop_" HIPSHIM_SECTION_FOR(HIPSHIM_CUDA_ARCH));
}

/* It runs before the program's own constructors, which may ask. The loader runs one constructor at a time. */
__attribute__((__constructor__(101))) static void hipshim_list_kernels() {
  const hipshim_kernels here = {hipshim_newest_kernels(), (uintptr_t)hipshim_kernels_start, (uintptr_t)hipshim_kernels_stop,
                                HIPSHIM_CUDA_ARCH / 10};
  if (here.start == here.stop || (here.next && here.next->start == here.start && here.next->version == here.version)) return;
  /* On the heap, since a shared library may be unloaded. */
  if (void *copy = malloc(sizeof here)) {
    __atomic_store_n(&hipshim_all_kernels, (const hipshim_kernels *)memcpy(copy, &here, sizeof here), __ATOMIC_RELEASE);
  }
}
#endif
