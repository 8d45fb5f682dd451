/* The stand-in's memory: the calls that HIP received, and how it is to answer. */
#pragma once

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

enum { MAX_ARGUMENTS = 24, MAX_CALLS = 8, MAX_OUTPUTS = 4 };

struct call {
  const char *function;
  const char *parameters; /* Their names, with commas between. */
  intptr_t arguments[MAX_ARGUMENTS];
};

extern struct recorder {
  struct call calls[MAX_CALLS];
  int call_count;
  int next_status;               /* Returned by the next call only; later ones succeed. */
  intptr_t outputs[MAX_OUTPUTS]; /* Written through a call's out-parameters, in order, even when it fails. */
} hip;

/* Returns the status to answer with. */
int record(struct call call);

#ifdef __cplusplus
}
#endif

/* An initializer of MAX_ARGUMENTS words from fewer integers, enums and pointers. */
#define WORDS(...) WORDS_PADDED(__VA_ARGS__, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
#define WORDS_PADDED(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, ...) \
  {SIX(a, b, c, d, e, f), SIX(g, h, i, j, k, l), SIX(m, n, o, p, q, r), SIX(s, t, u, v, w, x)}
#define SIX(a, b, c, d, e, f) (intptr_t)(a), (intptr_t)(b), (intptr_t)(c), (intptr_t)(d), (intptr_t)(e), (intptr_t)(f)

#define RECORD(...) record((struct call){__func__, #__VA_ARGS__, WORDS(__VA_ARGS__)})
#define OUTPUT(index, pointer) ((pointer) ? (void)(*(pointer) = (__typeof__(*(pointer)))hip.outputs[index]) : (void)0)
