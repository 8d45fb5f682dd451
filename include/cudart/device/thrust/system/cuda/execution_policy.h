/* rocThrust's file of this name is for NVIDIA's platform. */
#include <thrust/system/hip/execution_policy.h>
