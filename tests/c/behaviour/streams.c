/* What the special streams become. HIP's forms for per-thread streams are not defined, so a call of one would not link. */
#include <cuda.h>
#include <cuda_runtime_api.h>
#include <cusparse.h>

#include "assertions.h"

#undef hipStreamSynchronize
#undef hipEventRecord

#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM
#define NULL_MEANS hipStreamPerThread
#else
#define NULL_MEANS NULL
#endif

static hipStream_t seen;
static hipStreamCallback_t callback;
static void *callback_data;
hipError_t hipStreamSynchronize(hipStream_t stream) { return seen = stream, hipSuccess; }
hipError_t hipEventRecord(hipEvent_t event, hipStream_t stream) { return (void)event, seen = stream, hipSuccess; }
hipError_t hipFreeAsync(void *pointer, hipStream_t stream) { return (void)pointer, seen = stream, hipSuccess; }
#undef hipStreamAddCallback
hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t function, void *data, unsigned int flags) {
  return (void)flags, seen = stream, callback = function, callback_data = data, hipSuccess;
}

#define CHECK_ARRIVES(call, expected) (seen = OPAQUE(hipStream_t, 99), CHECK_OK(call), CHECK_EQUAL(seen, expected))

static void check_each_kind_of_call(cudaStream_t stream, hipStream_t expected) {
  CHECK_ARRIVES(cudaStreamSynchronize(stream), expected);
  CHECK_ARRIVES(cudaEventRecord(NULL, stream), expected);
  CHECK_ARRIVES(cudaFreeAsync(BUFFER, stream), expected);
  CHECK_ARRIVES(cuStreamSynchronize(stream), expected);
}

TEST(the_handles_have_cudas_values) {
  CHECK_EQUAL(cudaStreamLegacy, 1);
  CHECK_EQUAL(CU_STREAM_PER_THREAD, 2);
}

TEST(each_handle_means_one_stream) {
  check_each_kind_of_call(cudaStreamLegacy, NULL);
  check_each_kind_of_call(cudaStreamPerThread, hipStreamPerThread);
  check_each_kind_of_call(NULL, NULL_MEANS);
  check_each_kind_of_call(OPAQUE(cudaStream_t, 5), OPAQUE(hipStream_t, 5));
}

TEST(a_math_library_takes_null_for_the_legacy_stream) {
  CHECK_OK(cusparseSetStream(SPARSE, cudaStreamLegacy));
  CHECK_ONLY_CALL(hipsparseSetStream, SPARSE, NULL);
  CHECK_OK(cusparseSetStream(SPARSE, NULL));
  CHECK_ONLY_CALL(hipsparseSetStream, SPARSE, NULL);
  CHECK_OK(cusparseSetStream(SPARSE, cudaStreamPerThread));
  CHECK_ONLY_CALL(hipsparseSetStream, SPARSE, hipStreamPerThread);
}

static void note_stream(cudaStream_t stream, cudaError_t status, void *out) { (void)status, *(cudaStream_t *)out = stream; }

TEST(a_callback_gets_the_handle_that_it_was_added_to) {
  cudaStream_t given = NULL;
  CHECK_ARRIVES(cudaStreamAddCallback(cudaStreamLegacy, note_stream, &given, 0), NULL);
  callback(seen, hipSuccess, callback_data);
  CHECK_EQUAL(given, cudaStreamLegacy);
}
