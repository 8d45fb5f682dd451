#include <cufftXt.h>

#include "check.h"

#define SIGNAL OPAQUE(cufftComplex *, 20)
#define SPECTRUM OPAQUE(cufftComplex *, 21)

cufftResult transform_elsewhere(cufftHandle plan, cufftComplex *in, cufftComplex *out);
cufftResult create_elsewhere(cufftHandle *plan);

/* Both halves matter, so that a pointer cut to an int shows. */
static const intptr_t HIP_PLAN = 0x7fff12345670;

static cufftHandle new_plan(intptr_t hip_plan) {
  cufftHandle plan = 0;
  hip.outputs[0] = hip_plan;
  CHECK_OK(cufftPlan1d(&plan, 256, CUFFT_C2C, 3));
  return plan;
}

TEST(each_plan_reaches_hip_as_its_own_pointer) {
  cufftHandle first = new_plan(HIP_PLAN), second = new_plan(HIP_PLAN + 16);
  CHECK(first > 0 && second > 0 && first != second);
  CHECK_OK(cufftExecC2C(first, SIGNAL, SPECTRUM, CUFFT_FORWARD));
  CHECK_ONLY_CALL(hipfftExecC2C, HIP_PLAN, SIGNAL, SPECTRUM, HIPFFT_FORWARD);
  CHECK_OK(cufftExecC2C(second, SPECTRUM, SIGNAL, CUFFT_INVERSE));
  CHECK_ONLY_CALL(hipfftExecC2C, HIP_PLAN + 16, SPECTRUM, SIGNAL, HIPFFT_BACKWARD);
}

TEST(an_unknown_plan_is_invalid) {
  const cufftHandle unknown[] = {0, CUFFT_PLAN_NULL, 123456, INT32_MIN, INT32_MAX};
  for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++) {
    CHECK_NO_CALL(CUFFT_INVALID_PLAN, cufftExecC2C(unknown[i], SIGNAL, SPECTRUM, CUFFT_FORWARD));
    CHECK_NO_CALL(CUFFT_INVALID_PLAN, cufftDestroy(unknown[i]));
  }
}

TEST(a_destroyed_plan_stays_invalid_though_hip_reuses_its_address) {
  cufftHandle plan = new_plan(HIP_PLAN);
  CHECK_OK(cufftDestroy(plan));
  CHECK_ONLY_CALL(hipfftDestroy, HIP_PLAN);
  new_plan(HIP_PLAN);
  CHECK_NO_CALL(CUFFT_INVALID_PLAN, cufftExecC2C(plan, SIGNAL, SPECTRUM, CUFFT_FORWARD));
  CHECK_NO_CALL(CUFFT_INVALID_PLAN, cufftDestroy(plan));
}

TEST(a_failure_gives_no_plan) {
  cufftHandle plan = CUFFT_PLAN_NULL;
  hip.outputs[0] = HIP_PLAN;
  hip.next_status = HIPFFT_INVALID_SIZE;
  CHECK_RETURNS(CUFFT_INVALID_SIZE, cufftPlan1d(&plan, -1, CUFFT_C2C, 1));
  CHECK_EQUAL(plan, CUFFT_PLAN_NULL);
  CHECK_NO_CALL(CUFFT_INVALID_VALUE, cufftCreate(NULL));
}

TEST(numbers_that_wrap_around_skip_zero_and_live_plans) {
  cufftHandle live = new_plan(HIP_PLAN);
  hipshim_handles_made = (unsigned int)live - 1;
  CHECK(new_plan(HIP_PLAN + 16) != live);
  hipshim_handles_made = INT32_MAX;
  CHECK(new_plan(HIP_PLAN + 32) > 0);
}

TEST(translation_units_share_their_plans) {
  cufftHandle ours = new_plan(HIP_PLAN), theirs = 0;
  CHECK_OK(transform_elsewhere(ours, SIGNAL, SPECTRUM));
  CHECK_RECEIVED(plan, HIP_PLAN);
  hip.outputs[0] = HIP_PLAN + 16;
  CHECK_OK(create_elsewhere(&theirs));
  CHECK(theirs != ours);
  CHECK_OK(cufftDestroy(theirs));
  CHECK_RECEIVED(plan, HIP_PLAN + 16);
  CHECK_NO_CALL(CUFFT_INVALID_PLAN, transform_elsewhere(theirs, SIGNAL, SPECTRUM));
}

TEST(the_caller_reads_hips_descriptor_as_cudas) {
  cufftHandle plan = new_plan(HIP_PLAN);
  cudaLibXtDesc *descriptor = NULL;
#if hipfftVersionPatch >= 15
  static hipXtDesc parts = {.nGPUs = 2, .GPUs = {3, 5}, .data = {DATA_A, DATA_B}, .size = {64, 128}};
  static hipLibXtDesc whole = {.descriptor = &parts, .subFormat = HIPFFT_XT_FORMAT_INPLACE};
  hip.outputs[0] = (intptr_t)&whole;
  CHECK_OK(cufftXtMalloc(plan, &descriptor, CUFFT_XT_FORMAT_INPLACE));
  CHECK_ONLY_CALL(hipfftXtMalloc, HIP_PLAN, &descriptor, HIPFFT_XT_FORMAT_INPLACE);
  CHECK_EQUAL(descriptor->library, LIB_FORMAT_CUFFT);
  CHECK_EQUAL(descriptor->subFormat, CUFFT_XT_FORMAT_INPLACE);
  const cudaXtDesc *seen = descriptor->descriptor;
  CHECK(seen->nGPUs == 2 && seen->GPUs[1] == 5 && seen->data[1] == DATA_B && seen->size[1] == 128);
#else
  CHECK_NO_CALL(CUFFT_NOT_SUPPORTED, cufftXtMalloc(plan, &descriptor, CUFFT_XT_FORMAT_INPLACE));
#endif
}

TEST(the_version_is_the_presented_cudas) {
  int number = 0;
  CHECK_NO_CALL(CUFFT_SUCCESS, cufftGetVersion(&number));
  CHECK_EQUAL(number, CUFFT_VERSION);
  CHECK_NO_CALL(CUFFT_SUCCESS, cufftGetProperty(MINOR_VERSION, &number));
  CHECK_EQUAL(number, CUFFT_VER_MINOR);
  CHECK_NO_CALL(CUFFT_INVALID_TYPE, cufftGetProperty(NO_SUCH(libraryPropertyType), &number));
}
