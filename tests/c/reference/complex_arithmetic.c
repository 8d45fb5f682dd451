/* Prints the layout of the complex types, and what cuComplex.h's functions return. */
#include <cuComplex.h>
#include <stddef.h>
#include <stdio.h>

#define LAYOUT(type) printf(#type " %zu %zu %zu\n", sizeof(type), __alignof__(type), offsetof(type, y))
/* Fewer digits than a float holds: the order of operations is free. */
#define REAL(value) printf(#value " %.5g\n", (double)(value))
#define COMPLEX(value) printf(#value " %.5g %.5g\n", (double)(value).x + 0.0, (double)(value).y + 0.0)

static void single_precision(float scale) {
  cuFloatComplex a = make_cuFloatComplex(1 * scale, 2 * scale), b = make_cuComplex(3 * scale, -4 * scale);
  cuComplex unit = make_cuComplex(0.5f, 2);
  REAL(cuCrealf(a));
  REAL(cuCimagf(a));
  REAL(cuCabsf(b));
  COMPLEX(cuConjf(a));
  COMPLEX(cuCaddf(a, b));
  COMPLEX(cuCsubf(a, b));
  COMPLEX(cuCmulf(a, unit));
  COMPLEX(cuCdivf(a, b));
  COMPLEX(cuCfmaf(a, unit, b));
  COMPLEX(cuComplexFloatToDouble(a));
}

static void double_precision(double scale) {
  cuDoubleComplex a = make_cuDoubleComplex(1 * scale, 2 * scale), b = make_cuDoubleComplex(3 * scale, -4 * scale);
  cuDoubleComplex unit = make_cuDoubleComplex(0.5, 2);
  REAL(cuCreal(a));
  REAL(cuCimag(a));
  REAL(cuCabs(b));
  COMPLEX(cuConj(a));
  COMPLEX(cuCadd(a, b));
  COMPLEX(cuCsub(a, b));
  COMPLEX(cuCmul(a, unit));
  COMPLEX(cuCdiv(a, b));
  COMPLEX(cuCfma(a, unit, b));
  COMPLEX(cuComplexDoubleToFloat(unit));
}

int main(void) {
  LAYOUT(float2);
  LAYOUT(double2);
  LAYOUT(cuComplex);
  LAYOUT(cuFloatComplex);
  LAYOUT(cuDoubleComplex);
  single_precision(1);
  double_precision(1);
  REAL(cuCabsf(make_cuComplex(0, 0)));
  REAL(cuCabs(make_cuDoubleComplex(0, 0)));

  /* The squares of these leave the type's range, which the textbook modulus and quotient do not survive. */
  single_precision(1e30f);
  single_precision(1e-30f);
  double_precision(1e200);
  double_precision(1e-200);
}
