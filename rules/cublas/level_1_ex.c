/* The Ex forms of level 1, by way of the typed functions. */
#include <cublas_v2.h>

#define cublasScopy_v2$1 cublasScopy_v2
#define cublasDcopy_v2$1 cublasDcopy_v2
#define cublasCcopy_v2$1 cublasCcopy_v2
#define cublasZcopy_v2$1 cublasZcopy_v2
cublasStatus_t CopyEx(cublasHandle_t handle, int n, const void *x, cudaDataType xType, int incx, void *y,
    cudaDataType yType, int incy) {
  switch ((int)xType) {
  case CUDA_R_32F: return cublasScopy_v2$1(handle, n, (const float *)x, incx, (float *)y, incy);
  case CUDA_R_64F: return cublasDcopy_v2$1(handle, n, (const double *)x, incx, (double *)y, incy);
  case CUDA_C_32F: return cublasCcopy_v2$1(handle, n, (const cuComplex *)x, incx, (cuComplex *)y, incy);
  case CUDA_C_64F: return cublasZcopy_v2$1(handle, n, (const cuDoubleComplex *)x, incx, (cuDoubleComplex *)y, incy);
  default: return CUBLAS_STATUS_NOT_SUPPORTED;
  }
}

#define cublasSswap_v2$1 cublasSswap_v2
#define cublasDswap_v2$1 cublasDswap_v2
#define cublasCswap_v2$1 cublasCswap_v2
#define cublasZswap_v2$1 cublasZswap_v2
cublasStatus_t SwapEx(cublasHandle_t handle, int n, void *x, cudaDataType xType, int incx, void *y, cudaDataType yType,
    int incy) {
  switch ((int)xType) {
  case CUDA_R_32F: return cublasSswap_v2$1(handle, n, (float *)x, incx, (float *)y, incy);
  case CUDA_R_64F: return cublasDswap_v2$1(handle, n, (double *)x, incx, (double *)y, incy);
  case CUDA_C_32F: return cublasCswap_v2$1(handle, n, (cuComplex *)x, incx, (cuComplex *)y, incy);
  case CUDA_C_64F: return cublasZswap_v2$1(handle, n, (cuDoubleComplex *)x, incx, (cuDoubleComplex *)y, incy);
  default: return CUBLAS_STATUS_NOT_SUPPORTED;
  }
}

#define cublasIsam$1_v2$2 cublasIsamax_v2
#define cublasIdam$1_v2$2 cublasIdamax_v2
#define cublasIcam$1_v2$2 cublasIcamax_v2
#define cublasIzam$1_v2$2 cublasIzamax_v2
cublasStatus_t IamaxOrIaminEx(cublasHandle_t handle, int n, const void *x, cudaDataType xType, int incx, int *result) {
  switch ((int)xType) {
  case CUDA_R_32F: return cublasIsam$1_v2$2(handle, n, (const float *)x, incx, result);
  case CUDA_R_64F: return cublasIdam$1_v2$2(handle, n, (const double *)x, incx, result);
  case CUDA_C_32F: return cublasIcam$1_v2$2(handle, n, (const cuComplex *)x, incx, result);
  case CUDA_C_64F: return cublasIzam$1_v2$2(handle, n, (const cuDoubleComplex *)x, incx, result);
  default: return CUBLAS_STATUS_NOT_SUPPORTED;
  }
}

#define cublasSasum_v2$1 cublasSasum_v2
#define cublasScasum_v2$1 cublasScasum_v2
#define cublasDasum_v2$1 cublasDasum_v2
#define cublasDzasum_v2$1 cublasDzasum_v2
cublasStatus_t AsumEx(cublasHandle_t handle, int n, const void *x, cudaDataType xType, int incx, void *result,
    cudaDataType resultType, cudaDataType executiontype) {
  if (resultType == CUDA_R_32F) {
    if (xType == CUDA_R_32F) return cublasSasum_v2$1(handle, n, (const float *)x, incx, (float *)result);
    if (xType == CUDA_C_32F) return cublasScasum_v2$1(handle, n, (const cuComplex *)x, incx, (float *)result);
  } else if (resultType == CUDA_R_64F) {
    if (xType == CUDA_R_64F) return cublasDasum_v2$1(handle, n, (const double *)x, incx, (double *)result);
    if (xType == CUDA_C_64F) return cublasDzasum_v2$1(handle, n, (const cuDoubleComplex *)x, incx, (double *)result);
  }
  return CUBLAS_STATUS_NOT_SUPPORTED;
}

cublasStatus_t RotgEx(cublasHandle_t handle, void *a, void *b, cudaDataType abType, void *c, void *s,
    cudaDataType csType, cudaDataType executiontype) {
  switch ((int)executiontype) {
  case CUDA_R_32F: return cublasSrotg_v2(handle, (float *)a, (float *)b, (float *)c, (float *)s);
  case CUDA_R_64F: return cublasDrotg_v2(handle, (double *)a, (double *)b, (double *)c, (double *)s);
  default: return CUBLAS_STATUS_NOT_SUPPORTED;
  }
}

#define cublasSrotm_v2$1 cublasSrotm_v2
#define cublasDrotm_v2$1 cublasDrotm_v2
cublasStatus_t RotmEx(cublasHandle_t handle, int n, void *x, cudaDataType xType, int incx, void *y, cudaDataType yType,
    int incy, const void *param, cudaDataType paramType, cudaDataType executiontype) {
  switch ((int)executiontype) {
  case CUDA_R_32F: return cublasSrotm_v2$1(handle, n, (float *)x, incx, (float *)y, incy, (const float *)param);
  case CUDA_R_64F: return cublasDrotm_v2$1(handle, n, (double *)x, incx, (double *)y, incy, (const double *)param);
  default: return CUBLAS_STATUS_NOT_SUPPORTED;
  }
}

cublasStatus_t RotmgEx(cublasHandle_t handle, void *d1, cudaDataType d1Type, void *d2, cudaDataType d2Type, void *x1,
    cudaDataType x1Type, const void *y1, cudaDataType y1Type, void *param, cudaDataType paramType,
    cudaDataType executiontype) {
  switch ((int)executiontype) {
  case CUDA_R_32F:
    return cublasSrotmg_v2(handle, (float *)d1, (float *)d2, (float *)x1, (const float *)y1, (float *)param);
  case CUDA_R_64F:
    return cublasDrotmg_v2(handle, (double *)d1, (double *)d2, (double *)x1, (const double *)y1, (double *)param);
  default: return CUBLAS_STATUS_NOT_SUPPORTED;
  }
}
