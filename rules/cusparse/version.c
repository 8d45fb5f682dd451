/* The version of the CUDA that is presented. */
#include <cusparse.h>

cusparseStatus_t GetVersion(cusparseHandle_t handle, int *version) {
  if (!handle || !version) return CUSPARSE_STATUS_INVALID_VALUE;
  *version = CUSPARSE_VERSION;
  return CUSPARSE_STATUS_SUCCESS;
}

cusparseStatus_t GetProperty(libraryPropertyType type, int *value) {
  const int parts[] = {CUSPARSE_VER_MAJOR, CUSPARSE_VER_MINOR, CUSPARSE_VER_PATCH};
  if (!value || (unsigned int)type > PATCH_LEVEL) return CUSPARSE_STATUS_INVALID_VALUE;
  *value = parts[type];
  return CUSPARSE_STATUS_SUCCESS;
}
