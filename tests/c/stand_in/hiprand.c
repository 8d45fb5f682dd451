/* Some of hipRAND, defined against its real header. */
#include "../compile/bare_hip.c"
#include "recorder.h"

/* The header uses these names, and in C nothing declares them. */
typedef unsigned short __half, half;
typedef struct rocrand_generator_base_type rocrand_generator_base_type;
typedef struct rocrand_discrete_distribution_st rocrand_discrete_distribution_st;
#include <hiprand/hiprand.h>

hiprandStatus_t hiprandCreateGenerator(hiprandGenerator_t *generator, hiprandRngType_t type) {
  OUTPUT(0, generator);
  return RECORD(generator, type);
}
