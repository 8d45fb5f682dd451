/* The HIP headers that cusparse.h and cublas_v2.h stand on. */
#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__
#endif

#include <hipsparse/hipsparse.h>
#if __has_include(<hipblas/hipblas.h>)
#include <hipblas/hipblas.h>
#endif
