//! The `cupy` preset, on CuPy's real source.

use crate::support::{
    Build, Compiler, Language, ObjectCode, Project, Rocm, cupy_source, newest_rocm, python, read,
    repository, rocm_with_hipblas, run, shared_stand_in, tree,
};
use itertools::{Itertools, iproduct};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

const SHIMS: [&str; 3] = [
    "cupy_backends/hip/cupy_hipblas.h",
    "cupy_backends/hip/cupy_hiprand.h",
    "cupy_backends/hip/cupy_hipsparse.h",
];

fn checkout() -> Project {
    Project::empty().with_copy("cupy_backends", &cupy_source().join("cupy_backends"))
}

fn with_shims(project: Project) -> Project {
    project.hipshim(&["init", "cupy"]).succeeds();
    project.generated()
}

/// With the macros and directories that CuPy's own build gives.
fn as_cupy_builds(rocm: &Rocm) -> Build {
    let libraries = ["hipblas", "hipsparse", "hiprand", "rocrand", "rocsolver"];
    let directories = libraries.map(|it| format!("-isystem{}", rocm.include.join(it).display()));
    let build = Build::new(Compiler::Gcc, Language::Cxx14).rocm(rocm).args(directories);
    build.define("CUPY_USE_HIP=1").define("__HIP_PLATFORM_AMD__=1").define("__HIP_PLATFORM_HCC__=1")
}

fn for_python(build: Build) -> Build {
    let found =
        run(python().args(["-c", "import sysconfig; print(sysconfig.get_path('include'))"]));
    build.include(Path::new(found.succeeds().stdout.trim()))
}

#[test]
fn the_three_shims_are_written_and_nothing_else_changes() {
    let original = tree(checkout().root());
    let replaced = tree(with_shims(checkout()).root());
    let names = original.keys().chain(replaced.keys()).unique();
    let changed = names.filter(|name| original.get(*name) != replaced.get(*name)).collect_vec();
    assert_eq!(changed, [&SHIMS[..], &["hipshim.yaml"]].concat());

    let without = checkout();
    SHIMS.iter().for_each(|shim| fs::remove_file(without.path(shim)).unwrap());
    assert!(tree(with_shims(without).root()) == replaced, "the old files made a difference");
}

#[test]
fn its_modules_compile() {
    let project = with_shims(checkout());
    let modules = ["cusparse", "cublas", "curand", "cusolver"];
    for (rocm, module) in iproduct!(rocm_with_hipblas().collect_vec(), modules) {
        let source = project.path(&format!("cupy_backends/cuda/libs/{module}.cpp"));
        for_python(as_cupy_builds(rocm)).check_syntax(&source).succeeds();
    }
}

/// The exported functions of `library`: all, and those that call HIP.
fn exports(cupy: &Path, rocm: &Rocm, library: &str, header: &str) -> [BTreeSet<String>; 2] {
    // Folding would leave one function where two have the same code.
    let build = as_cupy_builds(rocm).args(["-w", "-fno-ipa-icf"]);
    let backends = cupy.join("cupy_backends");
    let build = build.arg("-include").arg(backends.join("cupy_complex.h"));
    let code = ObjectCode::of(build, &backends.join(header));
    let all = code.functions.keys().filter(|name| name.starts_with(library) && !name.contains('.'));
    let calls_hip = |name: &&String| code.imports_of(name).iter().any(|it| it.starts_with("hip"));
    [all.clone().cloned().collect(), all.filter(calls_hip).cloned().collect()]
}

#[test]
fn more_functions_reach_hip_and_none_is_lost() {
    let project = with_shims(checkout());
    let headers =
        [("cusparse", "cupy_sparse.h"), ("cublas", "cupy_blas.h"), ("curand", "cupy_rand.h")];
    for (rocm, (library, header)) in iproduct!(rocm_with_hipblas().collect_vec(), headers) {
        let [_, before] = exports(&cupy_source(), rocm, library, header);
        let [all, now] = exports(project.root(), rocm, library, header);
        let set = rocm.prefix.file_name().unwrap().display();
        let counts = format!("{} of {} reach HIP, against {}", now.len(), all.len(), before.len());
        println!("{library} on {set}: {counts}");
        assert!(!before.is_empty(), "CuPy's own {library} was not read");

        // CuPy's files also hold functions that nothing calls.
        let module = read(cupy_source().join(format!("cupy_backends/cuda/libs/{library}.pyx")));
        let named: BTreeSet<_> = module.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        let lost = before.difference(&now).filter(|it| all.contains(*it) || named.contains(&***it));
        assert_eq!(lost.collect_vec(), [""; 0], "{library} on {set}");
        if library == "cusparse" && rocm.prefix == newest_rocm().prefix {
            assert!(now.len() >= 295, "{counts}");
        }
    }
}

#[test]
fn hip_receives_what_python_passed() {
    // CuPy's runtime module includes this header, which no ROCm set has.
    let tracer = "static void roctracer_start() {}\nstatic void roctracer_stop() {}\n";
    let project = with_shims(checkout()).with("roctracer/roctracer_ext.h", tracer);
    let rocm = newest_rocm();
    let stand_in = [shared_stand_in(rocm, project.root())];
    let build = for_python(as_cupy_builds(rocm)).include(project.root()).arg("-Wl,-z,lazy");
    let imported = ["api/runtime", "api/driver", "api/_runtime_enum", "api/_driver_enum"];
    for module in ["libs/cusparse", "_softlink", "stream"].iter().chain(&imported) {
        let source = project.path(&format!("cupy_backends/cuda/{module}.cpp"));
        build.shared_library(&source, &stand_in, &source.with_extension("so")).succeeds();
    }
    let script = repository().join("tests/python/cupy_cusparse.py");
    run(python().current_dir(project.root()).env("STAND_IN", &stand_in[0]).arg(script)).succeeds();
}

#[test]
fn verify_passes() {
    let project = with_shims(checkout());
    for rocm in rocm_with_hipblas() {
        let outcome = project.hipshim(&["verify", "--rocm", rocm.prefix.to_str().unwrap()]);
        let report = &outcome.succeeds().stdout;
        assert!(["cusparse", "cublas", "curand"].iter().all(|it| report.contains(it)), "{outcome}");
        print!("{report}");
    }
}
