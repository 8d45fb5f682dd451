# Where `hipshim sync` finds headers. It tries a vendor's sources in this order.
# In each list the runtime's package is first. A release must have that one, and may lack any other.
amd:
  vendor: rocm
  site: https://repo.radeon.com/rocm/apt
  index: {layout: apt-per-release, suites: [noble, jammy, focal, ubuntu, xenial]}
  packages: [hip-dev, hip-base, hipsparse-dev, hipblas-dev, hipblas-common-dev, hipblaslt-dev, hipsolver-dev,
    hipfft-dev, hiprand-dev, rocrand-dev, rocblas-dev, rocsolver-dev]

amd-core:
  vendor: rocm
  site: https://stable.repo.amd.com/rocm/core/packages/ubuntu2404
  index: {layout: apt-versioned-names, suite: stable}
  packages: [amdrocm-runtime-dev, amdrocm-sparse-dev, amdrocm-blas-dev, amdrocm-hipblas-common-dev,
    amdrocm-solver-dev, amdrocm-fft-dev, amdrocm-rand-dev]

debian:
  vendor: rocm
  index:
    layout: debian
    # Experimental holds a package only while it is ahead of sid.
    suites: [bookworm, trixie, sid, 'experimental,sid']
    named_after: libhipsparse-dev
  packages: [libamdhip64-dev, libhipsparse-dev, libhipblas-dev, libhipblas-common-dev, libhipblaslt-dev,
    libhipsolver-dev, libhipfft-dev, libhiprand-dev, librocrand-dev, librocblas-dev, librocsolver-dev]

git:
  vendor: rocm
  site: https://github.com
  # Later tags of HIP lack the AMD platform's headers, which moved to other repositories.
  index: {layout: git-tags, tag: 'rocm-{version}', before: '4.3'}
  packages: [ROCm/HIP, ROCm/hipSPARSE]

conda-forge:
  vendor: cuda
  index: {layout: conda, release_package: cuda-version}
  packages: [cuda-cudart-dev_linux-64, cuda-crt-dev_linux-64, cuda-cccl_linux-64, libcusparse-dev, libcublas-dev,
    libcusolver-dev, libcufft-dev, libcurand-dev]

nvidia:
  vendor: cuda
  site: https://developer.download.nvidia.com/compute/cuda/redist
  index: {layout: redist}
  packages: [cuda_cudart, cuda_nvcc, cuda_crt, cuda_cccl, cccl, libcusparse, libcublas, libcusolver, libcufft,
    libcurand]

# Its index does not say which wheels make a release, so the user names them.
pypi:
  vendor: cuda
  index: {layout: pypi}
