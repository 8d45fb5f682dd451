/* HIP has only the plain form of these queries, and some of those cut the size to an int. */
#include "matrix.h"

enum { MB = 5, NB = 6, DIM = 3, WIDTH = 2, GIGA = 1 << 30 };

static size_t size;

#define QUERY(name, ...) (size = SIZE_MAX, BY_TYPE(*type, cusparse, name##_bufferSizeExt, SPARSE, __VA_ARGS__, &size))
#define CHECK_SIZE(elements, ...) (CHECK_OK(QUERY(__VA_ARGS__)), CHECK_EQUAL(size, size_of(*type) * elements))
#define CHECK_REFUSED(...) (CHECK_RETURNS(CUSPARSE_STATUS_NOT_SUPPORTED, QUERY(__VA_ARGS__)), CHECK(size == SIZE_MAX))

#define ROWS CUSPARSE_DIRECTION_ROW
#define OPERATIONS CUSPARSE_OPERATION_NON_TRANSPOSE, CUSPARSE_OPERATION_TRANSPOSE
#define ARRAYS BUFFER, OFFSETS, COLUMNS

TEST(the_whole_size_t_is_written) {
  FOR_EACH(type, sdcz) {
    CHECK_SIZE(7 * DIM * DIM, bsric02, ROWS, MB, 7, LEGACY_MATRIX, ARRAYS, DIM, NULL);
    CHECK_SIZE(7 * DIM * DIM, bsrilu02, ROWS, MB, 7, LEGACY_MATRIX, ARRAYS, DIM, NULL);
    CHECK_SIZE(MB * DIM * 4, bsrsm2, ROWS, OPERATIONS, MB, 4, 7, LEGACY_MATRIX, ARRAYS, DIM, NULL);
    CHECK_SIZE(7 * DIM * WIDTH, gebsr2gebsr, ROWS, MB, NB, 7, LEGACY_MATRIX, ARRAYS, DIM, WIDTH, 8, 9);
  }
}

TEST(a_size_beyond_an_int_arrives_where_hip_writes_a_size_t) {
  FOR_EACH(type, sdcz) {
    CHECK_SIZE(GIGA * DIM * WIDTH, gebsr2gebsc, MB, NB, GIGA, ARRAYS, DIM, WIDTH);
    CHECK_SIZE(GIGA * DIM * WIDTH, csr2gebsr, ROWS, GIGA, NB, LEGACY_MATRIX, ARRAYS, DIM, WIDTH);
  }
}

/* Each of these sizes is a multiple of 4 GiB, which an int holds as 0. */
TEST(a_size_that_hip_would_cut_is_refused) {
  FOR_EACH(type, sdcz) {
    CHECK_REFUSED(bsric02, ROWS, GIGA, GIGA, LEGACY_MATRIX, ARRAYS, 1, NULL);
    CHECK_REFUSED(bsrilu02, ROWS, GIGA, GIGA, LEGACY_MATRIX, ARRAYS, 1, NULL);
    CHECK_REFUSED(bsrsm2, ROWS, OPERATIONS, 1 << 15, 1 << 15, 7, LEGACY_MATRIX, ARRAYS, DIM, NULL);
    CHECK_REFUSED(gebsr2gebsr, ROWS, MB, NB, 1 << 20, LEGACY_MATRIX, ARRAYS, 32, 32, 64, 64);
  }
}
