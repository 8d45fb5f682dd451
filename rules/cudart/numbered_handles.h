/* HIP's pointer for each handle that is an int in CUDA. Numbers are no addresses, so they have a table of their own. */
#define HIPSHIM_HAS_NUMBERED_HANDLES
extern struct hipshim_state_table hipshim_numbered;
__attribute__((__weak__, __visibility__("default"))) struct hipshim_state_table hipshim_numbered = {{NULL}, 0};
extern unsigned int hipshim_handles_made;
__attribute__((__weak__, __visibility__("default"))) unsigned int hipshim_handles_made = 0;

/* NULL if the number is not in use. */
static inline void *hipshim_find_handle(int number) {
  void *handle = NULL;
  hipshim_find_state(&hipshim_numbered, (const void *)(intptr_t)number, "", sizeof handle, &handle);
  return handle;
}

/* Likewise, and frees the number: of two threads that destroy one handle, only one gets it. */
static inline void *hipshim_take_handle(int number) {
  void *handle = NULL;
  hipshim_take_state(&hipshim_numbered, (const void *)(intptr_t)number, "", sizeof handle, &handle);
  return handle;
}

/* False if memory is short. Numbers are positive, and return only after 2^31 others, so that a stale one is unknown. */
static inline int hipshim_new_handle(void *handle, int *out) {
  int number;
  do {
    number = (int)(__atomic_add_fetch(&hipshim_handles_made, 1, __ATOMIC_RELAXED) & INT32_MAX);
  } while (!number || hipshim_find_handle(number));
  if (!hipshim_make_state(&hipshim_numbered, (const void *)(intptr_t)number, "", sizeof handle, NULL, &handle)) return 0;
  *out = number;
  return 1;
}
