#include <cusparse.h>

struct count {
  int value;
};

int count_elsewhere(const void *handle) { return HIPSHIM_FIND_STATE(count, handle)->value; }
