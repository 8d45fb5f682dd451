/* HIP numbers gtsvInterleavedBatch's algorithms otherwise: CUDA's LU with pivoting is its Thomas, which has none. */
#include "matrix.h"

enum { THOMAS, LU, QR };
enum { M = 4, SYSTEMS = 3 };

/* Each diagonal has a row for each system, which interleaves them. `corner` is the first pivot of each. */
static void check_gtsv(enum element type, int algo, number corner) {
  struct matrix lower = random_matrix(type, SYSTEMS, M, SYSTEMS), upper = random_matrix(type, SYSTEMS, M, SYSTEMS);
  struct matrix diagonal = random_matrix(type, SYSTEMS, M, SYSTEMS), expected = random_matrix(type, SYSTEMS, M, SYSTEMS);
  struct matrix x = expected;
  FOR_ELEMENTS(system, i, x) {
    set(&diagonal, system, i, i == 0 ? corner : get(&diagonal, system, i) + 12);
    if (i == 0) set(&lower, system, i, 0);
    if (i == M - 1) set(&upper, system, i, 0);
    number sum = get(&diagonal, system, i) * get(&expected, system, i);
    if (i > 0) sum += get(&lower, system, i) * get(&expected, system, i - 1);
    if (i < M - 1) sum += get(&upper, system, i) * get(&expected, system, i + 1);
    set(&x, system, i, sum);
  }
  CHECK_OK(BY_TYPE(type, cusparse, gtsvInterleavedBatch, SPARSE, algo, M, DATA(lower), DATA(diagonal), DATA(upper),
                   DATA(x), SYSTEMS, BUFFER));
  CHECK(is_close(x, expected));
}

TEST(every_algorithm_solves_a_dominant_system) {
  FOR_EACH(type, sdcz) for (int algo = THOMAS; algo <= QR; algo++) check_gtsv(*type, algo, 12);
}

TEST(lu_and_qr_get_past_a_zero_pivot) {
  FOR_EACH(type, sdcz) for (int algo = LU; algo <= QR; algo++) check_gtsv(*type, algo, 0);
}
