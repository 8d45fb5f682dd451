/* A caller that knows nothing of HIP. */
#include <cublasLt.h>
#include <cublas_v2.h>
#include <cufftXt.h>
#include <curand.h>
#include <cusolverDn.h>
#include <cusolverRf.h>
#include <cusolverSp.h>
#include <cusparse.h>

/* HIP's headers define __noinline__ as a macro, which breaks this spelling in later headers. */
__attribute__((__noinline__)) int create_handles(cublasHandle_t *blas, cusparseHandle_t *sparse) {
  return cublasCreate(blas) == CUBLAS_STATUS_SUCCESS && cusparseCreate(sparse) == CUSPARSE_STATUS_SUCCESS;
}
