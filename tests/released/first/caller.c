void call(void) { cublasDestroy(0); }
