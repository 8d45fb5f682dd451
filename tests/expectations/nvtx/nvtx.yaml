# Its functions return nothing or a number, so there is no `status`.
needs: [cudart]
prefixes: {own: nvtx}
link: {cuda: nvToolsExt, hip: roctx64}

cuda:
  title: NVTX
  include: [nvToolsExt.h]
  files: nvToolsExt.h
  version: [NVTX_VERSION, '0', '0']

hip:
  title: ROCTX
  include: [roctracer/roctx.h]
  files: roctracer/roctx.h
  version: [ROCTX_VERSION_MAJOR, ROCTX_VERSION_MINOR, '0']

headers:
  nvToolsExt.h: {}

rules:
  names:
    - {cuda: nvtx*, hip: roctx$1, reason: AMD's convention.}
    - {cuda: nvtxRangeEnd, hip: roctxRangeStop, reason: AMD's spelling.}
