//! What a rename loses on the ROCm releases before 7.0.

use super::real_headers::hip_syntax_check;
use crate::support::{Outcome, Project, newest_rocm, run, stable_rocm_sets};

fn kernel(body: &str) -> String {
    format!("#include <cuda_fp16.h>\n__global__ void k(float *out) {{\n  {body}\n}}\n")
}

fn port_to(rocm: &str, project: &Project) -> Outcome {
    project.hipshim(&["port", ".", "--in-place", "--rocm", rocm])
}

fn compile_on_5_7(project: &Project) -> Outcome {
    run(hip_syntax_check(&stable_rocm_sets()[1], &project.path("k.cu"))
        .args(["-w", "--cuda-device-only"]))
}

#[test]
fn code_that_may_read_raw_bits_compiles_only_where_it_is_right() {
    for body in [
        "half2 pair = *(half2 *)out; *out = pair.x; // hipshim: keep",
        "auto pair = __floats2half2_rn(3, 5); *out = (&pair)->y;",
        "*out = __low2float(h2rcp(__float2half2_rn(2)));",
    ] {
        let project = Project::empty().with("k.cu", kernel(body));
        port_to("5.7", &project).succeeds().says("k.cu:8:").says("[raw-half2]");
        let once = project.read("k.cu");
        port_to("5.7", &project).succeeds().says("[raw-half2]");
        assert_eq!(project.read("k.cu"), once);
        compile_on_5_7(&project).exits_with(1).says("raw bits");
        run(hip_syntax_check(newest_rocm(), &project.path("k.cu")).arg("--cuda-device-only"))
            .succeeds();
        port_to("6.4", &Project::empty().with("k.cu", kernel(body))).succeeds_silently();
    }
}

#[test]
fn a_header_cannot_tell_what_its_includers_read() {
    let project = Project::empty()
        .with("pair.h", "#include <cuda_fp16.h>\n__device__ half2 pair();\n")
        .with("k.cu", "#include \"pair.h\"\n__global__ void k(float *out) { *out = pair().x; }\n");
    port_to("5.7", &project).succeeds().says("pair.h:6:12: warning");
    compile_on_5_7(&project).exits_with(1).says("raw bits");
}

#[test]
fn code_that_reads_no_member_is_ported() {
    let body = "half2 pair = __float2half2_rn(2); out[threadIdx.x] = __low2float(pair);";
    let project = Project::empty().with("k.cu", kernel(body));
    port_to("5.7", &project).succeeds_silently();
    compile_on_5_7(&project).succeeds();
}

#[test]
fn streams_and_last_errors_that_differ_are_warnings() {
    for rocm in ["5.7", "6.4"] {
        for source in [
            "cudaGetLastError();",
            "cudaPeekAtLastError();",
            "f(cudaStreamLegacy);",
            "f(CU_STREAM_LEGACY);",
            "#ifndef cudaStreamLegacy\n#define cudaStreamLegacy ((cudaStream_t)0x1)\n#endif",
        ] {
            port_to(rocm, &Project::empty().with("a.h", source)).succeeds().says(": warning: ");
        }
        let project = Project::empty().with("a.h", "f(cudaStreamPerThread, CU_STREAM_PER_THREAD);");
        port_to(rocm, &project).succeeds_silently();
        assert_eq!(project.read("a.h"), "f(hipStreamPerThread, hipStreamPerThread);");
    }
}
