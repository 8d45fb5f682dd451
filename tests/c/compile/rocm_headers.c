/* The main header of each HIP library that hipshim reads, but for hipBLASLt, which C cannot read. */
#define __HIP_PLATFORM_AMD__
#include <hip/hip_runtime_api.h>
#include <hipblas/hipblas.h>
#include <hipfft/hipfft.h>
#include <hipsolver/hipsolver.h>
#include <hipsparse/hipsparse.h>

/* hiprand.h uses these names, and in C nothing declares them. */
#define __half unsigned short
typedef struct rocrand_generator_base_type rocrand_generator_base_type;
typedef struct rocrand_discrete_distribution_st rocrand_discrete_distribution_st;
#include <hiprand/hiprand.h>
