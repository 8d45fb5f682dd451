/* Wherever there is thrust::device, there is thrust::cuda::par. Its streams are HIP's already. */
#include_next <thrust/system/hip/detail/par.h>

THRUST_NAMESPACE_BEGIN
namespace cuda { using namespace hip; }
namespace system { namespace cuda { using namespace hip; } }
THRUST_NAMESPACE_END
