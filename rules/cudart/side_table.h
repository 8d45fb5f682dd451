/* The simplest kind of state: one pointer for a handle. A solve's buffer and a layout's order are kept so, and users'
 * rules rely on that. */
struct hipshim_note {
  void *value;
};

/* False if memory is short. */
static inline int hipshim_remember(const void *handle, void *value) {
  const struct hipshim_note note = {value};
  return HIPSHIM_SET_STATE(hipshim_note, handle, &note);
}

static inline void *hipshim_recall(const void *handle) {
  struct hipshim_note note;
  return HIPSHIM_GET_STATE(hipshim_note, handle, &note) ? note.value : NULL;
}

/* Returns what was remembered, or NULL. */
static inline void *hipshim_forget(const void *handle) {
  struct hipshim_note note = {NULL};
  hipshim_take_state(&hipshim_states, handle, "hipshim_note", sizeof note, &note);
  return note.value;
}
