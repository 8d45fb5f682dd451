static inline int hipshim_is_in_host_pointer_mode(cublasHandle_t handle) {
  hipblasPointerMode_t mode = HIPBLAS_POINTER_MODE_HOST;
  return hipblasGetPointerMode((hipblasHandle_t)handle, &mode) == HIPBLAS_STATUS_SUCCESS &&
         mode == HIPBLAS_POINTER_MODE_HOST;
}
