cuda:
  - version: 1.0.0
    types:
      cuxStatus: {enum: {CUX_OK: 0, CUX_NO: 1, CUX_BAD: 2}}
    functions:
      - cuxStatus cuxAdd(int n)
      - cuxStatus cuxLeftOut(void)
      - const char *cuxGetName(cuxStatus status)
hip:
  - version: 1.0.0
    types:
      hipxStatus: {enum: {HIPX_OK: 0, HIPX_BAD: 5, HIPX_NO: 6}}
    functions:
      - hipxStatus hipxAdd(int n)
      - hipxStatus hipxLeftOut(void)
outputs:
  - {library: fitted, header: exported.h, select: cuxAdd, linkage: export, statuses: hip, functions: {add: {like: cuxAdd}}}
  - {library: fitted, header: stub.h, exclude: cuxLeftOut, backend: stub}
