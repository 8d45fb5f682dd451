/* Some of hipFFT, defined against its real headers. */
#include "../compile/bare_hip.c"
#include "recorder.h"

#if __has_include(<hipfft/hipfft.h>)
#include <hipfft/hipfft.h>
#include <hipfft/hiplibxt.h>

hipfftResult hipfftCreate(hipfftHandle *plan) {
  OUTPUT(0, plan);
  return RECORD(plan);
}

hipfftResult hipfftPlan1d(hipfftHandle *plan, int nx, hipfftType type, int batch) {
  OUTPUT(0, plan);
  return RECORD(plan, nx, type, batch);
}

hipfftResult hipfftDestroy(hipfftHandle plan) { return RECORD(plan); }

hipfftResult hipfftExecC2C(hipfftHandle plan, hipfftComplex *in, hipfftComplex *out, int direction) {
  return RECORD(plan, in, out, direction);
}

/* hipfftXt.h is not C, so the format is declared as a number. */
hipfftResult hipfftXtMalloc(hipfftHandle plan, hipLibXtDesc **descriptor, unsigned int format) {
  OUTPUT(0, descriptor);
  return RECORD(plan, descriptor, format);
}
#endif
