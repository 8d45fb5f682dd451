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
#define HIPSHIM_QUOTED(text) #text
#define HIPSHIM_SPELLED(macro) HIPSHIM_QUOTED(macro)
#define HIPSHIM_PASTED(start, end) start##end
#define HIPSHIM_KERNELS_OF(arch) HIPSHIM_SPELLED(HIPSHIM_PASTED(hipshim_kernels_, arch))
#define HIPSHIM_KERNELS HIPSHIM_KERNELS_OF(HIPSHIM_CUDA_ARCH)

/* The note that cuda_runtime_api.h reads, with the bounds that the linker gives to the section. */
__asm__(".ifndef " HIPSHIM_KERNELS "_kept\n"
        ".pushsection " HIPSHIM_KERNELS ", \"axGR\", @progbits, " HIPSHIM_KERNELS "_group, comdat, unique, 1\n"
        HIPSHIM_KERNELS "_kept: .byte 0\n"
        ".popsection\n"
        ".endif\n"
        ".hidden __start_" HIPSHIM_KERNELS ", __stop_" HIPSHIM_KERNELS "\n"
        ".pushsection .note.hipshim, \"a\", @note\n"
        ".balign 4\n"
        ".long 8, 12, 1\n"
        ".asciz \"hipshim\"\n"
        ".long " HIPSHIM_SPELLED(HIPSHIM_CUDA_ARCH) " / 10, __start_" HIPSHIM_KERNELS " - .\n"
        ".long __stop_" HIPSHIM_KERNELS " - .\n"
        ".popsection\n");

/* The stubs of each capability go in a section of their own. A file with no kernels adds nothing, and so has no say. */
#ifndef HIPSHIM_PLAIN_GLOBAL
#undef __global__
#define __global__ __attribute__((global, __section__(HIPSHIM_KERNELS)))
#else
/* For a source that puts __global__ on a type, which can have no section: all its functions go there. */
_Pragma(HIPSHIM_SPELLED(clang section text = HIPSHIM_KERNELS))
#endif
#endif
