/* The category of a cudaError_t. HIP's own would describe it by HIP's numbers. */
#include <cuda_runtime_api.h>
#include <thrust/system/error_code.h>

THRUST_NAMESPACE_BEGIN
namespace system {
inline const error_category &cuda_category() {
  static const struct : error_category {
    const char *name() const override { return "cuda"; }
    std::string message(int status) const override {
      return std::string(cudaGetErrorName(cudaError_t(status))) + ": " + cudaGetErrorString(cudaError_t(status));
    }
  } category{};
  return category;
}
}
using system::cuda_category;
THRUST_NAMESPACE_END
