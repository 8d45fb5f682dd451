# A host that uses every key for its own world.
outputs:
  - library: cublas
    header: blas.h
    select: [cublasCreate, cublasSgemm, cublasSetStream]
    plain_names: true
    statuses: hip
    include: [host_types.h, <limits.h>]
    prologue: enum { FROM_PROLOGUE = HOST_NUMBER };
    defined_types: [cublasHandle_t, cublasOperation_t]
    compile_flags: [-DHOST_FLAG]
    macros: {CUBLAS_VERSION: 7, HOST_BITS: CHAR_BIT}
    functions:
      hostOpen: {like: cublasCreate}
      hostGemm: {like: cublasGemmEx, overload: true}
      hostTwice: {declaration: int hostTwice(int x), body: return 2 * x;}

  - library: cusparse
    header: sparse.h
    select: [cusparseSpSM_solve, cusparse*Descr_t]
    hip_signatures: [cusparseSpSM_solve]

rules:
  cublas:
    functions:
      - {match: cublasSetStream_v2, unsupported: true, reason: The host has one stream.}
