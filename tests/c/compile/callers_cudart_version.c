#define CUDART_VERSION CALLERS_VERSION

#include "shims.c"

#if CUDART_VERSION != CALLERS_VERSION
#error "the caller's CUDART_VERSION was changed"
#endif
