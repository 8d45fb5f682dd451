#include <stdlib.h>

/* A stream callback of the runtime or of the driver, with the stream as its caller named it. */
struct hipshim_callback {
  void (*function)(void);
  void *stream, *data;
};

/* NULL if memory is short. */
static inline struct hipshim_callback *hipshim_new_callback(void (*function)(void), void *stream, void *data) {
  const struct hipshim_callback callback = {function, stream, data};
  struct hipshim_callback *closure = (struct hipshim_callback *)malloc(sizeof callback);
  if (closure) *closure = callback;
  return closure;
}

/* Defines the function that HIP calls once, with its own stream and status. */
#define HIPSHIM_TRAMPOLINE(name, callback_type, stream_type, from_hip)                                 \
  static inline void name(hipStream_t stream, hipError_t status, void *closure) {                      \
    const struct hipshim_callback callback = *(struct hipshim_callback *)closure;                      \
    free(closure);                                                                                     \
    ((callback_type)callback.function)((stream_type)callback.stream, from_hip(status), callback.data); \
  }
