//! Headers fitted to a host project. `selection` tests which names they hold.

use crate::support::{
    Build, Compiler, LIBRARIES, Language, Project, c_source, hipshim, newest_rocm, read, rocm_sets,
    rocm_with_hipblas, run, stand_in, tree,
};
use itertools::{Itertools, iproduct};

const LINKAGES: [&str; 3] = ["inline", "export", "library"];

fn builds() -> impl Iterator<Item = Build> {
    iproduct!(Compiler::ALL, [Language::C11, Language::Cxx14])
        .map(|(compiler, language)| Build::new(compiler, language).strict())
}

/// Every library whole, and `all.h`, which includes all their definitions.
fn whole_libraries(linkage: &str, backend: &str) -> Project {
    let (mut config, mut all) = (String::from("outputs:\n"), String::new());
    for library in LIBRARIES {
        let (header, source) = (format!("include/{library}.h"), format!("src/{library}.c"));
        let (definitions, source) = match linkage {
            "library" => (&source, source.as_str()),
            _ => (&header, "null"),
        };
        config += &format!(
            "- {{library: {library}, header: {header}, source: {source}, linkage: {linkage}, backend: {backend}}}\n"
        );
        all += &format!("#include \"{definitions}\"\n");
    }
    Project::configured(&config).with("all.h", all).generated()
}

#[test]
fn each_linkage_compiles_with_every_library_in_one_file() {
    for linkage in LINKAGES {
        let project = whole_libraries(linkage, "hip");
        for (build, rocm) in iproduct!(builds(), [&rocm_sets()[0], newest_rocm()]) {
            build.rocm(rocm).check_syntax(&project.path("all.h")).succeeds_silently();
        }
    }
}

#[test]
fn a_library_compiles_without_the_output_of_one_that_it_needs() {
    let project = Project::configured("outputs: [{library: cublaslt, header: lt.h}]").generated();
    for build in builds() {
        let build = build.rocm(newest_rocm()).include(&project.path("")).define("HEADER=<lt.h>");
        build.check_syntax(&c_source("compile/one_header.c")).succeeds_silently();
    }
}

#[test]
fn the_stub_back_end_runs_with_no_rocm() {
    for linkage in LINKAGES {
        let project = whole_libraries(linkage, "stub");
        for build in builds() {
            let build = build.arg("-include").arg(project.path("all.h"));
            build.run(&c_source("outputs/stub.c"), &[]).succeeds_silently();
        }
    }
}

#[test]
fn a_librarys_header_needs_no_rocm() {
    let project = whole_libraries("library", "hip");
    for (build, library) in iproduct!(builds(), LIBRARIES) {
        let build = build.include(&project.path("include")).define(format!("HEADER=<{library}.h>"));
        build.check_syntax(&c_source("compile/one_header.c")).succeeds_silently();
    }
}

#[test]
fn two_outputs_of_one_library_and_one_file_name_go_together() {
    let config = "outputs:
      - {library: cusparse, header: a/shim.h, select: cusparseDnMatGet}
      - {library: cusparse, header: b/shim.h, select: cusparseCreateDnMat}";
    let program = "#include \"a/shim.h\"\n#include \"b/shim.h\"\n\
        void *both[] = {(void *)cusparseDnMatGet, (void *)cusparseCreateDnMat};\n";
    let project = Project::configured(config).with("use.c", program).generated();
    for build in builds() {
        build.rocm(newest_rocm()).check_syntax(&project.path("use.c")).succeeds_silently();
    }
}

fn host() -> Project {
    Project::configured(&read(c_source("outputs/host.yaml")))
        .with("host_types.h", read(c_source("outputs/host_types.h")))
        .generated()
}

#[test]
fn the_hosts_own_world() {
    let project = host();
    for (build, rocm) in iproduct!(builds(), rocm_with_hipblas().collect_vec()) {
        let build = build.rocm(rocm).include(project.root()).define("HOST_FLAG");
        build.run(&c_source("outputs/host.c"), stand_in(rocm)).succeeds_silently();
    }
}

#[test]
fn verify_compiles_as_the_host_does() {
    host().hipshim(&["verify", "--rocm", newest_rocm().prefix.to_str().unwrap()]).succeeds();
}

#[test]
fn files_are_the_same_from_any_directory() {
    let project = host();
    let before = tree(project.root());
    run(hipshim().args(["generate", "--config"]).arg(project.path("hipshim.yaml"))).succeeds();
    assert!(tree(project.root()) == before);
}

#[test]
fn init_writes_a_configuration_that_works_and_replaces_none() {
    let project = Project::empty();
    project.hipshim(&["init", "cuppy"]).exits_with(2).says("`cupy`");
    project.hipshim(&["init"]).succeeds();
    let written = project.read("hipshim.yaml");
    project.hipshim(&["init", "cupy"]).exits_with(2).says("exists already");
    assert_eq!(project.read("hipshim.yaml"), written);

    // Its comments are examples, which must work too.
    let is_example = |line: &str| !line.starts_with(char::is_uppercase) && !line.contains("rocm");
    let examples = written.lines().skip(1).map(|line| line.strip_prefix("# ").unwrap_or(line));
    let config = examples.filter(|line| is_example(line)).join("\n");
    let project =
        project.with("hipshim.yaml", config).with("src/a.c", "cusparseCreate").generated();
    assert!(project.read("src/sparse_shim.h").contains("hipsparseCreate"));
    assert!(project.path("generated/include/cublas_v2.h").exists());
}
