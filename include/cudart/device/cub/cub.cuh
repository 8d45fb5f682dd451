/* CUB, by hipCUB. A name is listed only if it means the same in both. */
#if !defined(__HIP__) || __cplusplus < 201703L
#error "hipshim: CUB needs `hipshim nvcc` and C++17"
#elif !__has_include(<hipcub/hipcub.hpp>)
#error "hipshim: CUB needs hipCUB and rocPRIM, which this ROCm lacks"
#else
#include <cuda_bf16.h>
#include <cuda_runtime.h>

#include <hipshim/hip_names_begin.inc>
#include <hipcub/hipcub.hpp>
#include <hipshim/hip_names_end.inc>

#include <hipshim/cub_collectives.h>
#include <hipshim/cub_device.h>
#include <hipshim/cub_utilities.h>
#include <hipshim/cub_warp_striped.h>
#endif
