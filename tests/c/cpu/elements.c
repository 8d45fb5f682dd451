#include "elements.h"

#include <stdint.h>
#include <stdlib.h>

#define NATIVE_TYPES(X) \
  X(R_8I, int8_t) X(R_32I, int32_t) X(R_16F, _Float16) X(R_32F, float) X(R_64F, double) X(C_32F, float _Complex) X(C_64F, number)

/* A bfloat16 is the upper half of a float. */
union bfloat16 {
  float value;
  uint16_t halves[2];
};

number load(enum element type, const void *array, size_t index) {
#define LOAD(name, native) case name: return ((const native *)array)[index];
  switch (type) {
    NATIVE_TYPES(LOAD)
  case R_16BF: return (union bfloat16){.halves = {0, ((const uint16_t *)array)[index]}}.value;
  }
  abort();
}

void store(enum element type, void *array, size_t index, number value) {
#define STORE(name, native) case name: ((native *)array)[index] = (native)value; break;
  switch (type) {
    NATIVE_TYPES(STORE)
  case R_16BF: ((uint16_t *)array)[index] = (union bfloat16){.value = (float)value}.halves[1];
  }
}

size_t size_of(enum element type) {
#define SIZE(name, native) case name: return sizeof(native);
  switch (type) {
    NATIVE_TYPES(SIZE)
  case R_16BF: return sizeof(uint16_t);
  }
  abort();
}
