/* rocThrust reaches rocPRIM through this file, which computes with HIP's vector types. */
#include <hipshim/hip_names_begin.inc>
#include_next <rocprim/rocprim.hpp>
#include <hipshim/hip_names_end.inc>
