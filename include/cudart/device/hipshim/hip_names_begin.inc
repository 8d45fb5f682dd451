/* Until hip_names_end.inc, names mean what ROCm's headers expect, and nothing says that the compiler is nvcc. */
#pragma push_macro("HIPSHIM_NAME")
#pragma push_macro("HIPSHIM_MAKER")
#pragma push_macro("__CUDACC__")
#pragma push_macro("__NVCC__")
#pragma push_macro("__CUDA_ARCH__")
#undef HIPSHIM_NAME
#undef HIPSHIM_MAKER
#undef __CUDACC__
#undef __NVCC__
#undef __CUDA_ARCH__
#define HIPSHIM_NAME(name) name
#define HIPSHIM_MAKER(name) make_##name
