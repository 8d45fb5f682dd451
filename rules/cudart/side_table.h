#include <stdlib.h>

/* What adapters remember about a handle or descriptor. Weak, so that a program has one table. */
struct hipshim_note {
  struct hipshim_note *next;
  const void *key;
  void *value;
};
struct hipshim_side_table {
  struct hipshim_note *buckets[64];
  char busy;
};
extern struct hipshim_side_table hipshim_notes;
__attribute__((__weak__, __visibility__("default"))) struct hipshim_side_table hipshim_notes = {{NULL}, 0};

/* Locks the table. Returns the link to the note on `key`, or else the empty link where it belongs. */
static inline struct hipshim_note **hipshim_lock_note(const void *key) {
  struct hipshim_note **link = &hipshim_notes.buckets[(uintptr_t)key / 16 % 64];
  while (__atomic_test_and_set(&hipshim_notes.busy, __ATOMIC_ACQUIRE)) {}
  while (*link && (*link)->key != key) link = &(*link)->next;
  return link;
}

static inline void hipshim_unlock_notes(void) { __atomic_clear(&hipshim_notes.busy, __ATOMIC_RELEASE); }

/* False if memory is short. */
static inline int hipshim_remember(const void *key, void *value) {
  struct hipshim_note **link = hipshim_lock_note(key);
  if (!*link) *link = (struct hipshim_note *)calloc(1, sizeof **link);
  struct hipshim_note *note = *link;
  if (note) {
    note->key = key;
    note->value = value;
  }
  hipshim_unlock_notes();
  return note != NULL;
}

static inline void *hipshim_recall(const void *key) {
  struct hipshim_note *note = *hipshim_lock_note(key);
  void *value = note ? note->value : NULL;
  hipshim_unlock_notes();
  return value;
}

/* Returns what was remembered, or NULL. */
static inline void *hipshim_forget(const void *key) {
  struct hipshim_note **link = hipshim_lock_note(key), *note = *link;
  if (note) *link = note->next;
  hipshim_unlock_notes();
  void *value = note ? note->value : NULL;
  free(note);
  return value;
}

/* A key that is no real object's and was never handed out: real objects lie at even addresses. */
extern uintptr_t hipshim_keys_made;
__attribute__((__weak__, __visibility__("default"))) uintptr_t hipshim_keys_made = 0;
static inline void *hipshim_new_key(void) {
  return (void *)(__atomic_add_fetch(&hipshim_keys_made, 16, __ATOMIC_RELAXED) | 1);
}
