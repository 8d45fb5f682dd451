# How to make a source tree's headers look installed. Paths are under the archive's top directory.
- marker: library/include/hipsparse-version.h.in
  include: library/include
  into: hipsparse
  version_files: [CMakeLists.txt]
  version: '(?:rocm_setup_version\(VERSION|set\(VERSION_STRING) +"?(\d+)\.(\d+)\.(\d+)'
  built:
    hipsparse-version.h: |
      #define hipsparseVersionMajor $1
      #define hipsparseVersionMinor $2
      #define hipsparseVersionPatch $3
    hipsparse-export.h: |
      #define HIPSPARSE_EXPORT

- marker: hip-config.cmake.in
  include: include/hip
  into: hip
  version_files: [bin/hipvars.pm, bin/hipconfig]
  version: 'HIP_BASE_VERSION_MAJOR = "(\d+)";\s*\$HIP_BASE_VERSION_MINOR = "(\d+)"'
  built:
    hip_version.h: |
      #define HIP_VERSION_MAJOR $1
      #define HIP_VERSION_MINOR $2
      #define HIP_VERSION_PATCH 0
      #define HIP_VERSION (HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR)
