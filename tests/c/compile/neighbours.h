/* Headers that a half-ported program includes beside the shims. */
#ifdef __cplusplus
#include <complex>
#include <memory>
#else
#include <complex.h> /* Takes the names `I` and `complex`. */
#include <stdbool.h>
#endif
#include <math.h>
#include <stdio.h>

#include "bare_hip.c"
#include <hip/hip_complex.h>
#include <hip/hip_runtime_api.h>
#ifdef __cplusplus
#include <hip/hip_fp16.h>
#include <hiprand/hiprand.h> /* On its own it is not C. */
#endif

/* Declared only while CUDART_VERSION is unset or old. */
hipsparseStatus_t (*hip_is_whole)(csrsv2Info_t *) = hipsparseCreateCsrsv2Info;
