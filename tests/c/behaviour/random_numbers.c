#include <curand.h>

#include "check.h"

TEST(a_generators_type_is_renumbered) {
  curandGenerator_t generator = NULL;
  hip.outputs[0] = 0x7000;
  CHECK_OK(curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT));
  CHECK_RECEIVED(type, HIPRAND_RNG_PSEUDO_DEFAULT);
  CHECK_EQUAL(generator, 0x7000);
}

TEST(what_is_not_supported_is_a_mismatch_of_architecture) {
  curandGenerator_t generator;
  hip.next_status = HIPRAND_STATUS_NOT_IMPLEMENTED;
  CHECK_RETURNS(CURAND_STATUS_ARCH_MISMATCH, curandCreateGenerator(&generator, CURAND_RNG_QUASI_SOBOL32));
  CHECK_NO_CALL(CURAND_STATUS_ARCH_MISMATCH, curandCreateGenerator(&generator, NO_SUCH(curandRngType_t)));
}

TEST(the_version_is_the_presented_cudas) {
  int version = 0;
  CHECK_NO_CALL(CURAND_STATUS_SUCCESS, curandGetVersion(&version));
  CHECK_EQUAL(version, CURAND_VERSION);
}
