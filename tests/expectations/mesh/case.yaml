cuda:
  - version: 1.0.0
    types:
      nvmeshResult: {enum: {NVMESH_OK: 0, NVMESH_UNSUPPORTED: 1, NVMESH_INVALID: 2, NVMESH_INTERNAL: 3}}
      nvmeshCell: {enum: {NVMESH_TRIANGLE: 0, NVMESH_QUAD: 1, NVMESH_HEXAGON: 2}}
    functions:
      - nvmeshResult nvmeshAdd(nvmeshCell cell, long count, int *corners)
      - nvmeshResult nvmeshClear(int *corners)
hip:
  - version: 1.0.0
    types:
      amResult: {enum: {AM_OK: 0, AM_NULL: 8, AM_BUSY: 9}}
      amCell: {enum: {AM_TRIANGLE: 3, AM_QUAD: 4}}
    functions:
      - amResult amAdd(amCell cell, int count, int *corners)
