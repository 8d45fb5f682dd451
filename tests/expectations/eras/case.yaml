cuda:
  - version: 1.0.0
    types:
      cuxStatus: {enum: {CUX_OK: 0, CUX_NO: 1, CUX_BAD: 2}}
      cuxMode: {enum: {CUX_PLAIN: 0, CUX_FANCY: 1}}
    functions:
      - cuxStatus cuxAlways(cuxMode mode)
      - cuxStatus cuxUndated(void)
      - cuxStatus cuxDated(void)
      - cuxStatus cuxWidened(long n)
      - cuxStatus cuxFaulty(void)
      - cuxStatus cuxLate(cuxMode mode)
hip:
  - version: 1.0.0
    types:
      hipxStatus: {enum: {HIPX_OK: 0, HIPX_BAD: 5, HIPX_NO: 6}}
      hipxMode: {enum: {HIPX_PLAIN: 0}}
    functions:
      - hipxStatus hipxAlways(hipxMode mode)
      - hipxStatus hipxWidened(int n)
      - hipxStatus hipxFaulty(void)
  - version: 2.0.0
    types:
      hipxMode: {enum: {HIPX_PLAIN: 0, HIPX_FANCY: 7}}
    functions:
      - hipxStatus hipxUndated(void)
      - hipxStatus hipxDated(void)
      - hipxStatus hipxWidened(long n)
      - hipxStatus hipxLate(hipxMode mode)
