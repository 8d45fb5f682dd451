/* For the manual's example of correcting a function. */
#include <curand.h>

static int calls;

hiprandStatus_t hiprandGenerateUniform(hiprandGenerator_t generator, float *output, size_t count) {
  calls++;
  return HIPRAND_STATUS_LAUNCH_FAILURE;
}

int main(void) {
  if (curandGenerateUniform(NULL, NULL, 0) != CURAND_STATUS_SUCCESS || calls != 0) return 1;
  if (curandGenerateUniform(NULL, NULL, 1) != CURAND_STATUS_LAUNCH_FAILURE || calls != 1) return 2;
}
