/* The runtime's hand-written parts and C++ forms. `verify` checks the rest. */
#include <cuda_fp8.h>
#include <cuda_runtime.h>

#include "assertions.h"

static size_t bytes;
static unsigned long long flags;
static int devices[4], device_count;
static hipStreamCallback_t callback;
static void *callback_data;

hipError_t hipMalloc(void **pointer, size_t size) { return *pointer = BUFFER, bytes = size, hipSuccess; }
hipError_t hipGetLastError() { return hipSuccess; }
hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *, hipGraph_t, unsigned long long given) {
  return flags = given, hipSuccess;
}
hipError_t hipGraphInstantiate(hipGraphExec_t *, hipGraph_t, hipGraphNode_t *, char *, size_t size) {
  return bytes = size, hipSuccess;
}
hipError_t hipMemPrefetchAsync(const void *, size_t, int device, hipStream_t) { return devices[0] = device, hipSuccess; }
hipError_t hipMemPoolSetAccess(hipMemPool_t, const hipMemAccessDesc *list, size_t count) {
  while (count--) devices[device_count++] = list++->location.id;
  return hipSuccess;
}
hipError_t hipStreamAddCallback(hipStream_t, hipStreamCallback_t function, void *data, unsigned int) {
  return callback = function, callback_data = data, hipSuccess;
}
hipError_t hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
  strcpy(properties->name, "gfx");
  properties->warpSize = 64;
  properties->sharedMemPerBlock = 65536;
  properties->maxGridSize[2] = device;
  return hipSuccess;
}
hipError_t hipLaunchKernel(const void *, dim3 grid, dim3 block, void **arguments, size_t shared, hipStream_t) {
  return bytes = grid.y * 1000 + block.x * 100 + shared * 10 + (size_t)*static_cast<double *>(arguments[0]), hipSuccess;
}
hipError_t hipPointerGetAttributes(hipPointerAttribute_t *, const void *) { return hipErrorInvalidValue; }

TEST(a_typed_pointer_is_allocated) {
  double *pointer = nullptr;
  CHECK_OK(cudaMalloc(&pointer, 24));
  CHECK(pointer == BUFFER && bytes == 24);
}

TEST(properties_arrive_in_cudas_fields) {
  cudaDeviceProp properties;
  CHECK_OK(cudaGetDeviceProperties(&properties, 3));
  CHECK(!strcmp(properties.name, "gfx") && properties.warpSize == 64 && properties.maxGridSize[2] == 3);
}

TEST(the_forms_of_cuda_11_and_12_both_work) {
  cudaGraphExec_t graph;
  CHECK_OK(cudaGraphInstantiate(&graph, nullptr, cudaGraphInstantiateFlagAutoFreeOnLaunch));
  CHECK_EQUAL(flags, hipGraphInstantiateFlagAutoFreeOnLaunch);
  CHECK_OK(cudaGraphInstantiate(&graph, nullptr, nullptr, nullptr, 7));
  CHECK_EQUAL(bytes, 7);
}

TEST(a_location_becomes_a_devices_number) {
  cudaMemLocation host = {};
  host.type = cudaMemLocationTypeHost;
  CHECK_OK(cudaMemPrefetchAsync(BUFFER, 8, host, 0));
  CHECK_EQUAL(devices[0], hipCpuDeviceId);
  CHECK_OK(cudaMemPrefetchAsync(BUFFER, 8, 2));
  CHECK_EQUAL(devices[0], 2);
}

TEST(each_description_of_access_reaches_hip) {
  cudaMemAccessDesc list[3] = {};
  for (int i = 0; i < 3; i++) list[i].location.type = cudaMemLocationTypeDevice, list[i].location.id = 5 + i;
  CHECK_OK(cudaMemPoolSetAccess(nullptr, list, 3));
  CHECK(device_count == 3 && devices[0] == 5 && devices[1] == 6 && devices[2] == 7);
}

TEST(a_callback_gets_cudas_status_and_its_own_data) {
  cudaError_t seen = cudaSuccess;
  auto keep = [](cudaStream_t, cudaError_t status, void *out) { *static_cast<cudaError_t *>(out) = status; };
  CHECK_OK(cudaStreamAddCallback(nullptr, keep, &seen, 0));
  callback(nullptr, hipErrorRuntimeMemory, callback_data);
  CHECK_EQUAL(seen, cudaErrorUnknown);
}

hipError_t hipHostMalloc(void **, size_t, unsigned int given) { return flags = given, hipSuccess; }

TEST(pinned_memory_is_coherent) {
  void *pointer;
  CHECK_OK(cudaHostAlloc(&pointer, 8, cudaHostAllocPortable));
  CHECK_EQUAL(flags, hipHostMallocPortable | hipHostMallocMapped);
  CHECK_OK(cudaMallocHost(&pointer, 8));
  CHECK_EQUAL(flags, hipHostMallocDefault);
}

#if HIP_VERSION_MAJOR >= 6
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
hipError_t hipArrayGetInfo(hipChannelFormatDesc *channel, hipExtent *extent, unsigned int *, hipArray_t) {
  return *channel = {32, 0, 0, 0, hipChannelFormatKindFloat}, *extent = {4, 4, 0}, hipSuccess;
}
hipError_t hipMemcpy2DToArray(hipArray_t, size_t, size_t, const void *, size_t, size_t width, size_t height, hipMemcpyKind) {
  return bytes = width * 100 + height, hipSuccess;
}

TEST(a_part_of_an_array_is_copied_as_a_rectangle) {
  CHECK_OK(cudaMemcpyToArray(nullptr, 4, 0, BUFFER, 8, cudaMemcpyDefault));
  CHECK_EQUAL(bytes, 801);
  CHECK_OK(cudaMemcpyToArray(nullptr, 0, 1, BUFFER, 32, cudaMemcpyDefault));
  CHECK_EQUAL(bytes, 1602);
  CHECK_RETURNS(cudaErrorNotSupported, cudaMemcpyToArray(nullptr, 0, 0, BUFFER, 20, cudaMemcpyDefault));
}

TEST(the_opt_in_limit_is_never_zero) {
  cudaDeviceProp properties = {};
  CHECK_OK(cudaGetDeviceProperties(&properties, 0));
  CHECK(properties.sharedMemPerBlockOptin == 65536 && properties.unifiedAddressing);
}
#endif

static void kernel(double) {}

TEST(a_launch_converts_its_arguments_and_refuses_attributes) {
  cudaLaunchConfig_t config = {};
  config.gridDim.y = 1, config.blockDim.x = 2, config.dynamicSmemBytes = 3;
  CHECK_OK(cudaLaunchKernelEx(&config, kernel, 4));
  CHECK_EQUAL(bytes, 1234);
  config.numAttrs = 1;
  CHECK_RETURNS(cudaErrorNotSupported, cudaLaunchKernelEx(&config, kernel, 4));
}

#if HIP_VERSION_MAJOR < 7
TEST(a_pointer_that_hip_does_not_know_is_unregistered) {
  cudaPointerAttributes attributes = {};
  attributes.type = cudaMemoryTypeDevice;
  CHECK_OK(cudaPointerGetAttributes(&attributes, BUFFER));
  CHECK_EQUAL(attributes.type, cudaMemoryTypeUnregistered);
}
#endif

TEST(a_channel_is_described_by_its_type) {
  cudaChannelFormatDesc channel = cudaCreateChannelDesc<ushort2>();
  CHECK(channel.x == 16 && channel.y == 16 && channel.z == 0 && channel.f == cudaChannelFormatKindUnsigned);
}

/* Programs rely on the standard headers that CUDA's include. */
#if !defined(assert) || !defined(INT_MAX)
#error "assert.h or limits.h is missing"
#endif
