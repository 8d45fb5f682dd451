/* The element of each precision, by the letter in a function's name. */
typedef float hipshim_element_S;
typedef double hipshim_element_D;
typedef cuComplex hipshim_element_C;
typedef cuDoubleComplex hipshim_element_Z;

static inline int hipshim_elements_holding(int bytes, int element_size) {
  return bytes / element_size + (bytes % element_size > 0);
}

/* A workspace may be larger than an int can say. It is enough to offer a part of it. */
static inline int hipshim_bytes_offered(int elements, int element_size) {
  int bytes;
  if (!__builtin_mul_overflow(elements, element_size, &bytes)) return bytes;
  return elements < 0 ? elements : INT32_MAX;
}
