# No name starts with `cu` or `hip`, nor with the library's own.
needs: [cudart]
prefixes: {own: nvmesh}
link: {cuda: nvmesh, hip: amesh}
cuda: {title: nvMesh, include: [nvmesh.h], files: nvmesh.h, version: [NVMESH_MAJOR, '0', '0']}
hip: {title: AMesh, include: [amesh.h], files: amesh.h, version: [AMESH_MAJOR, '0', '0']}
headers: {nvmesh.h: {}}
status:
  type: nvmeshResult
  success: NVMESH_OK
  unsupported: NVMESH_UNSUPPORTED
  invalid: NVMESH_INVALID
  unknown: NVMESH_INTERNAL
  from_hip: {AM_NULL: NVMESH_INVALID}
rules:
  names:
    - {cuda: nvmesh*, hip: am$1, reason: AMD's convention.}
    - {cuda: NVMESH_*, hip: AM_$1, reason: AMD's convention.}
