//! What the tests and the benchmark share: real headers, the binary, and C compilers.

// Neither of the two programs that include this module uses all of it.
#![allow(dead_code, unused_imports)]

mod compile;
mod files;
mod process;
mod sdks;
mod shim;
mod version;

pub use compile::{Build, Compiler, Language};
pub use files::{c_source, copy_tree, read, repository, scratch, write};
pub use process::{Outcome, run};
pub use sdks::{Cuda, Rocm, cuda, cuda_sets, libclangs, newest_rocm, rocm_sets, rocm_with_hipblas};
pub use shim::{generate, hipshim, shim};
pub use version::Version;
