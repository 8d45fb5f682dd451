#define HIPSHIM_FITS_INT(value) ((value) == (int)(value))

/* Whether `real_type` is that of the eigenvalues or singular values of a matrix of `type`. */
static inline int hipshim_is_real_type_of(cudaDataType real_type, cudaDataType type) {
  return real_type == (type == CUDA_C_32F ? CUDA_R_32F : type == CUDA_C_64F ? CUDA_R_64F : type);
}

/* In the arguments of a typed call, `shim_element` and `shim_real` are the types of its precision. */
#define HIPSHIM_TYPED_CASE(type, element_type, real_type, call)    \
  case type: {                                                     \
    typedef element_type shim_element __attribute__((__unused__)); \
    typedef real_type shim_real __attribute__((__unused__));       \
    shim_element_size = sizeof(element_type);                      \
    shim_status = call;                                            \
  } break;

/* Calls the one of four functions that takes `type`, and declares `shim_status` with its answer. */
#define HIPSHIM_CALL_TYPED(type, s, d, c, z, ...)                           \
  cusolverStatus_t shim_status = CUSOLVER_STATUS_NOT_SUPPORTED;             \
  size_t shim_element_size __attribute__((__unused__)) = 0;                 \
  switch ((int)(type)) {                                                    \
    HIPSHIM_TYPED_CASE(CUDA_R_32F, float, float, s(__VA_ARGS__))            \
    HIPSHIM_TYPED_CASE(CUDA_R_64F, double, double, d(__VA_ARGS__))          \
    HIPSHIM_TYPED_CASE(CUDA_C_32F, cuComplex, float, c(__VA_ARGS__))        \
    HIPSHIM_TYPED_CASE(CUDA_C_64F, cuDoubleComplex, double, z(__VA_ARGS__)) \
  }

/* The same for a query, whose answer in `shim_lwork` it gives in bytes. No typed function needs room on the host. */
#define HIPSHIM_QUERY_TYPED(...)                                        \
  int shim_lwork = 0;                                                   \
  HIPSHIM_CALL_TYPED(__VA_ARGS__)                                       \
  if (!workspaceInBytesOnDevice || !workspaceInBytesOnHost) {           \
    shim_status = CUSOLVER_STATUS_INVALID_VALUE;                        \
  } else if (shim_status == CUSOLVER_STATUS_SUCCESS) {                  \
    *workspaceInBytesOnDevice = (size_t)shim_lwork * shim_element_size; \
    *workspaceInBytesOnHost = 0;                                        \
  }

static inline int hipshim_elements_offered(size_t bytes, size_t element_size) {
  return bytes / element_size > INT32_MAX ? INT32_MAX : (int)(bytes / element_size);
}

/* Two arguments of a typed call: the workspace, and its length. */
#define HIPSHIM_TYPED_WORKSPACE \
  (shim_element *)bufferOnDevice, hipshim_elements_offered(workspaceInBytesOnDevice, sizeof(shim_element))

/* Four arguments of a typed call: vl, vu, il and iu. Only a search by value may follow the pointers. */
#define HIPSHIM_TYPED_BOUNDS(range)                                   \
  (range) == CUSOLVER_EIG_RANGE_V && vl ? *(const shim_real *)vl : 0, \
  (range) == CUSOLVER_EIG_RANGE_V && vu ? *(const shim_real *)vu : 0, (int)il, (int)iu
