// In C++, the data type of the scalars may stand in the place of the compute type.
#include "gemm_ex.h"

TEST(a_data_type_stands_for_its_compute_type) {
  FOR_EACH(it, combinations) { CHECK_EVERY_FORM(, it->types, cuda_type[it->types.scalar]) }
}
