# {{ crate::base::marks::BANNER }}; do not edit.
# Defines the targets and variables of CMake's FindCUDAToolkit, for ROCm.

set(CUDAToolkit_FOUND TRUE)
set(CUDAToolkit_VERSION {{ toolkit.cuda }})
set(CUDAToolkit_VERSION_MAJOR {{ toolkit.cuda.major() }})
set(CUDAToolkit_VERSION_MINOR {{ toolkit.cuda.minor() }})
set(CUDAToolkit_VERSION_PATCH 0)
set(CUDAToolkit_TARGET_DIR {{ self.quoted([toolkit.root.as_str()]) }})
set(CUDAToolkit_BIN_DIR "${CUDAToolkit_TARGET_DIR}/bin")
set(CUDAToolkit_NVCC_EXECUTABLE "${CUDAToolkit_BIN_DIR}/nvcc")
set(CUDAToolkit_LIBRARY_DIR "${CUDAToolkit_TARGET_DIR}/lib")
set(CUDAToolkit_INCLUDE_DIRS {{ self.quoted(toolkit.include_dirs()) }})
{%- for (name, files) in targets %}

if(NOT TARGET CUDA::{{ name }})
  add_library(CUDA::{{ name }} INTERFACE IMPORTED)
  set_target_properties(CUDA::{{ name }} PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${CUDAToolkit_INCLUDE_DIRS}"
    INTERFACE_LINK_LIBRARIES {{ self.quoted(files.iter()) }})
endif()
{%- endfor %}
