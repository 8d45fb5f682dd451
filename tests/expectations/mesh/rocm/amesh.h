#define AMESH_MAJOR 1

typedef enum { AM_OK = 0, AM_NULL = 8, AM_BUSY = 9 } amResult;
typedef enum { AM_TRIANGLE = 3, AM_QUAD = 4 } amCell;

static inline amResult amAdd(amCell cell, int count, int *corners) {
  if (!corners) return AM_NULL;
  if (count == 0) return AM_BUSY;
  *corners += (int)cell * count;
  return AM_OK;
}
