cuda:
  - version: 1.0.0
    types:
      cuxStatus: {enum: {CUX_OK: 0, CUX_NO: 1, CUX_BAD: 2}}
      cuxSide: {enum: {CUX_LEFT: 0, CUX_RIGHT: 1, CUX_BOTH: 2}}
      cuxAlg: {enum: {CUX_ALG_ANY: 0, CUX_ALG_FAST: 1}}
      cuxPoint:
        record:
          size: 8
          align: 4
          fields:
            - {name: x, type: float, bit_offset: 0}
            - {name: y, type: float, bit_offset: 32}
      cuxShape:
        record:
          size: 16
          align: 8
          fields:
            - {name: rows, type: long, bit_offset: 0}
            - {name: side, type: cuxSide, bit_offset: 64}
    functions:
      - cuxStatus cuxScale(int n, float factor, float *x)
      - cuxStatus cuxSetSide(cuxSide side, cuxAlg alg)
      - cuxStatus cuxGetSide(cuxSide *side)
      - cuxSide cuxDefaultSide(void)
      - cuxStatus cuxResize(long n)
      - cuxStatus cuxGetCount(int *count)
      - cuxStatus cuxMove(cuxPoint by, const cuxPoint *points)
      - cuxStatus cuxSetShape(const cuxShape *shape)
      - cuxStatus cuxGetShape(cuxShape *shape)
hip:
  - version: 1.0.0
    types:
      hipxStatus: {enum: {HIPX_OK: 0, HIPX_BAD: 5, HIPX_NO: 6}}
      hipxSide: {enum: {HIPX_RIGHT: 10, HIPX_LEFT: 11}}
      hipxAlg: {enum: {HIPX_ALG_ANY: 3}}
      hipxPoint:
        record:
          size: 8
          align: 4
          fields:
            - {name: x, type: float, bit_offset: 0}
            - {name: y, type: float, bit_offset: 32}
      hipxShape:
        record:
          size: 8
          align: 4
          fields:
            - {name: side, type: hipxSide, bit_offset: 0}
            - {name: rows, type: int, bit_offset: 32}
    functions:
      - hipxStatus hipxScale(long n, double factor, float *x)
      - hipxStatus hipxSetSide(hipxSide side, hipxAlg alg)
      - hipxStatus hipxGetSide(hipxSide *side)
      - hipxSide hipxDefaultSide(void)
      - hipxStatus hipxResize(int n)
      - hipxStatus hipxGetCount(long *count)
      - hipxStatus hipxMove(hipxPoint by, const hipxPoint *points)
      - hipxStatus hipxSetShape(const hipxShape *shape)
      - hipxStatus hipxGetShape(hipxShape *shape)
