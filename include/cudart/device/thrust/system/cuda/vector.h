/* rocThrust's files in this directory are for NVIDIA's platform. */
#include <thrust/system/cuda/execution_policy.h>
#include <thrust/system/hip/memory.h>
#include <thrust/system/hip/memory_resource.h>
#include <thrust/system/hip/vector.h>
