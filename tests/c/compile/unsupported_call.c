#include <cusparse.h>

/* hipSPARSE has no logger. */
cusparseStatus_t silence(void) { return cusparseLoggerForceDisable(); }
