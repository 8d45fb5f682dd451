/* For the manual's example of an adapter with state: a hipRAND whose seeding resets the offset. */
#include <curand.h>

hiprandStatus_t hiprandSetGeneratorOffset(hiprandGenerator_t generator, unsigned long long offset) {
  if (offset == 13) return HIPRAND_STATUS_OUT_OF_RANGE;
  *(unsigned long long *)generator = offset;
  return HIPRAND_STATUS_SUCCESS;
}

hiprandStatus_t hiprandSetPseudoRandomGeneratorSeed(hiprandGenerator_t generator, unsigned long long seed) {
  return hiprandSetGeneratorOffset(generator, 0);
}

hiprandStatus_t hiprandDestroyGenerator(hiprandGenerator_t generator) { return HIPRAND_STATUS_SUCCESS; }

static unsigned long long offset_after_seeding(curandGenerator_t generator) {
  curandSetPseudoRandomGeneratorSeed(generator, 1);
  return *(unsigned long long *)generator;
}

int main(void) {
  unsigned long long offsets[2];
  const curandGenerator_t one = (curandGenerator_t)&offsets[0], other = (curandGenerator_t)&offsets[1];
  if (curandSetGeneratorOffset(one, 5) || curandSetGeneratorOffset(other, 7)) return 1;
  if (curandSetGeneratorOffset(other, 13) != CURAND_STATUS_OUT_OF_RANGE) return 2;
  if (offset_after_seeding(one) != 5 || offset_after_seeding(other) != 7) return 3;
  curandDestroyGenerator(one);
  if (offset_after_seeding(one) != 0 || offset_after_seeding(other) != 7) return 4;
}
