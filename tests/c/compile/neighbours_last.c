#include "shims.c"

#include "neighbours.h"
