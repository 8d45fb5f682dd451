/* Calls the stub back end, whose files the command line includes. */
int main(void) {
  return cusparseCreate(NULL) != CUSPARSE_STATUS_NOT_SUPPORTED || cublasCreate(NULL) != CUBLAS_STATUS_NOT_SUPPORTED ||
         curandDestroyGenerator(NULL) != CURAND_STATUS_ARCH_MISMATCH ||
         strcmp(cusparseGetErrorName(CUSPARSE_STATUS_ZERO_PIVOT), "CUSPARSE_STATUS_ZERO_PIVOT") != 0;
}
