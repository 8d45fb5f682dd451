/* The Ex forms of level 1 that HIP lacks, and the 64-bit copies to and from the device. */
#include "matrix.h"

/* A vector is a matrix of one row, whose `ld` is the increment. */
enum { N = 5, INCX = 2, INCY = 3 };
static const enum element reals[] = {R_32F, R_64F};

#define TAGGED(m) DATA(m), cuda_type[(m).type]
#define VECTOR(m) TAGGED(m), (m).ld
#define EITHER_WIDTH(function, ...) (is_64 ? function##_64(__VA_ARGS__) : function(__VA_ARGS__))
#define FOR_EACH_CASE(types) FOR_EACH(type, types) for (int is_64 = 0; is_64 < 2; is_64++)
#define CHECK_REFUSED(call) CHECK_RETURNS(CUBLAS_STATUS_NOT_SUPPORTED, call)

static struct matrix vector(enum element type, int increment) { return random_matrix(type, 1, N, increment); }

static struct matrix assigned(struct matrix to, struct matrix from) {
  FOR_ELEMENTS(i, j, to) set(&to, i, j, get(&from, i, j));
  return to;
}

static int is_near(number actual, number expected) { return __builtin_cabs(actual - expected) < 1e-3; }

TEST(copy_and_swap) {
  FOR_EACH_CASE(sdcz) {
    struct matrix x = vector(*type, INCX), y = vector(*type, INCY), old_x = x, old_y = y;
    CHECK_OK(EITHER_WIDTH(cublasSwapEx, BLAS, N, VECTOR(x), VECTOR(y)));
    CHECK(is_close(x, assigned(old_x, old_y)) && is_close(y, assigned(old_y, old_x)));
    CHECK_OK(EITHER_WIDTH(cublasCopyEx, BLAS, N, VECTOR(x), VECTOR(y)));
    CHECK(is_close(x, assigned(old_x, old_y)) && is_close(y, old_y));
  }
}

TEST(extremes_count_from_one_and_fill_their_result) {
  FOR_EACH(type, sdcz) {
    struct matrix x = vector(*type, INCX);
    set(&x, 0, 1, 0.5), set(&x, 0, 3, -9);
    int index = -1;
    int64_t largest = -1, smallest = -1;
    CHECK(cublasIamaxEx(BLAS, N, VECTOR(x), &index) == 0 && index == 4);
    CHECK(cublasIaminEx(BLAS, N, VECTOR(x), &index) == 0 && index == 2);
    CHECK(cublasIamaxEx_64(BLAS, N, VECTOR(x), &largest) == 0 && largest == 4);
    CHECK(cublasIaminEx_64(BLAS, N, VECTOR(x), &smallest) == 0 && smallest == 2);
  }
}

TEST(an_index_on_the_device_needs_the_64_bit_twin) {
  const float x[] = {1, 3, 2};
  int64_t index = -1;
  CHECK_OK(cublasSetPointerMode(BLAS, CUBLAS_POINTER_MODE_DEVICE));
  CHECK_RETURNS(HAS_GEMM_64 ? 0 : CUBLAS_STATUS_NOT_SUPPORTED, cublasIsamax_64(BLAS, 3, x, 1, &index));
  CHECK_EQUAL(index, HAS_GEMM_64 ? 2 : -1);
  CHECK_OK(cublasSetPointerMode(BLAS, CUBLAS_POINTER_MODE_HOST));
}

TEST(asum_is_real) {
  FOR_EACH_CASE(sdcz) {
    struct matrix x = vector(*type, INCX), sum = random_scalar(*type == R_32F || *type == C_32F ? R_32F : R_64F);
    struct matrix expected = sum;
    double total = 0;
    FOR_ELEMENTS(i, j, x) total += __builtin_fabs(__real__ get(&x, i, j)) + __builtin_fabs(__imag__ get(&x, i, j));
    set(&expected, 0, 0, total);
    CHECK_OK(EITHER_WIDTH(cublasAsumEx, BLAS, N, VECTOR(x), TAGGED(sum), cuda_type[sum.type]));
    CHECK(is_close(sum, expected));
  }
}

static struct matrix scalar(enum element type, number value) {
  struct matrix result = random_scalar(type);
  set(&result, 0, 0, value);
  return result;
}

TEST(rotg_turns_a_vector_onto_the_axis) {
  FOR_EACH(type, reals) {
    struct matrix a = scalar(*type, 4), b = scalar(*type, 3), c = scalar(*type, 0), s = c;
    CHECK_OK(cublasRotgEx(BLAS, DATA(a), TAGGED(b), DATA(c), TAGGED(s), cuda_type[*type]));
    CHECK(is_near(get(&a, 0, 0), 5) && is_near(get(&c, 0, 0), 0.8) && is_near(get(&s, 0, 0), 0.6));
  }
}

/* With these inputs H is [1, d2 y1 / (d1 x1); -y1 / x1, 1]. */
TEST(rotm_applies_what_rotmg_builds) {
  FOR_EACH_CASE(reals) {
    struct matrix d1 = scalar(*type, 2), d2 = scalar(*type, 1), x1 = scalar(*type, 4), y1 = scalar(*type, 2);
    struct matrix h = vector(*type, 1), x = vector(*type, INCX), y = vector(*type, INCY), new_x = x, new_y = y;
    CHECK_OK(cublasRotmgEx(BLAS, TAGGED(d1), TAGGED(d2), TAGGED(x1), TAGGED(y1), TAGGED(h), cuda_type[*type]));
    CHECK(is_near(get(&x1, 0, 0), 4.5) && is_near(get(&d1, 0, 0), 2 / 1.125) && is_near(get(&d2, 0, 0), 1 / 1.125));
    FOR_ELEMENTS(i, j, x) {
      set(&new_x, i, j, get(&x, i, j) + get(&y, i, j) / 4);
      set(&new_y, i, j, get(&y, i, j) - get(&x, i, j) / 2);
    }
    CHECK_OK(EITHER_WIDTH(cublasRotmEx, BLAS, N, VECTOR(x), VECTOR(y), TAGGED(h), cuda_type[*type]));
    CHECK(is_close(x, new_x) && is_close(y, new_y));
  }
}

TEST(mixed_and_16_bit_types_are_refused) {
  struct matrix half = vector(R_16F, 1), s = vector(R_32F, 1), d = vector(R_64F, 1), c = vector(C_32F, 1);
  int index;
  CHECK_REFUSED(cublasCopyEx(BLAS, N, VECTOR(s), VECTOR(d)));
  CHECK_REFUSED(cublasCopyEx(BLAS, N, VECTOR(half), VECTOR(half)));
  CHECK_REFUSED(cublasSwapEx(BLAS, N, VECTOR(s), VECTOR(d)));
  CHECK_REFUSED(cublasIamaxEx(BLAS, N, VECTOR(half), &index));
  CHECK_REFUSED(cublasAsumEx(BLAS, N, VECTOR(s), TAGGED(d), CUDA_R_64F));
  CHECK_REFUSED(cublasAsumEx(BLAS, N, VECTOR(s), TAGGED(s), CUDA_R_64F));
  CHECK_REFUSED(cublasRotgEx(BLAS, DATA(s), TAGGED(s), DATA(d), TAGGED(d), CUDA_R_32F));
  CHECK_REFUSED(cublasRotgEx(BLAS, DATA(c), TAGGED(c), DATA(c), TAGGED(c), CUDA_C_32F));
  CHECK_REFUSED(cublasRotmEx(BLAS, N, VECTOR(s), VECTOR(s), TAGGED(d), CUDA_R_32F));
  CHECK_REFUSED(cublasRotmgEx(BLAS, TAGGED(s), TAGGED(s), TAGGED(s), TAGGED(d), TAGGED(s), CUDA_R_32F));
}

/* `SHAPE` gives the first arguments, and the last ones are those after the target. */
#define CHECK_TRANSFER(function, rows, SHAPE, ...)                                                             \
  {                                                                                                            \
    struct matrix from = random_matrix(R_64F, rows, N, 4), to = random_matrix(R_64F, rows, N, 6), old = to;    \
    const int64_t wraps_to_ld = ((int64_t)1 << 32) + to.ld;                                                    \
    CHECK_REFUSED(function(SHAPE(rows), sizeof(double), DATA(from), from.ld, DATA(to), wraps_to_ld, ##__VA_ARGS__)); \
    CHECK(is_close(to, old));                                                                                  \
    CHECK_OK(function(SHAPE(rows), sizeof(double), DATA(from), from.ld, DATA(to), to.ld, ##__VA_ARGS__));      \
    CHECK(is_close(to, assigned(old, from)));                                                                  \
  }
#define LENGTH(rows) N
#define ROWS_AND_COLUMNS(rows) rows, N
#define CHECK_TRANSFERS(way)                                       \
  CHECK_TRANSFER(cublas##way##Vector_64, 1, LENGTH)                \
  CHECK_TRANSFER(cublas##way##VectorAsync_64, 1, LENGTH, NULL)     \
  CHECK_TRANSFER(cublas##way##Matrix_64, 3, ROWS_AND_COLUMNS)      \
  CHECK_TRANSFER(cublas##way##MatrixAsync_64, 3, ROWS_AND_COLUMNS, NULL)

TEST(transfers_with_64_bit_sizes_work_where_those_fit) {
  CHECK_TRANSFERS(Set)
  CHECK_TRANSFERS(Get)
}
