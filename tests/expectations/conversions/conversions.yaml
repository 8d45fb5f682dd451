# Each way in which an argument or a result converts.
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
  hints:
    - {match: CUX_ALG_FAST, default: CUX_ALG_ANY, reason: It only picks an algorithm.}
  functions:
    - {match: cuxGetCount, out: [count], reason: One integer on the host.}
    - {match: [cuxSetShape, cuxGetShape], single_structs: true, reason: One struct.}
