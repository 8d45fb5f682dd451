#include "neighbours.h"

#include "shims.c"
