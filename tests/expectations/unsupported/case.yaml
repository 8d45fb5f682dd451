cuda:
  - version: 1.0.0
    types:
      cuxStatus: {enum: {CUX_OK: 0, CUX_NO: 1, CUX_BAD: 2}}
      cuxMode: {enum: {CUX_PLAIN: 0}}
      cuxKey: {enum: {CUX_KEY_MODE: 0}}
      cuxSize:
        record:
          size: 8
          align: 8
          fields:
            - {name: n, type: long, bit_offset: 0}
    functions:
      - cuxStatus cuxRuled(void)
      - cuxStatus cuxNoTwin(void)
      - cuxStatus cuxNeedy(void)
      - cuxStatus cuxCount(int a)
      - cuxStatus cuxParameter(double x)
      - cuxStatus cuxConst(const float *x)
      - cuxStatus cuxOut(int *n)
      - cuxStatus cuxStructs(const cuxSize *sizes)
      - cuxStatus cuxPayload(cuxKey key, const void *data, size_t size)
      - double cuxResult(void)
      - void cuxNoStatus(cuxKey *key)
hip:
  - version: 1.0.0
    types:
      hipxStatus: {enum: {HIPX_OK: 0, HIPX_BAD: 5, HIPX_NO: 6}}
      hipxKey: {enum: {HIPX_KEY_MODE: 0}}
      hipxSize:
        record:
          size: 4
          align: 4
          fields:
            - {name: n, type: int, bit_offset: 0}
    functions:
      - hipxStatus hipxRuled(void)
      - hipxStatus hipxCount(int a, int b)
      - hipxStatus hipxParameter(float x)
      - hipxStatus hipxConst(float *x)
      - hipxStatus hipxOut(long *n)
      - hipxStatus hipxStructs(const hipxSize *sizes)
      - hipxStatus hipxPayload(hipxKey key, const void *data, size_t size)
      - float hipxResult(void)
      - void hipxNoStatus(hipxKey *key)
