/* The programs in this directory build against real CUDA as well as against the shim. */
#include <cublas_v2.h>
#include <curand.h>
#include <cusolverDn.h>
#include <cusolverRf.h>
#include <cusolverSp_LOWLEVEL_PREVIEW.h>
#include <cusparse.h>
