/* Prints the layout of every vector type, and what its make_ function returns. */
#include <stdio.h>
#include <vector_functions.h>

/* The first field tells whether the element is signed, and whether it is an integer. */
#define VECTOR(name, make, last, ...)                                \
  {                                                                  \
    name vector = make(__VA_ARGS__);                                 \
    vector.x -= 7;                                                   \
    printf(#make " %zu %zu", sizeof(name), __alignof__(name));       \
    printf(" %g %g\n", (double)(vector.x / 4), (double)vector.last); \
  }
#define VECTOR4(stem, suffix) VECTOR(stem##4##suffix, make_##stem##4##suffix, w, 1, 2, 3, 4)
#define VECTORS(stem)                         \
  VECTOR(stem##1, make_##stem##1, x, 1)       \
  VECTOR(stem##2, make_##stem##2, y, 1, 2)    \
  VECTOR(stem##3, make_##stem##3, z, 1, 2, 3) \
  VECTOR4(stem, )
#define WIDE_VECTORS(stem) VECTORS(stem) VECTOR4(stem, _16a) VECTOR4(stem, _32a)

int main(void) {
  VECTORS(char) VECTORS(uchar) VECTORS(short) VECTORS(ushort) VECTORS(int) VECTORS(uint) VECTORS(float)
  WIDE_VECTORS(long) WIDE_VECTORS(ulong) WIDE_VECTORS(longlong) WIDE_VECTORS(ulonglong) WIDE_VECTORS(double)
}
