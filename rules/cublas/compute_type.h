static inline cublasComputeType_t hipshim_plain_compute_type(cublasComputeType_t compute_type) {
  switch ((int)compute_type) {
  case CUBLAS_COMPUTE_16F_PEDANTIC: return CUBLAS_COMPUTE_16F;
  case CUBLAS_COMPUTE_32F_PEDANTIC:
  case CUBLAS_COMPUTE_32F_FAST_16F:
  case CUBLAS_COMPUTE_32F_FAST_16BF:
  case CUBLAS_COMPUTE_32F_FAST_TF32: return CUBLAS_COMPUTE_32F;
  case CUBLAS_COMPUTE_64F_PEDANTIC: return CUBLAS_COMPUTE_64F;
  case CUBLAS_COMPUTE_32I_PEDANTIC: return CUBLAS_COMPUTE_32I;
  default: return compute_type;
  }
}

/* The data type that stands for a compute type in hipBLAS 1.x, or -1. It is complex if C is. */
static inline int hipshim_compute_data_type(cublasComputeType_t compute_type, int c_type) {
  switch ((int)hipshim_plain_compute_type(compute_type)) {
  case CUBLAS_COMPUTE_16F: return CUDA_R_16F;
  case CUBLAS_COMPUTE_32F: return c_type == CUDA_C_32F ? CUDA_C_32F : CUDA_R_32F;
  case CUBLAS_COMPUTE_64F: return c_type == CUDA_C_64F ? CUDA_C_64F : CUDA_R_64F;
  case CUBLAS_COMPUTE_32I: return CUDA_R_32I;
  default: return -1;
  }
}
