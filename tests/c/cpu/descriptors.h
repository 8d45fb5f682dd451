/* What the stand-in's hipSPARSE descriptors point to. */
#pragma once

#include "cpu.h"

struct sparse_matrix {
  enum element type;
  int rows;
  struct dense values;
  hipsparseFillMode_t fill;
  hipsparseDiagType_t diagonal;
};

/* A vector is one with a single column. */
struct dense_matrix {
  struct layout layout;
  void *values;
};
