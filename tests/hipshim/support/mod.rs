//! What the tests and the benchmark share: real headers, the binary, and C compilers.

// Neither of the two programs that include this module uses all of it.
#![allow(dead_code, unused_imports)]

mod compile;
mod files;
mod hip_calls;
mod nvcc;
mod object_code;
mod process;
mod project;
mod reference;
mod sdks;
mod shim;
mod stand_in;
mod version;

pub use compile::{Build, Compiler, Language};
pub use files::{c_source, copy_tree, list_header, read, repository, scratch, tree, write};
pub use hip_calls::hip_calls;
pub use nvcc::{Workspace, whole_rocm};
pub use object_code::ObjectCode;
pub use process::{Outcome, run};
pub use project::Project;
pub use reference::{LIBRARIES, Reference, library_of};
pub use sdks::{
    Cuda, Rocm, cuda, cuda_samples, cuda_sets, cupy_source, device_libraries, libclangs, llvm_tool,
    newest_rocm, packaging, python, rocm_sets, rocm_with, rocm_with_hipblas, stable_rocm_sets,
};
pub use shim::{BINARY, UNKNOWN_RELEASE_ADVICE, generate, hipshim, shim, shim_presenting};
pub use stand_in::{cpu_stand_in, shared_stand_in, stand_in, system_library};
pub use version::Version;

/// A generated file's text, without the comments that tell `check` of its symbols.
pub fn without_labels(text: &str) -> String {
    regex::Regex::new(r" /\*: .* \*/").unwrap().replace_all(text, "").into_owned()
}
