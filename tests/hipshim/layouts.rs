//! Structs have the layouts of the presented CUDA, as a compiler finds them in NVIDIA's headers.

use crate::support::{
    Build, Compiler, Cuda, Language, Project, c_source, cuda_sets, newest_rocm, shim_presenting,
    write,
};
use itertools::{Itertools, iproduct};
use pretty_assertions::assert_eq;
use std::collections::BTreeMap;
use std::path::Path;

/// By struct: the offset and name of each field at any depth, and last its size and alignment.
type Layouts = BTreeMap<String, Vec<String>>;

/// clang dumps a struct that it has just read too early to see an attribute after it. So the first
/// dump only gives the names.
fn layouts(build: Build) -> Layouts {
    let headers = c_source("layouts/structs.c");
    let names = dump(build.clone(), "-fdump-record-layouts-complete", &headers).into_keys();
    let uses = names.map(|name| format!("_Static_assert(sizeof({name}), \"\");\n")).join("");
    let project = Project::empty().with("uses.c", uses);
    dump(build.arg("-include").arg(headers), "-fdump-record-layouts", &project.path("uses.c"))
}

fn dump(build: Build, flag: &str, source: &Path) -> Layouts {
    let outcome = build.args(["-w", "-Xclang", flag]).check_syntax(source);
    let records = outcome.succeeds().stdout.split("*** Dumping AST Record Layout");
    let layouts = records.filter_map(|record| {
        let mut rows = record.lines().filter_map(|line| line.split_once(" | "));
        let name = rows.next()?.1;
        let is_cudas = name.rsplit(' ').next()?.to_lowercase().starts_with("cu");
        let fields = rows.map(|(offset, field)| match offset.trim() {
            "" => field.into(),
            offset => format!("{offset} {}", field.rsplit(' ').next().unwrap()),
        });
        (is_cudas && !name.contains(" at ")).then(|| (name.into(), fields.collect()))
    });
    layouts.collect()
}

fn clang() -> Build {
    Build::new(Compiler::Clang, Language::C11)
}

fn gcc() -> Build {
    Build::new(Compiler::Gcc, Language::C11)
}

fn real_layouts(cuda: &Cuda) -> Layouts {
    let real = layouts(clang().cuda(cuda));
    assert!(real.len() > 60 && real["struct cudaDeviceProp"].len() > 70, "{real:?}");
    real
}

/// Whole libraries, under the file names that `structs.c` includes.
fn exported(cuda: &Cuda, linkage: &str, backend: &str) -> Project {
    let outputs = [
        ("cublas", "cublas_v2"),
        ("cublaslt", "cublasLt"),
        ("cuda", "cuda"),
        ("cudart", "cuda_runtime_api"),
    ];
    let outputs = outputs.map(|(library, file)| {
        let source = if linkage == "library" { format!("{file}.c") } else { "null".into() };
        format!(
            "- {{library: {library}, header: {file}.h, source: {source}, linkage: {linkage}, backend: {backend}}}"
        )
    });
    let config = format!("cuda: '{}'\noutputs:\n{}", cuda.release(), outputs.join("\n"));
    Project::configured(&config).generated()
}

#[test]
fn what_is_exported_has_exactly_the_presented_layouts() {
    for cuda in cuda_sets() {
        let real = real_layouts(cuda);
        for (linkage, backend) in [("library", "hip"), ("export", "hip"), ("export", "stub")] {
            let project = exported(cuda, linkage, backend);
            let ours = layouts(clang().include(project.root()).rocm(newest_rocm()));
            let shared = ours.keys().filter(|name| real.contains_key(*name)).collect_vec();
            assert!(shared.len() > 60, "{shared:?}");
            for name in shared {
                assert_eq!(ours[name], real[name], "{name}, {linkage}, {backend}, {cuda:?}");
            }
        }
    }
}

#[test]
fn other_releases_fields_change_no_size_or_offset_in_inline_headers() {
    for cuda in cuda_sets() {
        let ours = layouts(clang().include(shim_presenting(cuda)).rocm(newest_rocm()));
        let real = real_layouts(cuda);
        let shared = real.keys().filter(|name| ours.contains_key(*name)).collect_vec();
        assert!(shared.len() > 60, "{shared:?}");
        for name in shared {
            let moved = real[name].iter().find(|row| !ours[name].contains(row));
            assert_eq!(moved, None, "{name}, {cuda:?}");
        }
    }
}

#[test]
fn inline_headers_fill_a_field_that_the_presented_release_has_dropped() {
    let build = gcc().with_shim(newest_rocm()).arg(c_source("layouts/hip.c"));
    build.run(&c_source("layouts/removed_field.c"), &[]).succeeds_silently();
}

fn runtime(release: &str, rest: &str) -> Project {
    let output = format!("{{library: cudart, header: runtime.h, {rest}}}");
    Project::configured(&format!("cuda: '{release}'\noutputs: [{output}]"))
}

const CALLED: &str =
    "select: [cudaGetDeviceProperties, cudaFuncGetAttributes, cudaPointerGetAttributes]";

#[test]
fn a_caller_with_nvidias_headers_gets_its_fields_and_nothing_past_them() {
    let linkages =
        [("linkage: library, source: runtime.c", "runtime.c"), ("linkage: export", "runtime.h")];
    for (cuda, (linkage, definitions)) in iproduct!(cuda_sets(), linkages) {
        let project = runtime(&cuda.release(), &format!("{linkage}, {CALLED}")).generated();
        let library = project.path("libcudart.so");
        let build = gcc().rocm(newest_rocm()).arg(c_source("layouts/hip.c"));
        build.shared_library(&project.path(definitions), &[], &library).succeeds();
        gcc().cuda(cuda).run(&c_source("layouts/caller.c"), &[library]).succeeds_silently();
    }
}

#[test]
fn a_symbol_that_promises_another_layout_is_not_exported() {
    let cases = [
        ("13.2", "cudaGetDeviceProperties_v2", "`struct cudaDeviceProp` as CUDA 12.9"),
        ("11.8", "cudaGetDeviceProperties_v2", "`struct cudaDeviceProp` as CUDA 12.9"),
        ("13.2", "cudaCreateTextureObject_v2", "`struct cudaResourceDesc` as CUDA 11.8"),
        ("11.8", "cudaUnbindTexture", "HIP has a `struct textureReference`"),
    ];
    for (release, symbol, reason) in cases {
        let by_name = runtime(release, &format!("linkage: export, select: {symbol}"));
        by_name.hipshim(&["generate"]).exits_with(2).says(symbol).says(reason);
        let by_pattern = format!("linkage: export, select: [cudaFree, '{symbol}*']");
        assert!(!runtime(release, &by_pattern).generated().read("runtime.h").contains(symbol));
        let inline = runtime(release, &format!("select: {symbol}")).generated();
        assert!(inline.read("runtime.h").contains(symbol));
    }
    let asked = "linkage: export, select: cudaUnbindTexture, defined_types: textureReference";
    let project = runtime("11.8", asked).generated();
    assert!(project.read("runtime.h").contains("hipUnbindTexture"));
    gcc().rocm(newest_rocm()).check_syntax(&project.path("runtime.h")).succeeds();
}

#[test]
fn an_inline_output_has_the_structs_of_one_that_exports() {
    let config = "outputs:
      - {library: cudart, header: a.h, source: a.c, linkage: library, select: cudaChooseDevice}
      - {library: cudart, header: b.h, select: cudaGetDeviceProperties}";
    let project = Project::configured(config).generated();
    for (first, second) in [("a.h", "b.h"), ("b.h", "a.h")] {
        let build = gcc().rocm(newest_rocm()).arg("-include").arg(project.path(first));
        build.check_syntax(&project.path(second)).succeeds();
        assert!(!project.read(first).contains("clockRate"));
    }
}

#[test]
fn verify_finds_a_struct_of_another_size_and_a_field_out_of_place() {
    let project = runtime("13.2", &format!("linkage: export, {CALLED}")).generated();
    let verify = || {
        let rocm = newest_rocm().prefix.to_str().unwrap();
        project.hipshim(&["verify", "--rocm", rocm])
    };
    verify().succeeds();
    let header = project.read("runtime.h");
    let edits = [
        (
            "int reserved[56];",
            "int reserved[58];",
            "`sizeof(struct cudaDeviceProp)` to be 1008, but saw 1016",
        ),
        (
            "int ECCEnabled;\n  int pciBusID;",
            "int pciBusID;\n  int ECCEnabled;",
            "`offsetof(struct cudaDeviceProp, ECCEnabled)`",
        ),
    ];
    for (right, wrong, fault) in edits {
        write(project.path("runtime.h"), header.replace(right, wrong));
        let outcome = verify();
        assert!(outcome.exits_with(1).stdout.contains(fault), "{outcome}");
    }
}

#[test]
fn verify_passes_the_whole_runtime_as_a_library() {
    for release in ["11.8", "13.2"] {
        let project = runtime(release, "linkage: library, source: runtime.c").generated();
        project.hipshim(&["verify", "--rocm", newest_rocm().prefix.to_str().unwrap()]).succeeds();
    }
}
