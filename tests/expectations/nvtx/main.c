#include <assert.h>
#include <nvToolsExt.h>

int main(void) {
  nvtxMarkA("mark");
  nvtxNameCategoryA(1, "unsupported");
  assert(strcmp(seen.text, "mark") == 0);
  assert(nvtxRangePushA("outer") == 0 && nvtxRangePushA("inner") == 1);
  assert(strcmp(seen.text, "inner") == 0 && nvtxRangePop() == 1);
  nvtxRangeEnd(nvtxRangeStartA("range"));
  assert(seen.stopped == 1UL << 40);
  return 0;
}
