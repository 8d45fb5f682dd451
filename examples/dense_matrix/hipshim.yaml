outputs:
  - library: cusparse
    header: build/sparse.h
    source: build/sparse.c
    select_from: [dense.py]
    linkage: library

  # The same symbols for a machine with no ROCm, such as one that builds documentation.
  - library: cusparse
    header: build/stub.h
    source: build/stub.c
    select_from: [dense.py]
    linkage: library
    backend: stub
