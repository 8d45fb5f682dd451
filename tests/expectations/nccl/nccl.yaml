# Both vendors declare the same names, so the header only includes HIP's.
needs: [cudart]
prefixes: {own: nccl}
link: {cuda: nccl, hip: rccl, static: [nccl_static]}
cuda: {title: NCCL, include: [nccl.h], files: nccl.h, version: [NCCL_MAJOR, NCCL_MINOR, NCCL_PATCH]}
hip: {title: RCCL, include: [rccl/rccl.h], files: rccl/rccl.h, version: [NCCL_MAJOR, NCCL_MINOR, NCCL_PATCH]}
same_names: true
headers:
  nccl.h: {include: [cuda_runtime.h, cuda_fp16.h, rccl/rccl.h]}
