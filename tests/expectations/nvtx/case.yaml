# The last function of each side is made up: no status could report a number that does not fit.
cuda:
  - version: 2.0.0
    types:
      nvtxRangeId_t: {alias: uint64_t}
    functions:
      - void nvtxMarkA(const char *text)
      - int nvtxRangePushA(const char *text)
      - int nvtxRangePop(void)
      - nvtxRangeId_t nvtxRangeStartA(const char *text)
      - void nvtxRangeEnd(nvtxRangeId_t id)
      - void nvtxNameCategoryA(uint32_t category, const char *text)
      - void nvtxSetLimit(long limit)
hip:
  - version: 4.1.0
    types:
      roctx_range_id_t: {alias: uint64_t}
    functions:
      - void roctxMarkA(const char *text)
      - int roctxRangePushA(const char *text)
      - int roctxRangePop(void)
      - roctx_range_id_t roctxRangeStartA(const char *text)
      - void roctxRangeStop(roctx_range_id_t id)
      - void roctxSetLimit(int limit)
