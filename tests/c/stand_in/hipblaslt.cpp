// Some of hipBLASLt, defined against its real header, which only C++ can read.
#include "../compile/bare_hip.c"
#include "recorder.h"

#include <hipblaslt/hipblaslt.h>
#include <string.h>

#undef RECORD
#define RECORD(...) (hipblasStatus_t) record(call{__func__, #__VA_ARGS__, WORDS(__VA_ARGS__)})

// A setter's value is recorded in place of its address.
#define SETTER(kind, Attribute)                                                                                      \
  hipblasStatus_t hipblasLt##kind##SetAttribute(hipblasLt##kind##_t object, Attribute key, const void *buf, size_t size) { \
    intptr_t value = 0;                                                                                              \
    memcpy(&value, buf, size);                                                                                       \
    return RECORD(object, key, value, size);                                                                         \
  }
SETTER(MatrixLayout, hipblasLtMatrixLayoutAttribute_t)
SETTER(MatmulDesc, hipblasLtMatmulDescAttributes_t)
SETTER(MatrixTransformDesc, hipblasLtMatrixTransformDescAttributes_t)

// As in AMD's source, the pointer mode is written at the width of a pointer.
hipblasStatus_t hipblasLtMatmulDescGetAttribute(hipblasLtMatmulDesc_t object, hipblasLtMatmulDescAttributes_t key,
                                                void *buf, size_t size, size_t *written) {
  memcpy(buf, hip.outputs, key == HIPBLASLT_MATMUL_DESC_POINTER_MODE ? sizeof(void *) : size);
  return RECORD(object, key, size, written);
}

hipblasStatus_t hipblasLtMatrixTransformDescGetAttribute(hipblasLtMatrixTransformDesc_t object,
                                                         hipblasLtMatrixTransformDescAttributes_t key, void *buf,
                                                         size_t size, size_t *written) {
  if (!written) return HIPBLAS_STATUS_INVALID_VALUE;
  memcpy(buf, hip.outputs, *written = size);
  return RECORD(object, key, size, written);
}

hipblasStatus_t hipblasLtMatrixLayoutDestroy(hipblasLtMatrixLayout_t layout) { return RECORD(layout); }

// Finds outputs[0] algorithms. The numbers in each follow from its place.
hipblasStatus_t hipblasLtMatmulAlgoGetHeuristic(hipblasLtHandle_t handle, hipblasLtMatmulDesc_t operation,
                                                hipblasLtMatrixLayout_t a, hipblasLtMatrixLayout_t b,
                                                hipblasLtMatrixLayout_t c, hipblasLtMatrixLayout_t d,
                                                hipblasLtMatmulPreference_t preference, int wanted,
                                                hipblasLtMatmulHeuristicResult_t results[], int *found) {
  OUTPUT(0, found);
  for (int i = 0; i < *found; i++) {
    memset(results[i].algo.data, i + 1, sizeof results[i].algo.data);
    results[i].algo.max_workspace_bytes = 100 + i;
    results[i].workspaceSize = 200 + i;
  }
  return RECORD(handle, operation, a, b, c, d, preference, wanted);
}

hipblasStatus_t hipblasLtMatmul(hipblasLtHandle_t handle, hipblasLtMatmulDesc_t, const void *, const void *,
                                hipblasLtMatrixLayout_t, const void *, hipblasLtMatrixLayout_t, const void *,
                                const void *, hipblasLtMatrixLayout_t, void *, hipblasLtMatrixLayout_t,
                                const hipblasLtMatmulAlgo_t *algo, void *, size_t, hipStream_t) {
  int last_byte = algo ? algo->data[sizeof algo->data - 1] : 0;
  size_t workspace_limit = algo ? algo->max_workspace_bytes : 0;
  return RECORD(handle, algo, last_byte, workspace_limit);
}

hipblasStatus_t hipblasLtMatmulDescCreate(hipblasLtMatmulDesc_t *operation, hipblasComputeType_t compute, hipDataType scale) {
  return RECORD(operation, compute, scale);
}
