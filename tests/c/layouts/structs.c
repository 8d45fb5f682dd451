#include <cublas_v2.h>

#include <cublasLt.h>
#include <cuda.h>
#include <cuda_runtime_api.h>
