#ifndef HOST_FLAG
#error "the host's flags are missing"
#endif

#define HOST_NUMBER 3
typedef void *cublasHandle_t;
typedef enum { HOST_PLAIN, HOST_TRANSPOSED } cublasOperation_t;
