/* What the stand-in for hipSOLVER shares with its tests. */
#pragma once

#include <hipsolver/hipsolver.h>

#define HIPSOLVER_SINCE(major, minor) (hipsolverVersionMajor * 100 + hipsolverVersionMinor >= (major) * 100 + (minor))

/* What every function needs. It is a multiple of no element's size. */
enum { WORKSPACE_BYTES = 1001 };

/* Options and states of iterations that have been created and not destroyed. */
extern int live_solver_objects;
