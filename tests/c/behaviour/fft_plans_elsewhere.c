/* A second translation unit, with its own copy of each function of the shim. */
#include <cufft.h>

cufftResult create_elsewhere(cufftHandle *plan) { return cufftCreate(plan); }

cufftResult transform_elsewhere(cufftHandle plan, cufftComplex *in, cufftComplex *out) {
  return cufftExecC2C(plan, in, out, CUFFT_FORWARD);
}
