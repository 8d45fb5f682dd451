/* hipBLAS's vector functions, its pointer mode, and its copies to and from the device. */
#include "cpu.h"

#include <string.h>

#if HAS_HIPBLAS

static hipblasPointerMode_t pointer_mode = HIPBLAS_POINTER_MODE_HOST;

hipblasStatus_t hipblasSetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t mode) {
  return pointer_mode = mode, HIPBLAS_STATUS_SUCCESS;
}

hipblasStatus_t hipblasGetPointerMode(hipblasHandle_t handle, hipblasPointerMode_t *mode) {
  return *mode = pointer_mode, HIPBLAS_STATUS_SUCCESS;
}

#define DEFINE(name, work, ...) \
  hipblasStatus_t name(hipblasHandle_t handle, __VA_ARGS__) { return work, HIPBLAS_STATUS_SUCCESS; }

/* `P` and `p` are the type's letter; `Pp` and `pp` begin the name of its asum. */
#define VECTORS(NAME, Int, T, Real, P, p, Pp, pp)                                                                      \
  DEFINE(NAME(hipblas##P##copy), cblas_##p##copy(n, x, incx, y, incy), Int n, const T *x, Int incx, T *y, Int incy)    \
  DEFINE(NAME(hipblas##P##swap), cblas_##p##swap(n, x, incx, y, incy), Int n, T *x, Int incx, T *y, Int incy)          \
  DEFINE(NAME(hipblasI##p##amax), *at = cblas_i##p##amax(n, x, incx) + 1, Int n, const T *x, Int incx, Int *at)        \
  DEFINE(NAME(hipblasI##p##amin), *at = cblas_i##p##amin(n, x, incx) + 1, Int n, const T *x, Int incx, Int *at)        \
  DEFINE(NAME(hipblas##Pp##asum), *sum = cblas_##pp##asum(n, x, incx), Int n, const T *x, Int incx, Real *sum)
#define REAL_VECTORS(NAME, Int, T, P, p)                                                                               \
  VECTORS(NAME, Int, T, T, P, p, P, p)                                                                                 \
  DEFINE(NAME(hipblas##P##rotm), cblas_##p##rotm(n, x, incx, y, incy, h), Int n, T *x, Int incx, T *y, Int incy,       \
         const T *h)
#define ALL_TYPES(REAL_NAME, COMPLEX_NAME, Int)                 \
  REAL_VECTORS(REAL_NAME, Int, float, S, s)                     \
  REAL_VECTORS(REAL_NAME, Int, double, D, d)                    \
  VECTORS(COMPLEX_NAME, Int, blas_complex, float, C, c, Sc, sc) \
  VECTORS(COMPLEX_NAME, Int, blas_double_complex, double, Z, z, Dz, dz)

ALL_TYPES(PLAIN, V2, int)
#if HAS_GEMM_64
ALL_TYPES(PLAIN_64, V2_64, int64_t)
#endif

#define ROTATIONS(T, P, p)                                                                                     \
  DEFINE(hipblas##P##rotg, cblas_##p##rotg(a, b, c, s), T *a, T *b, T *c, T *s)                                \
  DEFINE(hipblas##P##rotmg, cblas_##p##rotmg(d1, d2, x1, *y1, h), T *d1, T *d2, T *x1, const T *y1, T *h)
ROTATIONS(float, S, s)
ROTATIONS(double, D, d)

hipblasStatus_t hipblasScopyStridedBatched(hipblasHandle_t handle, int n, const float *x, int incx,
                                           hipblasStride x_stride, float *y, int incy, hipblasStride y_stride,
                                           int count) {
  for (int i = 0; i < count; i++) cblas_scopy(n, x + i * x_stride, incx, y + i * y_stride, incy);
  return HIPBLAS_STATUS_SUCCESS;
}

static hipblasStatus_t transfer(int rows, int columns, int size, const char *from, int ld_from, char *to, int ld_to) {
  for (int j = 0; j < columns; j++) memcpy(to + j * ld_to * size, from + j * ld_from * size, rows * size);
  return HIPBLAS_STATUS_SUCCESS;
}

#define TRANSFERS(way, suffix, ...)                                                                                  \
  hipblasStatus_t hipblas##way##Vector##suffix(int n, int size, const void *x, int incx, void *y,                    \
                                               int incy __VA_ARGS__) {                                               \
    return transfer(1, n, size, x, incx, y, incy);                                                                   \
  }                                                                                                                  \
  hipblasStatus_t hipblas##way##Matrix##suffix(int rows, int columns, int size, const void *a, int lda, void *b,     \
                                               int ldb __VA_ARGS__) {                                                \
    return transfer(rows, columns, size, a, lda, b, ldb);                                                            \
  }
TRANSFERS(Set, , )
TRANSFERS(Get, , )
TRANSFERS(Set, Async, , hipStream_t stream)
TRANSFERS(Get, Async, , hipStream_t stream)

#endif
