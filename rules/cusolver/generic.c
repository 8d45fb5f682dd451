/* The generic API, whose functions take their types as arguments. */
#include <cusolverDn.h>

#define $CALL CUSOLVER_STATUS_SUCCESS

cusolverStatus_t with_default_params(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo,
    int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda, cudaDataType computeType,
    size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost) {
  cusolverDnParams_t defaults = NULL;
  cusolverStatus_t created = params ? CUSOLVER_STATUS_SUCCESS : cusolverDnCreateParams(&defaults);
  if (created != CUSOLVER_STATUS_SUCCESS) return created;
  cusolverStatus_t shim_status = $CALL;
  if (defaults) cusolverDnDestroyParams(defaults);
  return shim_status;
}

cusolverStatus_t CreateParams(cusolverDnParams_t *params) {
  static char no_options;
  if (!params) return CUSOLVER_STATUS_INVALID_VALUE;
  *params = (cusolverDnParams_t)(void *)&no_options;
  return CUSOLVER_STATUS_SUCCESS;
}

cusolverStatus_t Xpotrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo,
    int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda, cudaDataType computeType,
    size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost) {
  HIPSHIM_QUERY_TYPED(dataTypeA, cusolverDnSpotrf_bufferSize, cusolverDnDpotrf_bufferSize,
      cusolverDnCpotrf_bufferSize, cusolverDnZpotrf_bufferSize,
      handle, uplo, (int)n, (shim_element *)A, (int)lda, &shim_lwork)
  return shim_status;
}

cusolverStatus_t Xpotrf(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    cudaDataType dataTypeA, void *A, int64_t lda, cudaDataType computeType, void *bufferOnDevice,
    size_t workspaceInBytesOnDevice, void *bufferOnHost, size_t workspaceInBytesOnHost, int *info) {
  HIPSHIM_CALL_TYPED(dataTypeA, cusolverDnSpotrf, cusolverDnDpotrf, cusolverDnCpotrf, cusolverDnZpotrf,
      handle, uplo, (int)n, (shim_element *)A, (int)lda, HIPSHIM_TYPED_WORKSPACE, info)
  return shim_status;
}

cusolverStatus_t Xpotrs(cusolverDnHandle_t handle, cusolverDnParams_t params, cublasFillMode_t uplo, int64_t n,
    int64_t nrhs, cudaDataType dataTypeA, const void *A, int64_t lda, cudaDataType dataTypeB, void *B, int64_t ldb,
    int *info) {
  HIPSHIM_CALL_TYPED(dataTypeA, cusolverDnSpotrs, cusolverDnDpotrs, cusolverDnCpotrs, cusolverDnZpotrs,
      handle, uplo, (int)n, (int)nrhs, (const shim_element *)A, (int)lda, (shim_element *)B, (int)ldb, info)
  return shim_status;
}

cusolverStatus_t Xgeqrf_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n,
    cudaDataType dataTypeA, const void *A, int64_t lda, cudaDataType dataTypeTau, const void *tau,
    cudaDataType computeType, size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost) {
  HIPSHIM_QUERY_TYPED(dataTypeA, cusolverDnSgeqrf_bufferSize, cusolverDnDgeqrf_bufferSize,
      cusolverDnCgeqrf_bufferSize, cusolverDnZgeqrf_bufferSize,
      handle, (int)m, (int)n, (shim_element *)A, (int)lda, &shim_lwork)
  return shim_status;
}

cusolverStatus_t Xgeqrf(cusolverDnHandle_t handle, cusolverDnParams_t params, int64_t m, int64_t n,
    cudaDataType dataTypeA, void *A, int64_t lda, cudaDataType dataTypeTau, void *tau, cudaDataType computeType,
    void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost, size_t workspaceInBytesOnHost,
    int *info) {
  HIPSHIM_CALL_TYPED(dataTypeA, cusolverDnSgeqrf, cusolverDnDgeqrf, cusolverDnCgeqrf, cusolverDnZgeqrf,
      handle, (int)m, (int)n, (shim_element *)A, (int)lda, (shim_element *)tau, HIPSHIM_TYPED_WORKSPACE, info)
  return shim_status;
}

cusolverStatus_t Xsyevd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda, cudaDataType dataTypeW,
    const void *W, cudaDataType computeType, size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost) {
  HIPSHIM_QUERY_TYPED(dataTypeA, cusolverDnSsyevd_bufferSize, cusolverDnDsyevd_bufferSize,
      cusolverDnCheevd_bufferSize, cusolverDnZheevd_bufferSize,
      handle, jobz, uplo, (int)n, (const shim_element *)A, (int)lda, (const shim_real *)W, &shim_lwork)
  return shim_status;
}

cusolverStatus_t Xsyevd(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda, cudaDataType dataTypeW, void *W,
    cudaDataType computeType, void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost,
    size_t workspaceInBytesOnHost, int *info) {
  HIPSHIM_CALL_TYPED(dataTypeA, cusolverDnSsyevd, cusolverDnDsyevd, cusolverDnCheevd, cusolverDnZheevd,
      handle, jobz, uplo, (int)n, (shim_element *)A, (int)lda, (shim_real *)W, HIPSHIM_TYPED_WORKSPACE, info)
  return shim_status;
}

cusolverStatus_t Xsyevdx_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda,
    void *vl, void *vu, int64_t il, int64_t iu, int64_t *h_meig, cudaDataType dataTypeW, const void *W,
    cudaDataType computeType, size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost) {
  int found = 0;
  HIPSHIM_QUERY_TYPED(dataTypeA, cusolverDnSsyevdx_bufferSize, cusolverDnDsyevdx_bufferSize,
      cusolverDnCheevdx_bufferSize, cusolverDnZheevdx_bufferSize,
      handle, jobz, range, uplo, (int)n, (const shim_element *)A, (int)lda, HIPSHIM_TYPED_BOUNDS(range), &found,
      (const shim_real *)W, &shim_lwork)
  return shim_status;
}

cusolverStatus_t Xsyevdx(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda, void *vl,
    void *vu, int64_t il, int64_t iu, int64_t *meig64, cudaDataType dataTypeW, void *W, cudaDataType computeType,
    void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost, size_t workspaceInBytesOnHost,
    int *info) {
  int found = 0;
  HIPSHIM_CALL_TYPED(dataTypeA, cusolverDnSsyevdx, cusolverDnDsyevdx, cusolverDnCheevdx, cusolverDnZheevdx,
      handle, jobz, range, uplo, (int)n, (shim_element *)A, (int)lda, HIPSHIM_TYPED_BOUNDS(range), &found,
      (shim_real *)W, HIPSHIM_TYPED_WORKSPACE, info)
  if (shim_status == CUSOLVER_STATUS_SUCCESS && meig64) *meig64 = found;
  return shim_status;
}

cusolverStatus_t Xsygvd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void *d_A, int64_t lda,
    cudaDataType dataTypeB, const void *d_B, int64_t ldb, cudaDataType dataTypeW, const void *d_W,
    cudaDataType computeType, size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost) {
  HIPSHIM_QUERY_TYPED(dataTypeA, cusolverDnSsygvd_bufferSize, cusolverDnDsygvd_bufferSize,
      cusolverDnChegvd_bufferSize, cusolverDnZhegvd_bufferSize,
      handle, itype, jobz, uplo, (int)n, (const shim_element *)d_A, (int)lda, (const shim_element *)d_B,
      (int)ldb, (const shim_real *)d_W, &shim_lwork)
  return shim_status;
}

cusolverStatus_t Xsygvd(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void *d_A, int64_t lda,
    cudaDataType dataTypeB, void *d_B, int64_t ldb, cudaDataType dataTypeW, void *d_W, cudaDataType computeType,
    void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost, size_t workspaceInBytesOnHost,
    int *d_info) {
  HIPSHIM_CALL_TYPED(dataTypeA, cusolverDnSsygvd, cusolverDnDsygvd, cusolverDnChegvd, cusolverDnZhegvd,
      handle, itype, jobz, uplo, (int)n, (shim_element *)d_A, (int)lda, (shim_element *)d_B, (int)ldb,
      (shim_real *)d_W, HIPSHIM_TYPED_WORKSPACE, d_info)
  return shim_status;
}

cusolverStatus_t Xsygvdx_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void *d_A, int64_t lda,
    cudaDataType dataTypeB, const void *d_B, int64_t ldb, void *vl, void *vu, int64_t il, int64_t iu, int64_t *meig,
    cudaDataType dataTypeW, const void *d_W, cudaDataType computeType, size_t *workspaceInBytesOnDevice,
    size_t *workspaceInBytesOnHost) {
  int found = 0;
  HIPSHIM_QUERY_TYPED(dataTypeA, cusolverDnSsygvdx_bufferSize, cusolverDnDsygvdx_bufferSize,
      cusolverDnChegvdx_bufferSize, cusolverDnZhegvdx_bufferSize,
      handle, itype, jobz, CUSOLVER_EIG_RANGE_ALL, uplo, (int)n, (const shim_element *)d_A, (int)lda,
      (const shim_element *)d_B, (int)ldb, 0, 0, 0, 0, &found, (const shim_real *)d_W, &shim_lwork)
  return shim_status;
}

cusolverStatus_t Xsygvdx(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigType_t itype,
    cusolverEigMode_t jobz, cusolverEigRange_t range, cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA,
    void *d_A, int64_t lda, cudaDataType dataTypeB, void *d_B, int64_t ldb, void *vl, void *vu, int64_t il, int64_t iu,
    int64_t *meig, cudaDataType dataTypeW, void *d_W, cudaDataType computeType, void *bufferOnDevice,
    size_t workspaceInBytesOnDevice, void *bufferOnHost, size_t workspaceInBytesOnHost, int *d_info) {
  int found = 0;
  HIPSHIM_CALL_TYPED(dataTypeA, cusolverDnSsygvdx, cusolverDnDsygvdx, cusolverDnChegvdx, cusolverDnZhegvdx,
      handle, itype, jobz, range, uplo, (int)n, (shim_element *)d_A, (int)lda, (shim_element *)d_B, (int)ldb,
      HIPSHIM_TYPED_BOUNDS(range), &found, (shim_real *)d_W, HIPSHIM_TYPED_WORKSPACE, d_info)
  if (shim_status == CUSOLVER_STATUS_SUCCESS && meig) *meig = found;
  return shim_status;
}

cusolverStatus_t Xgesvd_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu,
    signed char jobvt, int64_t m, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda, cudaDataType dataTypeS,
    const void *S, cudaDataType dataTypeU, const void *U, int64_t ldu, cudaDataType dataTypeVT, const void *VT,
    int64_t ldvt, cudaDataType computeType, size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost) {
  HIPSHIM_QUERY_TYPED(dataTypeA, cusolverDnSgesvd_bufferSize, cusolverDnDgesvd_bufferSize,
      cusolverDnCgesvd_bufferSize, cusolverDnZgesvd_bufferSize,
      handle, (int)m, (int)n, &shim_lwork)
  return shim_status;
}

cusolverStatus_t Xgesvd(cusolverDnHandle_t handle, cusolverDnParams_t params, signed char jobu, signed char jobvt,
    int64_t m, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda, cudaDataType dataTypeS, void *S,
    cudaDataType dataTypeU, void *U, int64_t ldu, cudaDataType dataTypeVT, void *VT, int64_t ldvt,
    cudaDataType computeType, void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost,
    size_t workspaceInBytesOnHost, int *info) {
  HIPSHIM_CALL_TYPED(dataTypeA, cusolverDnSgesvd, cusolverDnDgesvd, cusolverDnCgesvd, cusolverDnZgesvd,
      handle, jobu, jobvt, (int)m, (int)n, (shim_element *)A, (int)lda, (shim_real *)S, (shim_element *)U,
      (int)ldu, (shim_element *)VT, (int)ldvt, HIPSHIM_TYPED_WORKSPACE, NULL, info)
  return shim_status;
}

cusolverStatus_t Xgesvdp_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    int econ, int64_t m, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda, cudaDataType dataTypeS,
    const void *S, cudaDataType dataTypeU, const void *U, int64_t ldu, cudaDataType dataTypeV, const void *V,
    int64_t ldv, cudaDataType computeType, size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost) {
  gesvdjInfo_t jacobi = NULL;
  cusolverStatus_t created = cusolverDnCreateGesvdjInfo(&jacobi);
  if (created != CUSOLVER_STATUS_SUCCESS) return created;
  HIPSHIM_QUERY_TYPED(dataTypeA, cusolverDnSgesvdj_bufferSize, cusolverDnDgesvdj_bufferSize,
      cusolverDnCgesvdj_bufferSize, cusolverDnZgesvdj_bufferSize,
      handle, jobz, econ, (int)m, (int)n, (const shim_element *)A, (int)lda, (const shim_real *)S,
      (const shim_element *)U, (int)ldu, (const shim_element *)V, (int)ldv, &shim_lwork, jacobi)
  cusolverDnDestroyGesvdjInfo(jacobi);
  return shim_status;
}

cusolverStatus_t Xgesvdp(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz, int econ,
    int64_t m, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda, cudaDataType dataTypeS, void *S,
    cudaDataType dataTypeU, void *U, int64_t ldu, cudaDataType dataTypeV, void *V, int64_t ldv,
    cudaDataType computeType, void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost,
    size_t workspaceInBytesOnHost, int *d_info, double *h_err_sigma) {
  gesvdjInfo_t jacobi = NULL;
  cusolverStatus_t created = cusolverDnCreateGesvdjInfo(&jacobi);
  if (created != CUSOLVER_STATUS_SUCCESS) return created;
  HIPSHIM_CALL_TYPED(dataTypeA, cusolverDnSgesvdj, cusolverDnDgesvdj, cusolverDnCgesvdj, cusolverDnZgesvdj,
      handle, jobz, econ, (int)m, (int)n, (shim_element *)A, (int)lda, (shim_real *)S, (shim_element *)U,
      (int)ldu, (shim_element *)V, (int)ldv, HIPSHIM_TYPED_WORKSPACE, d_info, jacobi)
  cusolverDnDestroyGesvdjInfo(jacobi);
  if (shim_status == CUSOLVER_STATUS_SUCCESS && h_err_sigma) *h_err_sigma = 0; /* A was not perturbed. */
  return shim_status;
}

cusolverStatus_t XsyevBatched_bufferSize(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, const void *A, int64_t lda, cudaDataType dataTypeW,
    const void *W, cudaDataType computeType, size_t *workspaceInBytesOnDevice, size_t *workspaceInBytesOnHost,
    int64_t batchSize) {
  syevjInfo_t jacobi = NULL;
  cusolverStatus_t created = cusolverDnCreateSyevjInfo(&jacobi);
  if (created != CUSOLVER_STATUS_SUCCESS) return created;
  HIPSHIM_QUERY_TYPED(dataTypeA, cusolverDnSsyevjBatched_bufferSize, cusolverDnDsyevjBatched_bufferSize,
      cusolverDnCheevjBatched_bufferSize, cusolverDnZheevjBatched_bufferSize,
      handle, jobz, uplo, (int)n, (const shim_element *)A, (int)lda, (const shim_real *)W, &shim_lwork, jacobi,
      (int)batchSize)
  cusolverDnDestroySyevjInfo(jacobi);
  return shim_status;
}

cusolverStatus_t XsyevBatched(cusolverDnHandle_t handle, cusolverDnParams_t params, cusolverEigMode_t jobz,
    cublasFillMode_t uplo, int64_t n, cudaDataType dataTypeA, void *A, int64_t lda, cudaDataType dataTypeW, void *W,
    cudaDataType computeType, void *bufferOnDevice, size_t workspaceInBytesOnDevice, void *bufferOnHost,
    size_t workspaceInBytesOnHost, int *info, int64_t batchSize) {
  syevjInfo_t jacobi = NULL;
  cusolverStatus_t created = cusolverDnCreateSyevjInfo(&jacobi);
  if (created != CUSOLVER_STATUS_SUCCESS) return created;
  HIPSHIM_CALL_TYPED(dataTypeA, cusolverDnSsyevjBatched, cusolverDnDsyevjBatched, cusolverDnCheevjBatched,
      cusolverDnZheevjBatched,
      handle, jobz, uplo, (int)n, (shim_element *)A, (int)lda, (shim_real *)W, HIPSHIM_TYPED_WORKSPACE, info,
      jacobi, (int)batchSize)
  cusolverDnDestroySyevjInfo(jacobi);
  return shim_status;
}
