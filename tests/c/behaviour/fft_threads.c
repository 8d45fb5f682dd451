/* The recorder serves one thread, so this program has a hipFFT of its own: a plan's size is its address. */
#include <cufft.h>
#include <pthread.h>

enum { THREADS = 4, PLANS = 2000 };

static uintptr_t plans_made, plans_destroyed;
static _Thread_local uintptr_t latest_plan;

hipfftResult hipfftCreate(hipfftHandle *plan) {
  latest_plan = __atomic_add_fetch(&plans_made, 1, __ATOMIC_RELAXED);
  *plan = (hipfftHandle)latest_plan;
  return HIPFFT_SUCCESS;
}

hipfftResult hipfftGetSize(hipfftHandle plan, size_t *size) {
  *size = (uintptr_t)plan;
  return HIPFFT_SUCCESS;
}

hipfftResult hipfftDestroy(hipfftHandle plan) {
  __atomic_add_fetch(&plans_destroyed, plan != NULL, __ATOMIC_RELAXED);
  return HIPFFT_SUCCESS;
}

static cufftHandle plans[THREADS][PLANS];
static int faults;

static void *create_and_use(void *row) {
  cufftHandle *own = row;
  for (int i = 0; i < PLANS; i++) {
    size_t size = 0;
    if (cufftCreate(&own[i]) || cufftGetSize(own[i], &size) || size != latest_plan)
      __atomic_add_fetch(&faults, 1, __ATOMIC_RELAXED);
  }
  return NULL;
}

/* Every thread tries every plan, and HIP must see each once. */
static void *destroy_all(void *unused) {
  for (int i = 0; i < THREADS * PLANS; i++) cufftDestroy(plans[i % THREADS][i / THREADS]);
  return unused;
}

static void in_threads(void *(*work)(void *)) {
  pthread_t threads[THREADS];
  for (int i = 0; i < THREADS; i++)
    if (pthread_create(&threads[i], NULL, work, plans[i])) exit(2);
  for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
}

int main(void) {
  in_threads(create_and_use);
  in_threads(destroy_all);
  return faults || plans_destroyed != THREADS * PLANS;
}
