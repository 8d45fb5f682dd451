/* The driver's hand-written parts, on a HIP whose contexts behave as AMD's do. Built with
 * per-thread default streams. */
#include <cuda.h>
#include <cuda_runtime.h>

#include "assertions.h"

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#define CONTEXT(device) OPAQUE(hipCtx_t, (device) + 1)
static hipCtx_t current, stack[8];
static int depth;

hipError_t hipCtxGetCurrent(hipCtx_t *context) { return *context = current, hipSuccess; }
hipError_t hipCtxPushCurrent(hipCtx_t context) { return current = stack[depth++] = context, hipSuccess; }
hipError_t hipCtxSetCurrent(hipCtx_t context) { return depth -= depth > 0, hipCtxPushCurrent(context); }
hipError_t hipGetLastError(void) { return hipSuccess; }

/* These three leave the current device as it is. */
hipError_t hipCtxCreate(hipCtx_t *context, unsigned int flags, hipDevice_t device) {
  (void)flags;
  *context = stack[depth++] = CONTEXT(device);
  return hipSuccess;
}
hipError_t hipCtxDestroy(hipCtx_t context) { return depth -= depth && stack[depth - 1] == context, hipSuccess; }
hipError_t hipCtxPopCurrent(hipCtx_t *context) {
  if (!depth) return hipErrorInvalidContext;
  *context = stack[--depth];
  return hipSuccess;
}

TEST(the_device_follows_the_stack_of_contexts) {
  CUcontext created = NULL, popped = NULL;
  current = CONTEXT(0);
  CHECK_OK(cuCtxCreate(&created, NULL, 0, 1));
  CHECK_EQUAL(current, CONTEXT(1));
  CHECK_OK(cuCtxPushCurrent((CUcontext)CONTEXT(2)));
  CHECK_OK(cuCtxPopCurrent(&popped));
  CHECK_EQUAL(popped, CONTEXT(2));
  CHECK_EQUAL(current, CONTEXT(1));
  CHECK_OK(cuCtxDestroy(created));
  CHECK_EQUAL(current, CONTEXT(0));
}

static hipStream_t launched_on;
static void *launched_with[5];

hipError_t hipModuleLaunchKernel(hipFunction_t kernel, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by,
                                 unsigned bz, unsigned shared, hipStream_t stream, void **arguments, void **extra) {
  (void)kernel, (void)gx, (void)gy, (void)gz, (void)bx, (void)by, (void)bz, (void)shared, (void)arguments;
  launched_on = stream;
  memcpy(launched_with, extra, sizeof launched_with);
  return hipSuccess;
}

TEST(launch_options_arrive_in_hips_order_with_its_end) {
  size_t size = 8;
  void *extra[] = {CU_LAUNCH_PARAM_BUFFER_SIZE, &size, CU_LAUNCH_PARAM_BUFFER_POINTER, BUFFER, CU_LAUNCH_PARAM_END};
  void *expected[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, BUFFER, HIP_LAUNCH_PARAM_BUFFER_SIZE, &size, HIP_LAUNCH_PARAM_END};
  cudaStream_t stream = NULL;
  CHECK_OK(cuLaunchKernel(OPAQUE(CUfunction, 1), 1, 1, 1, 1, 1, 1, 0, stream, NULL, extra));
  CHECK(memcmp(launched_with, expected, sizeof expected) == 0);
  CHECK_EQUAL(launched_on, hipStreamPerThread);
  extra[2] = CU_LAUNCH_PARAM_END;
  CHECK_RETURNS(CUDA_ERROR_INVALID_VALUE, cuLaunchKernel(OPAQUE(CUfunction, 1), 1, 1, 1, 1, 1, 1, 0, stream, NULL, extra));
}

hipError_t hipPointerGetAttribute(void *data, hipPointer_attribute attribute, hipDeviceptr_t pointer) {
  *(unsigned int *)data = pointer == BUFFER ? hipMemoryTypeDevice : hipMemoryTypeHost;
  return attribute == HIP_POINTER_ATTRIBUTE_MEMORY_TYPE ? hipSuccess : hipErrorInvalidValue;
}
hipError_t hipPointerGetAttributes(hipPointerAttribute_t *all, const void *pointer) {
  return all->isManaged = pointer == DATA_A, hipSuccess;
}

TEST(the_kind_of_memory_has_cudas_number) {
  unsigned int kind = 0;
  CHECK_OK(cuPointerGetAttribute(&kind, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, (CUdeviceptr)BUFFER));
  CHECK_EQUAL(kind, CU_MEMORYTYPE_DEVICE);
  CHECK_OK(cuPointerGetAttribute(&kind, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, (CUdeviceptr)&kind));
  CHECK_EQUAL(kind, CU_MEMORYTYPE_HOST);
  CHECK_OK(cuPointerGetAttribute(&kind, CU_POINTER_ATTRIBUTE_MEMORY_TYPE, (CUdeviceptr)DATA_A));
  CHECK_EQUAL(kind, CU_MEMORYTYPE_DEVICE);
}

static hipStream_t freed_on;
hipError_t hipFreeAsync(void *pointer, hipStream_t stream) { return (void)pointer, freed_on = stream, hipSuccess; }

TEST(the_runtime_uses_the_threads_stream_too) {
  CHECK_OK(cudaFreeAsync(BUFFER, NULL));
  CHECK_EQUAL(freed_on, hipStreamPerThread);
}

TEST(the_shim_answers_as_cuda) {
  const char *text = "";
  int version = 0;
  CHECK_OK(cuDriverGetVersion(&version));
  CHECK_EQUAL(version, CUDA_VERSION);
  CHECK_OK(cuGetErrorName(CUDA_ERROR_NOT_READY, &text));
  CHECK(strcmp(text, "CUDA_ERROR_NOT_READY") == 0);
  CHECK_RETURNS(CUDA_ERROR_INVALID_VALUE, cuGetErrorString(NO_SUCH(CUresult), &text));
  CHECK(text == NULL);
}
