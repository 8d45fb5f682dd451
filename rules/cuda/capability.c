/* What a device or a kernel says of itself. */
#include <cuda.h>

#define $CALL CUDA_SUCCESS

CUresult DeviceGetAttribute(int *pi, CUdevice_attribute attrib, CUdevice dev) {
  CUresult shim_status = $CALL;
  if (shim_status == CUDA_SUCCESS && attrib == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) hipshim_present_device(pi, NULL);
  if (shim_status == CUDA_SUCCESS && attrib == CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR) hipshim_present_device(NULL, pi);
  return shim_status;
}

CUresult ModuleGetFunction(CUfunction *hfunc, CUmodule hmod, const char *name) {
  CUresult shim_status = $CALL;
  if (shim_status == CUDA_SUCCESS && hfunc && !hipshim_note_version(*hfunc, hipshim_version_of_module((hipModule_t)hmod))) {
    return CUDA_ERROR_OUT_OF_MEMORY;
  }
  return shim_status;
}

CUresult FuncGetAttribute(int *pi, CUfunction_attribute attrib, CUfunction hfunc) {
  CUresult shim_status = $CALL;
  if (shim_status == CUDA_SUCCESS && (attrib == CU_FUNC_ATTRIBUTE_PTX_VERSION || attrib == CU_FUNC_ATTRIBUTE_BINARY_VERSION)) {
    hipshim_present_version(pi, hipshim_noted_version(hfunc));
  }
  return shim_status;
}
