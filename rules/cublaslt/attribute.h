/* Whether an attribute's value is this enumerator. */
static inline int hipshim_attribute_is(int enumerator, const void *value, size_t size) {
  return value && size == sizeof enumerator && !memcmp(value, &enumerator, sizeof enumerator);
}
