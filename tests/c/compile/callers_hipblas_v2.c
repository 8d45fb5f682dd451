#define HIPBLAS_V2

#include "shims.c"

#ifndef HIPBLAS_V2
#error "the caller's HIPBLAS_V2 was removed"
#endif
