/* The state that adapters attach to a handle. */
#include <cufft.h>
#include <pthread.h>

#include "check.h"

struct count {
  int value;
};
struct same_size {
  int value;
};
struct owner {
  const void *inner;
  long double aligned;
};

int count_elsewhere(const void *handle);

static char handles[1000];
static int releases;

static void release_owner(void *state) {
  hipshim_drop_states(((struct owner *)state)->inner);
  releases++;
}

TEST(each_handle_has_its_own_state_of_each_kind) {
  for (int i = 0; i < 1000; i++) {
    CHECK_EQUAL(HIPSHIM_FIND_STATE(count, &handles[i]), NULL);
    CHECK_EQUAL(HIPSHIM_STATE(count, &handles[i], NULL)->value, 0);
    HIPSHIM_STATE(count, &handles[i], NULL)->value = i;
    const struct same_size negated = {-i};
    CHECK_EQUAL(HIPSHIM_SET_STATE(same_size, &handles[i], &negated), 1);
  }
  for (int i = 0; i < 1000; i++) {
    struct same_size negated = {1};
    CHECK_EQUAL(HIPSHIM_GET_STATE(same_size, &handles[i], &negated), 1);
    CHECK_EQUAL(negated.value, -i);
    CHECK_EQUAL(count_elsewhere(&handles[i]), i);
    hipshim_drop_states(&handles[i]);
    CHECK_EQUAL(HIPSHIM_FIND_STATE(count, &handles[i]), NULL);
    CHECK_EQUAL(HIPSHIM_GET_STATE(same_size, &handles[i], &negated), 0);
  }
}

TEST(a_state_is_released_once_and_may_own_a_handle_with_states) {
  HIPSHIM_STATE(owner, &handles[0], release_owner)->inner = &handles[1];
  HIPSHIM_STATE(owner, &handles[1], release_owner)->aligned = 1;
  hipshim_drop_states(&handles[0]);
  hipshim_drop_states(&handles[0]);
  CHECK_EQUAL(releases, 2);
  CHECK_EQUAL(HIPSHIM_FIND_STATE(owner, &handles[1]), NULL);
}

TEST(destroying_a_descriptor_drops_every_kind) {
  cusparseSpSMDescr_t descriptor = NULL;
  hip.outputs[0] = 0x5000;
  CHECK_OK(cusparseSpSM_createDescr(&descriptor));
  HIPSHIM_STATE(count, descriptor, NULL)->value = 1;
  CHECK_OK(cusparseSpSM_destroyDescr(descriptor));
  CHECK_EQUAL(HIPSHIM_FIND_STATE(count, descriptor), NULL);
}

TEST(a_plans_number_is_no_other_handle) {
  cufftHandle plan = 0;
  CHECK_EQUAL(hipshim_new_handle(handles, &plan), 1);
  hipshim_drop_states((const void *)(intptr_t)plan);
  CHECK_EQUAL(hipshim_take_handle(plan), handles);
}

enum { THREADS = 4, ROUNDS = 2000 };

static void *count_up(void *own_handle) {
  for (int round = 0; round < ROUNDS; round++) {
    __atomic_add_fetch(&HIPSHIM_STATE(count, &handles[round % 100], NULL)->value, 1, __ATOMIC_RELAXED);
    if (HIPSHIM_STATE(count, own_handle, NULL)->value++) return own_handle;
    hipshim_drop_states(own_handle);
  }
  return NULL;
}

TEST(threads_that_ask_at_once_get_one_state) {
  pthread_t threads[THREADS];
  for (int i = 0; i < THREADS; i++) pthread_create(&threads[i], NULL, count_up, &handles[500 + i]);
  for (int i = 0; i < THREADS; i++) {
    void *stale = NULL;
    pthread_join(threads[i], &stale);
    CHECK_EQUAL(stale, NULL);
  }
  for (int i = 0; i < 100; i++) {
    CHECK_EQUAL(count_elsewhere(&handles[i]), THREADS * ROUNDS / 100);
    hipshim_drop_states(&handles[i]);
  }
}
