cuda: &both
  - version: 2.0.0
    types:
      ncclResult_t: {enum: {ncclSuccess: 0}}
    functions:
      - ncclResult_t ncclGetVersion(int *version)
hip: *both
