/* HIP's pointer for each handle that is an int in CUDA. Needs side_table.h. */
#define HIPSHIM_HAS_NUMBERED_HANDLES
extern unsigned int hipshim_handles_made;
__attribute__((__weak__, __visibility__("default"))) unsigned int hipshim_handles_made = 0;

/* No object's address, and no key of hipshim_new_key. */
static inline const void *hipshim_handle_key(int number) { return (const void *)((uintptr_t)number * 16 + 3); }

/* NULL if the number is not in use. */
static inline void *hipshim_find_handle(int number) { return hipshim_recall(hipshim_handle_key(number)); }

/* Likewise, and frees the number: of two threads that destroy one handle, only one gets it. */
static inline void *hipshim_take_handle(int number) { return hipshim_forget(hipshim_handle_key(number)); }

/* False if memory is short. Numbers are positive, and return only after 2^31 others, so that a stale one is unknown. */
static inline int hipshim_new_handle(void *handle, int *out) {
  int number;
  do {
    number = (int)(__atomic_add_fetch(&hipshim_handles_made, 1, __ATOMIC_RELAXED) & INT32_MAX);
  } while (!number || hipshim_find_handle(number));
  if (!hipshim_remember(hipshim_handle_key(number), handle)) return 0;
  *out = number;
  return 1;
}
