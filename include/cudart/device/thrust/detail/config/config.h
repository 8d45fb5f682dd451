/* Every header of rocThrust starts here. Seeing __CUDACC__, it would choose NVIDIA's back end. */
#include <hipshim/hip_names_begin.inc>
#include_next <thrust/detail/config/config.h>
#include <hipshim/hip_names_end.inc>

/* rocThrust may be given the legacy stream, which HIP's forms for per-thread streams would take for the thread's. */
#undef hipMemcpyAsync
#undef hipMemsetAsync
#undef hipStreamSynchronize
