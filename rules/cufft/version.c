/* The version of the CUDA that is presented. */
#include <cufft.h>

cufftResult GetVersion(int *version) {
  if (!version) return CUFFT_INVALID_VALUE;
  *version = CUFFT_VERSION;
  return CUFFT_SUCCESS;
}

cufftResult GetProperty(libraryPropertyType type, int *value) {
  const int parts[] = {CUFFT_VER_MAJOR, CUFFT_VER_MINOR, CUFFT_VER_PATCH};
  if ((unsigned int)type > PATCH_LEVEL) return CUFFT_INVALID_TYPE;
  if (!value) return CUFFT_INVALID_VALUE;
  *value = parts[type];
  return CUFFT_SUCCESS;
}
