//! Unmodified CUDA source with kernels compiles through `hipshim nvcc`, and means what it does in CUDA.

mod compiled;
mod emulated;
mod listed;
mod refused;
mod samples;

use crate::support::{Outcome, Rocm, c_source, hipshim, llvm_tool, read, rocm_sets, run, scratch};
use std::path::{Path, PathBuf};
use std::process::Command;

/// GPUs with 32 and with 64 lanes.
const NARROW: &str = "gfx1100";
const WIDE: &str = "gfx90a";

const PYTORCH_SWITCHES: &str = "-D__CUDA_NO_HALF_OPERATORS__,__CUDA_NO_HALF2_OPERATORS__,\
    __CUDA_NO_HALF_CONVERSIONS__,__CUDA_NO_BFLOAT16_CONVERSIONS__";

/// The sets that are new enough for kernels.
fn rocm_for_kernels() -> &'static [Rocm] {
    &rocm_sets()[1..]
}

fn source(name: &str) -> PathBuf {
    c_source(&format!("device/{name}"))
}

fn nvcc(rocm: &Rocm, gpu: &str) -> Command {
    let mut command = hipshim();
    command.args(["nvcc", "-Xcompiler", "-nogpulib"]);
    command.env("ROCM_PATH", &rocm.prefix).env("HIPSHIM_ARCH", gpu);
    command.env("HIPSHIM_COMPILER", llvm_tool("clang++"));
    command.env("HIPSHIM_CACHE", Path::new(env!("CARGO_TARGET_TMPDIR")).join("device-cache"));
    command
}

/// Both of the compiler's passes, without code generation.
fn check_syntax(nvcc: &mut Command, source: &Path) -> Outcome {
    run(nvcc.args(["-c", "-Xcompiler", "-fsyntax-only"]).arg(source))
}

#[track_caller]
fn assembly(nvcc: &mut Command, source: &Path) -> String {
    let directory = scratch();
    let output = directory.path().join("assembly");
    run(nvcc.arg("-ptx").arg(source).arg("-o").arg(&output)).succeeds();
    read(output)
}
