//! A program's own definitions of CUDA's constants, compiled against hipBLAS and run.

use crate::support::{Build, Compiler, Language, Project, newest_rocm};
use hipshim::port::{Porter, SourceKind};

const HEADER: &str = "#include <cublas_v2.h>\n";

/// hipBLAS documents 112 and 113 for these, where cuBLAS has 1 and 2.
const MAIN: &str = "int main(void) { return !(CUBLAS_OP_T == 112 && CUBLAS_OP_C == 113); }\n";

#[test]
fn ported_code_gets_hips_numbers() {
    let with_header = [
        "#ifndef CUBLAS_OP_C\n#define CUBLAS_OP_C 2\n#endif",
        "#if !defined(CUBLAS_OP_C)\r\n# define CUBLAS_OP_C ((cublasOperation_t)0x2)\r\n#endif",
        "#ifndef CUBLAS_OP_C\n#define CUBLAS_OP_C CUBLAS_OP_T\n#endif",
        "#define CUBLAS_OP_C (CUBLAS_OP_T << 1)",
        "enum { CUBLAS_OP_C __attribute__((unused)) = 2 };",
        "#define TWO 2\n#define CUBLAS_OP_C TWO",
        "#if CUDART_VERSION < 9000\n#define CUBLAS_OP_C 2\n#endif",
        "#if CUBLAS_VER_MAJOR > 9\n#else\ntypedef enum { CUBLAS_OP_T = 1, CUBLAS_OP_C } cublasOperation_t;\n#endif",
        "#if CUDA_VERSION < 9000\nstatic const int CUBLAS_OP_C = 2;\n#endif",
    ];
    let alone = [
        "#define CUBLAS_OP_T 1\n#define CUBLAS_OP_C (1 << 1)",
        "enum { CUBLAS_OP_N, CUBLAS_OP_T, CUBLAS_OP_C };",
        "typedef enum { CUBLAS_OP_T = 1,\n#if 1\nCUBLAS_OP_C\n#endif\n} cublasOperation_t;",
        "enum { CUBLAS_OP_T = 1,\n#if CUDA_VERSION < 9000\nCUBLAS_OP_C = 2\n#endif\n};",
        "#define CUDA_VERSION 8000\n#if CUDA_VERSION\nenum { CUBLAS_OP_T = 1, CUBLAS_OP_C };\n#endif",
        "static const int CUBLAS_OP_T = 1, CUBLAS_OP_C = 2;",
    ];
    let porter = Porter::default();
    let port = |source: &[u8]| porter.port(source, SourceKind::Other).unwrap();
    let build = Build::new(Compiler::Gcc, Language::C11).rocm(newest_rocm());
    let build = build.define("__HIP_PLATFORM_AMD__=");
    let sources = with_header.map(|definition| (HEADER, definition)).into_iter();
    for (header, definition) in sources.chain(alone.map(|definition| ("", definition))) {
        let ported = port(format!("{header}{definition}\n{MAIN}").as_bytes()).text;
        println!("{}", String::from_utf8_lossy(&ported));
        assert_eq!(port(&ported).changes, []);
        let project = Project::empty().with("main.c", ported);
        build.run(&project.path("main.c"), &[]).succeeds();
    }
}
