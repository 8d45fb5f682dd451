/* Arrays of any element type, seen as one type of number so that each computation is written once. */
#pragma once

#include <stddef.h>

/* Not <complex.h>'s spelling, which C++ lacks. */
typedef double _Complex number;

enum element { R_8I, R_32I, R_16F, R_16BF, R_32F, R_64F, C_32F, C_64F };

#ifdef __cplusplus
extern "C" {
#endif
number load(enum element type, const void *array, size_t index);
/* A real type drops the imaginary part. */
void store(enum element type, void *array, size_t index, number value);
size_t size_of(enum element type);
#ifdef __cplusplus
}
#endif
