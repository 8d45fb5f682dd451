/* Keeps what it is given, for main.c to read. */
#include <stdint.h>

#define ROCTX_VERSION_MAJOR 4
#define ROCTX_VERSION_MINOR 1

static struct { const char *text; int depth; uint64_t stopped; } seen;

static inline void roctxMarkA(const char *text) { seen.text = text; }
static inline int roctxRangePushA(const char *text) { return seen.text = text, seen.depth++; }
static inline int roctxRangePop(void) { return --seen.depth; }
static inline uint64_t roctxRangeStartA(const char *text) { return seen.text = text, 1UL << 40; }
static inline void roctxRangeStop(uint64_t id) { seen.stopped = id; }
