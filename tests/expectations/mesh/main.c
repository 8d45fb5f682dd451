#include <assert.h>
#include <nvmesh.h>

int main(void) {
  int corners = 0;
  assert(nvmeshAdd(NVMESH_TRIANGLE, 2, &corners) == NVMESH_OK && corners == 6);
  assert(nvmeshAdd(NVMESH_QUAD, 1, &corners) == NVMESH_OK && corners == 10);
  assert(nvmeshAdd(NVMESH_QUAD, 1, NULL) == NVMESH_INVALID);
  assert(nvmeshAdd(NVMESH_QUAD, 0, &corners) == NVMESH_INTERNAL);
  assert(nvmeshAdd(NVMESH_HEXAGON, 1, &corners) == NVMESH_UNSUPPORTED);
  assert(nvmeshAdd(NVMESH_QUAD, (1L << 32) + 1, &corners) == NVMESH_UNSUPPORTED);
  assert(nvmeshClear(&corners) == NVMESH_UNSUPPORTED && corners == 10);
  return 0;
}
