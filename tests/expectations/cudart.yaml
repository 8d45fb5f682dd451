link: {cuda: cudart, hip: amdhip64}
cuda: {title: CUDA, include: [cuda_runtime_api.h], files: cuda_runtime_api.h, version: ['0', '0', '0']}
hip: {title: HIP, include: [hip/hip_version.h], files: hip/*, version: [HIP_VERSION_MAJOR, HIP_VERSION_MINOR, '0']}
headers: {cuda_runtime_api.h: {}}
