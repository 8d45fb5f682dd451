#include <cublas_v2.h>
#include <cusparse.h>

cusparseStatus_t create(cusparseHandle_t *handle) { return cusparseCreate(handle); }
