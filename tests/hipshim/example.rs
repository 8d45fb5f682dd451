//! The project in `examples/`, built as its README says and loaded with ctypes.

use crate::support::{
    Build, Compiler, Language, Project, python, repository, rocm_sets, run, shared_stand_in,
};

fn example() -> Project {
    Project::empty().with_copy(".", &repository().join("examples/dense_matrix")).generated()
}

fn gcc() -> Build {
    Build::new(Compiler::Gcc, Language::C11).strict()
}

#[test]
fn hip_receives_what_python_passed() {
    // The oldest numbers its orders unlike CUDA.
    let (project, rocm) = (example(), &rocm_sets()[0]);
    let stand_in = [shared_stand_in(rocm, project.root())];
    let (source, library) = (project.path("build/sparse.c"), project.path("build/libsparse.so"));
    gcc().rocm(rocm).shared_library(&source, &stand_in, &library).succeeds_silently();
    let script = repository().join("tests/python/dense_matrix_example.py");
    run(python().current_dir(project.root()).env("STAND_IN", &stand_in[0]).arg(script))
        .succeeds_silently();
}

#[test]
fn the_stub_loads_and_supports_nothing() {
    let project = example();
    let (source, library) = (project.path("build/stub.c"), project.path("build/libsparse.so"));
    gcc().shared_library(&source, &[], &library).succeeds_silently();
    run(python().arg(project.path("dense.py")))
        .exits_with(1)
        .says("SparseError: CUSPARSE_STATUS_NOT_SUPPORTED");
}
