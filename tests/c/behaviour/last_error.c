/* The last error, on a HIP that keeps its own as this release does. */
#include <cuda_runtime_api.h>
#include <pthread.h>

#include "assertions.h"

static __thread hipError_t hips_last;
static hipError_t answer(hipError_t status) {
  if (HIP_VERSION_MAJOR < 7 || (status != hipSuccess && status != hipErrorNotReady)) hips_last = status;
  return status;
}
hipError_t hipSetDevice(int device) { return answer(device < 0 ? hipErrorInvalidDevice : hipSuccess); }
hipError_t hipStreamQuery(hipStream_t stream) { return (void)stream, answer(hipErrorNotReady); }
hipError_t hipPeekAtLastError(void) { return hips_last; }
hipError_t hipGetLastError(void) {
  const hipError_t last = hips_last;
  hips_last = hipSuccess;
  return last;
}

cudaError_t refuse_elsewhere(void);

TEST(an_error_outlasts_a_success_and_is_reported_once) {
  CHECK_EQUAL(cudaSetDevice(-1), cudaErrorInvalidDevice);
  CHECK_OK(cudaSetDevice(0));
  CHECK_EQUAL(cudaPeekAtLastError(), cudaErrorInvalidDevice);
  CHECK_EQUAL(cudaGetLastError(), cudaErrorInvalidDevice);
  CHECK_OK(cudaPeekAtLastError());
  CHECK_OK(cudaGetLastError());
}

TEST(a_refusal_is_kept_whichever_file_met_it) {
  CHECK_EQUAL(refuse_elsewhere(), cudaErrorNotSupported);
  CHECK_OK(cudaSetDevice(0));
  CHECK_EQUAL(cudaGetLastError(), cudaErrorNotSupported);
  CHECK_EQUAL(cudaDriverGetVersion(NULL), cudaErrorInvalidValue);
  CHECK_EQUAL(cudaGetLastError(), cudaErrorInvalidValue);
}

TEST(the_later_of_two_errors_is_reported) {
  (void)cudaSetDevice(-1), (void)refuse_elsewhere();
  CHECK_EQUAL(cudaGetLastError(), cudaErrorNotSupported);
  CHECK_OK(cudaGetLastError());
  (void)refuse_elsewhere(), (void)cudaSetDevice(-1);
  CHECK_EQUAL(cudaGetLastError(), cudaErrorInvalidDevice);
  CHECK_OK(cudaGetLastError());
}

TEST(an_error_of_a_call_that_went_to_hip_directly_is_reported) {
  (void)hipSetDevice(-1);
  CHECK_EQUAL(cudaGetLastError(), cudaErrorInvalidDevice);
}

TEST(running_work_is_no_error) {
  CHECK_EQUAL(cudaStreamQuery(NULL), cudaErrorNotReady);
  CHECK_OK(cudaPeekAtLastError());
  CHECK_OK(cudaGetLastError());
}

static void *fail_on_another_thread(void *seen_first) {
  *(cudaError_t *)seen_first = cudaGetLastError();
  (void)cudaSetDevice(-1);
  return NULL;
}

TEST(each_thread_has_its_own) {
  cudaError_t seen_first = cudaErrorUnknown;
  pthread_t thread;
  (void)refuse_elsewhere();
  CHECK(!pthread_create(&thread, NULL, fail_on_another_thread, &seen_first) && !pthread_join(thread, NULL));
  CHECK_EQUAL(seen_first, cudaSuccess);
  CHECK_EQUAL(cudaGetLastError(), cudaErrorNotSupported);
}
