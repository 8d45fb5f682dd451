# Each reason for refusing a function. The rest are in eras (versions), fitted (a stub) and nvtx (no status).
needs: [cudart]
link: {cuda: cux, hip: hipx}
cuda: {title: cuX, include: [cux.h], files: cux.h, version: [CUX_MAJOR, CUX_MINOR, '0']}
hip: {title: hipX, include: [hipx.h], files: hipx.h, version: [HIPX_MAJOR, HIPX_MINOR, '0']}
headers: {cux.h: {}}
status: {type: cuxStatus, success: CUX_OK, unsupported: CUX_NO, invalid: CUX_BAD, unknown: CUX_BAD}
rules:
  names:
    - {cuda: cux*, hip: hipx$1, reason: HIP's convention.}
    - {cuda: CUX_*, hip: HIPX_$1, reason: HIP's convention.}
  functions:
    - {match: cuxRuled, unsupported: true, reason: It rounds otherwise.}
    - {match: cuxNeedy, body: 'return cuxNoTwin();', uses: [cuxNoTwin], reason: Another name for it.}
    - match: cuxPayload
      payload: {key: key, data: data, size: size, types: {CUX_KEY_MODE: cuxMode}}
      reason: The data is a mode.
