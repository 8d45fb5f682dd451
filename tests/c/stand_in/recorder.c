#include "recorder.h"

#include <assert.h>

struct recorder hip;

int record(struct call call) {
  assert(hip.call_count < MAX_CALLS);
  hip.calls[hip.call_count++] = call;
  int status = hip.next_status;
  hip.next_status = 0;
  return status;
}
