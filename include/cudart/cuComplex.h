#define CU_COMPLEX_H_

typedef float2 cuFloatComplex;
typedef double2 cuDoubleComplex;
typedef cuFloatComplex cuComplex;

#define HIPSHIM_COMPLEX_FUNCTION __host__ __device__ static inline

/* Division and the absolute value scale their operands, so that no square overflows. */
#define HIPSHIM_COMPLEX(Z, T, f)                                                                  \
  HIPSHIM_COMPLEX_FUNCTION Z make_##Z(T re, T im) { return make_##T##2(re, im); }                 \
  HIPSHIM_COMPLEX_FUNCTION T cuCreal##f(Z z) { return z.x; }                                      \
  HIPSHIM_COMPLEX_FUNCTION T cuCimag##f(Z z) { return z.y; }                                      \
  HIPSHIM_COMPLEX_FUNCTION Z cuConj##f(Z z) { return make_##Z(z.x, -z.y); }                       \
  HIPSHIM_COMPLEX_FUNCTION Z cuCadd##f(Z a, Z b) { return make_##Z(a.x + b.x, a.y + b.y); }       \
  HIPSHIM_COMPLEX_FUNCTION Z cuCsub##f(Z a, Z b) { return make_##Z(a.x - b.x, a.y - b.y); }       \
  HIPSHIM_COMPLEX_FUNCTION Z cuCmul##f(Z a, Z b) {                                                \
    return make_##Z(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);                                \
  }                                                                                               \
  HIPSHIM_COMPLEX_FUNCTION Z cuCfma##f(Z a, Z b, Z c) {                                           \
    return make_##Z((a.x * b.x + c.x) - a.y * b.y, (a.x * b.y + c.y) + a.y * b.x);                \
  }                                                                                               \
  HIPSHIM_COMPLEX_FUNCTION Z cuCdiv##f(Z a, Z b) {                                                \
    T scale = 1 / (fabs##f(b.x) + fabs##f(b.y));                                                  \
    Z top = make_##Z(a.x * scale, a.y * scale), bottom = make_##Z(b.x * scale, b.y * scale);      \
    Z product = cuCmul##f(top, cuConj##f(bottom));                                                \
    T inverse = 1 / (bottom.x * bottom.x + bottom.y * bottom.y);                                  \
    return make_##Z(product.x * inverse, product.y * inverse);                                    \
  }                                                                                               \
  HIPSHIM_COMPLEX_FUNCTION T cuCabs##f(Z z) { return hypot##f(z.x, z.y); }
HIPSHIM_COMPLEX(cuFloatComplex, float, f)
HIPSHIM_COMPLEX(cuDoubleComplex, double, )

HIPSHIM_COMPLEX_FUNCTION cuComplex make_cuComplex(float re, float im) { return make_cuFloatComplex(re, im); }
HIPSHIM_COMPLEX_FUNCTION cuDoubleComplex cuComplexFloatToDouble(cuFloatComplex z) {
  return make_cuDoubleComplex((double)z.x, (double)z.y);
}
HIPSHIM_COMPLEX_FUNCTION cuFloatComplex cuComplexDoubleToFloat(cuDoubleComplex z) {
  return make_cuFloatComplex((float)z.x, (float)z.y);
}

#undef HIPSHIM_COMPLEX
#undef HIPSHIM_COMPLEX_FUNCTION
