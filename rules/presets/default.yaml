# `hipshim generate` reads this file. Paths are relative to it, and flags override it.

# Headers with CUDA's file names go in `include/` under this directory.
out: generated

# The default is every library.
# libraries: [cusparse, cublas]

# The CUDA release to present: a version, or the path of an installation. The default is the newest.
# cuda: 12.9

# ROCm installations to read besides the built-in releases.
# rocm: [/opt/rocm]

# Your own rules go before the built-in ones.
# rules:
#   cublas:
#     functions:
#       - {match: cublasSetWorkspace_v2, unsupported: true, reason: We let hipBLAS manage its memory.}

# For a binding library: headers that hold only what it uses. Drop `out` to write only these.
# outputs:
#   - library: cusparse
#     header: src/sparse_shim.h
#     select_from: [src/*.c]
#     linkage: export
