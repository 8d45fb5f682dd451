//! What users stored with a release still opens, and means what it did. The files never change.

use crate::support::{Project, repository, tree};

fn first_release() -> Project {
    Project::empty().with_copy("", &repository().join("tests/released/first"))
}

#[test]
fn each_key_of_the_configuration_has_its_effect() {
    let project = first_release();
    let stored = tree(&project.path("stored"));
    project.hipshim(&["generate"]).succeeds();
    project.hipshim(&["check"]).succeeds();
    assert!(tree(&project.path("stored")) == stored);
    let runtime = ["hipGraphInstantiateWithFlags(", "flags | 64", "/* A stored note. */"];
    let blas = [
        "/* Stored accepts. */",
        "HIPSHIM_UNSUPPORTED(\"Stored refusal.\")",
        "return \"stored success\";",
        "default: return \"stored rest\";",
        "return (cublasStatus_t)41;",
        "return (cublasStatus_t)42;",
        "if (!(incx == incy))",
        "(void)hipshim_recall(handle);",
        "void *hipshim_recall(",
        "n + 43",
        "return cublasZscal_v2(handle, 44,",
        "return (cublasStatus_t)45;",
    ];
    let fitted = [
        "HIPSHIM_EXPORT cublasStatus_t cublasDestroy(",
        "HIPSHIM_EXPORT cublasStatus_t cublasSgemm(",
        "HIPSHIM_EXPORT cublasStatus_t hostGemm(",
        "HIPSHIM_EXPORT int hostTwice(int x)",
        "#define CUBLAS_VERSION 7",
        "enum { FROM_PROLOGUE };",
    ];
    for (file, expected) in [
        ("shims/include/hipshim_base.h", &["#define HIPSHIM_CUDA_VERSION 12090"][..]),
        ("shims/include/cuda_runtime_api.h", &runtime),
        ("shims/include/driver_types.h", &["typedef hipEvent_t cudaEvent_t;"]),
        ("shims/include/cublas_api.h", &blas),
        ("shims/include/cufft.h", &["if (!hip_plan) return CUFFT_SETUP_FAILED;"]),
        ("blas.h", &fitted),
        ("sparse.h", &["void *externalBuffer"]),
        ("random.c", &["HIPSHIM_EXPORT curandStatus_t curandCreateGenerator("]),
    ] {
        let text = project.read(file);
        expected.iter().for_each(|words| assert!(text.contains(words), "{file} lacks {words}"));
    }
    assert!(!project.read("shims/include/cublas_api.h").contains("(void)46"));
    assert!(!project.read("blas.h").contains("cublasZgemm("));
}

#[test]
fn the_locked_releases_are_known() {
    let project = first_release();
    assert!(project.hipshim(&["generate"]).succeeds().stdout.contains("on rocm-4.1 (HIP 4.1.0)"));
    let runtime = project.read("shims/include/cuda_runtime_api.h");
    assert!(runtime.contains("cudaSampleCall(int count, unsigned int flags HIPSHIM_DEFAULT(2))"));
    assert!(runtime.contains("cudaSampleCall(float share)"));
    let diff = project.hipshim(&["diff", "rocm-4.1", "rocm-5.3"]);
    assert!(diff.succeeds().stdout.contains("removed: hipSampleCall: function"), "{diff}");
}
