#include <stdlib.h>

/* What adapters keep about a handle or descriptor. Each kind of state is a struct, and goes by its tag. A handle has at
 * most one of each kind, and all threads and translation units see the same. Its fields have no lock: where CUDA lets
 * several threads use the handle at once, use atomics, or HIPSHIM_SET_STATE and HIPSHIM_GET_STATE. */

/* A pointer to the state, which starts as zeros; NULL if memory is short. `release` is NULL, or a function
 * `void release(void *state)` that frees what the state owns. */
#define HIPSHIM_STATE(tag, handle, release) \
  ((struct tag *)hipshim_make_state(&hipshim_states, handle, #tag, sizeof(struct tag), release, NULL))

/* A pointer to the state; NULL if there is none. */
#define HIPSHIM_FIND_STATE(tag, handle) \
  ((struct tag *)hipshim_find_state(&hipshim_states, handle, #tag, sizeof(struct tag), NULL))

/* These copy a whole state that owns nothing, in one step. False if memory is short, or if there is none. */
#define HIPSHIM_SET_STATE(tag, handle, from) \
  (hipshim_make_state(&hipshim_states, handle, #tag, sizeof(struct tag), NULL, 1 ? (from) : (struct tag *)0) != NULL)
#define HIPSHIM_GET_STATE(tag, handle, to) \
  (hipshim_find_state(&hipshim_states, handle, #tag, sizeof(struct tag), 1 ? (to) : (struct tag *)0) != NULL)

/* The state follows it in memory, and then the name of its kind: a library that made it may be unloaded. */
struct __attribute__((__aligned__(16))) hipshim_state_header {
  struct hipshim_state_header *next;
  const void *handle;
  size_t size;
  void (*release)(void *state);
};
struct hipshim_state_table {
  struct hipshim_state_header *buckets[64];
  char busy;
};

/* Weak, so that a program has one table. */
extern struct hipshim_state_table hipshim_states;
__attribute__((__weak__, __visibility__("default"))) struct hipshim_state_table hipshim_states = {{NULL}, 0};

/* Returns the first link of the list with the states of `handle`. */
static inline struct hipshim_state_header **hipshim_lock_states(struct hipshim_state_table *table, const void *handle) {
  while (__atomic_test_and_set(&table->busy, __ATOMIC_ACQUIRE)) {}
  return &table->buckets[(uint64_t)(uintptr_t)handle * 0x9e3779b97f4a7c15u >> 58];
}

static inline void hipshim_unlock_states(struct hipshim_state_table *table) { __atomic_clear(&table->busy, __ATOMIC_RELEASE); }

/* Locks the table. Returns the link to the state, or else the empty link where it belongs. */
static inline struct hipshim_state_header **hipshim_lock_state(struct hipshim_state_table *table, const void *handle,
                                                               const char *kind, size_t size) {
  struct hipshim_state_header **link = hipshim_lock_states(table, handle);
  while (*link && ((*link)->handle != handle || (*link)->size != size || strcmp((const char *)(*link + 1) + size, kind))) {
    link = &(*link)->next;
  }
  return link;
}

static inline void *hipshim_make_state(struct hipshim_state_table *table, const void *handle, const char *kind, size_t size,
                                       void (*release)(void *state), const void *value) {
  struct hipshim_state_header **link = hipshim_lock_state(table, handle, kind, size), *header = *link;
  if (!header && (header = (struct hipshim_state_header *)calloc(1, sizeof *header + size + strlen(kind) + 1))) {
    header->handle = handle;
    header->size = size;
    memcpy((char *)(header + 1) + size, kind, strlen(kind));
    *link = header;
  }
  if (header && release) header->release = release;
  if (header && value) memcpy((void *)(header + 1), value, size);
  hipshim_unlock_states(table);
  return header ? header + 1 : NULL;
}

static inline void *hipshim_find_state(struct hipshim_state_table *table, const void *handle, const char *kind, size_t size,
                                       void *copy) {
  struct hipshim_state_header *header = *hipshim_lock_state(table, handle, kind, size);
  if (header && copy) memcpy(copy, header + 1, size);
  hipshim_unlock_states(table);
  return header ? header + 1 : NULL;
}

/* Moves a state to `value`, if there is one. Of two threads, only one gets it. */
static inline void hipshim_take_state(struct hipshim_state_table *table, const void *handle, const char *kind, size_t size,
                                      void *value) {
  struct hipshim_state_header **link = hipshim_lock_state(table, handle, kind, size), *header = *link;
  if (header) *link = header->next;
  hipshim_unlock_states(table);
  if (header) memcpy(value, header + 1, size);
  free(header);
}

/* Frees the handle's states of every kind, the newest first. Call it before HIP destroys the handle: after that, another
 * thread's new one may have its address. */
static inline void hipshim_drop_states(const void *handle) {
  struct hipshim_state_header *dropped = NULL;
  for (struct hipshim_state_header **link = hipshim_lock_states(&hipshim_states, handle), *header; (header = *link);) {
    if (header->handle == handle) {
      *link = header->next;
      header->next = dropped;
      dropped = header;
    } else {
      link = &header->next;
    }
  }
  /* A state may own a handle that has states itself. */
  hipshim_unlock_states(&hipshim_states);
  while (dropped) {
    struct hipshim_state_header *next = dropped->next;
    if (dropped->release) dropped->release(dropped + 1);
    free(dropped);
    dropped = next;
  }
}

/* A handle to keep state under, where HIP makes none. It is new, and no object's: those lie at even addresses. */
extern uintptr_t hipshim_keys_made;
__attribute__((__weak__, __visibility__("default"))) uintptr_t hipshim_keys_made = 0;
static inline void *hipshim_new_key(void) {
  return (void *)(__atomic_add_fetch(&hipshim_keys_made, 16, __ATOMIC_RELAXED) | 1);
}
