/* The programs in this directory build against real CUDA as well as against the shim. */
#include <cublasLt.h>
#include <cublas_v2.h>
#include <cufftXt.h>
#include <curand.h>
#include <cusparse.h>
