/* The shims that stand on bare_hip.c's headers. */
#include <cublas_v2.h>
#include <cusparse.h>
