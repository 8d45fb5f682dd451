/* The assertions that behaviour/check.h declares, and every behaviour test's main. */
#include "recorder.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int tests, failures;

void run_test(void (*test)(void)) {
  memset(&hip, 0, sizeof hip);
  tests++;
  test();
}

void check_equal(const char *file, int line, const char *what, intptr_t actual, intptr_t expected) {
  if (actual == expected) return;
  failures++;
  fprintf(stderr, "%s:%d: %s is %" PRIdPTR ", not %" PRIdPTR "\n", file, line, what, actual, expected);
}

void check_call(const char *file, int line, int index, const char *function, const intptr_t *arguments) {
  const struct call *call = &hip.calls[index];
  const char *called = index < hip.call_count ? call->function : "nothing";
  if (strcmp(called, function) != 0) {
    failures++;
    fprintf(stderr, "%s:%d: HIP received %s, not %s\n", file, line, called, function);
    return;
  }
  for (int i = 0; i < MAX_ARGUMENTS; i++) {
    char what[512];
    snprintf(what, sizeof what, "argument %d of %s(%s)", i + 1, function, call->parameters);
    check_equal(file, line, what, call->arguments[i], arguments[i]);
  }
}

intptr_t received(const char *parameter) {
  if (hip.call_count == 0) return INTPTR_MIN;
  const struct call *call = &hip.calls[hip.call_count - 1];
  const char *name = call->parameters;
  for (int i = 0; *name; i++) {
    size_t length = strcspn(name, ",");
    if (length == strlen(parameter) && memcmp(name, parameter, length) == 0) return call->arguments[i];
    name += length + strspn(name + length, ", ");
  }
  fprintf(stderr, "%s has no parameter %s\n", call->function, parameter);
  exit(1);
}

int main(void) { return tests == 0 || failures > 0; }
