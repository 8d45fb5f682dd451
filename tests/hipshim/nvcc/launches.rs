//! A launch with chevrons has the shim's streams and last error.

use crate::support::{Workspace, llvm_tool, rocm_sets};
use pretty_assertions::assert_eq;

#[test]
fn each_special_stream_means_one_stream() {
    let source = "extern \"C\" __global__ void k() {}
        template <int Blocks> void on(cudaStream_t stream) { k<<<Blocks, 1, 0, stream>>>(); }
        int main() { k<<<1, 1>>>(); on<2>(cudaStreamLegacy); on<3>(cudaStreamPerThread); }";
    let workspace = Workspace::with(&[("k.cu", source)]);
    let streams = |options: &str| {
        let printed = workspace.shell(&format!("hipshim nvcc {options} k.cu -run"));
        let is_per_thread = printed.lines().map(|line| line.contains("in stream 2"));
        assert!(!printed.contains("stream 1"), "{printed}");
        is_per_thread.collect::<Vec<_>>()
    };
    assert_eq!(streams(""), [false, false, true]);
    assert_eq!(streams("--default-stream per-thread"), [true, false, true]);
    assert_eq!(streams("-DCUDA_API_PER_THREAD_DEFAULT_STREAM"), [true, false, true]);
}

#[test]
fn a_failed_launch_is_the_last_error_after_an_earlier_refusal() {
    let source = r#"__global__ void k() {}
        int main() {
          cudaDeviceGetNvSciSyncAttributes(nullptr, 0, 0);
          k<<<1, 2000>>>();
          printf("%s ", cudaGetErrorName(cudaGetLastError()));
          puts(cudaGetErrorName(cudaGetLastError()));
        }"#;
    let printed = Workspace::with(&[("k.cu", source)]).shell("hipshim nvcc k.cu -run");
    assert_eq!(printed, "cudaErrorInvalidConfiguration cudaSuccess\n");
}

/// The host's pass alone, since the device libraries are for a newer clang than ROCm 5.7 takes.
#[test]
fn a_failed_launch_outlasts_a_success_that_wipes_hips_error() {
    let source = r#"__global__ void k() {}
        int main() {
          k<<<1, 2000>>>();
          (void)hipGetLastError();
          puts(cudaGetErrorName(cudaGetLastError()));
        }"#;
    let script = format!(
        "ROCM_PATH='{}' HIPSHIM_COMPILER='{}' hipshim nvcc -c k.cu -Xcompiler --cuda-host-only,-nogpulib
        nm -u k.o | awk '/__hip_(fatbin|gpubin)/ {{ print \"void *\" $2 \";\" }}' >no_code.c
        hipshim nvcc k.o no_code.c -run",
        rocm_sets()[1].prefix.display(),
        llvm_tool("clang++").display()
    );
    assert_eq!(
        Workspace::with(&[("k.cu", source)]).shell(&script),
        "cudaErrorInvalidConfiguration\n"
    );
}
