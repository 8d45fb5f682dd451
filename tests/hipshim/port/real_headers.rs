//! Ported code against ROCm's real headers, with no shim.

use crate::support::{
    Build, Compiler, Language, Project, Rocm, c_source, cuda_samples, hipshim, llvm_tool,
    newest_rocm, read, repository, rocm_with_hipblas, run, tree,
};
use itertools::Itertools;
use rayon::prelude::*;
use regex::Regex;
use serde_json::Value;
use std::path::Path;
use std::process::Command;

pub fn hip_syntax_check(rocm: &Rocm, source: &Path) -> Command {
    let mut command = Command::new(llvm_tool("clang++"));
    command.args(["-x", "hip", "--offload-arch=gfx1100", "-nogpulib", "-fsyntax-only"]);
    command.arg(format!("--rocm-path={}", rocm.prefix.display())).arg(source);
    command
}

/// Each CUDA name that is renamed on `rocm`, and its new name.
fn renames(rocm: &Rocm) -> Vec<(String, String)> {
    let names = run(hipshim().args(["port", "--names", "--rocm"]).arg(&rocm.prefix));
    let rename = |line: &str| {
        let (name, json) = line.split_once(' ')?;
        Some((name.into(), serde_json::from_str::<Value>(json).unwrap()["to"].as_str()?.into()))
    };
    names.succeeds().stdout.lines().filter_map(rename).collect()
}

#[test]
fn the_built_in_names_are_the_plans() {
    let planned = run(hipshim().args(["port", "--names"]));
    assert!(
        planned.succeeds().stdout == read(repository().join("generated/names.txt")),
        "run `target/debug/hipshim port --names > generated/names.txt`"
    );
}

/// For each function of the shims, a line that calls it with CUDA's own parameters.
fn calls_in_cuda() -> String {
    let shims = tree(&repository().join("generated/include")).into_values().flatten().collect();
    let shims = String::from_utf8(shims).unwrap();
    let shims = Regex::new(r" HIPSHIM_DEFAULT\([^()]*\)").unwrap().replace_all(&shims, "");
    let definition =
        Regex::new(r"(?m)^(template.*\n|)static inline (\w+) (cu\w+)\(([^(){};]*)\) \{ /\*: fn ")
            .unwrap();
    let parameter_name = Regex::new(r"(\w+)(\[\d*\])*$").unwrap();
    let functions = definition.captures_iter(&shims).map(|function| function.extract::<4>().1);
    let forms = (functions
        .filter(|[template, .., parameters]| template.is_empty() && !parameters.contains("T ")))
    .unique_by(|[.., name, parameters]| (*name, parameters.split(',').count()));
    let calls = forms.enumerate().map(|(index, [_, result, name, parameters])| {
        let each = parameters.split(',').filter(|it| *it != "void");
        let arguments =
            each.map(|it| parameter_name.captures(it).unwrap()[1].to_owned()).join(", ");
        let parameters = parameters.replace('\n', "");
        format!("{result} call_{index}({parameters}) {{ return {name}({arguments}); }}\n")
    });
    calls.collect()
}

/// Source that fails to compile if `rocm` lacks any header or name that a port gives.
fn uses_of_new_names(rocm: &Rocm) -> String {
    // Namespaces, and macros that the compiler or the caller defines.
    let is_declared = |name: &str| {
        !matches!(name, "hip" | "hipcub" | "HIP_API_PER_THREAD_DEFAULT_STREAM")
            && !name.starts_with("__HIP")
    };
    let (headers, names): (Vec<_>, Vec<_>) =
        renames(rocm).into_iter().partition(|it| it.0.starts_with('<'));
    // The older sets have no hipCUB and no rocThrust.
    let is_absent = |file: &str| {
        ["hipcub/", "thrust/"]
            .iter()
            .any(|it| file.starts_with(it) && !rocm.include.join(it).is_dir())
    };
    let headers =
        headers.iter().filter(|it| !is_absent(&it.1)).map(|it| format!("#include <{}>\n", it.1));
    let names = names
        .iter()
        .map(|it| it.1.as_str())
        .filter(|it| it.to_lowercase().contains("hip") && is_declared(it));
    headers
        .chain(
            names.map(|it| format!("#ifndef {it}\nnamespace exists {{ using ::{it}; }}\n#endif\n")),
        )
        .collect()
}

#[test]
fn every_new_name_exists_and_takes_cudas_arguments() {
    let calls = calls_in_cuda();
    for rocm in rocm_with_hipblas() {
        let project = Project::empty().with("all.h", uses_of_new_names(rocm) + &calls);
        let ported = project.hipshim(&[
            "port",
            "all.h",
            "--format",
            "json",
            "--rocm",
            rocm.prefix.to_str().unwrap(),
        ]);
        let json: Value = serde_json::from_str(&ported.succeeds().stdout).unwrap();
        let mut lines: Vec<_> = json["text"].as_str().unwrap().lines().collect();
        for said in json["diagnostics"].as_array().unwrap() {
            if said["kind"] != "note" || said["message"].as_str().unwrap().contains("its forms") {
                lines[said["line"].as_u64().unwrap() as usize - 1] = "";
            }
        }
        let renamed = lines.iter().filter(|line| line.contains(" call_")).count();
        assert!(renamed > 900, "only {renamed} calls on {rocm:?}");
        let project = project.with("all.hip", lines.join("\n"));
        run(hip_syntax_check(rocm, &project.path("all.hip")).args(["--cuda-host-only", "-w"]))
            .succeeds();
    }
}

#[test]
fn a_ported_program_gives_hip_its_own_numbers() {
    let project = Project::empty().with("gemm.c", read(c_source("port/gemm.c")));
    project.hipshim(&["port", "gemm.c", "--in-place", "--strict"]).succeeds_silently();
    let build = Build::new(Compiler::Gcc, Language::C11).strict().rocm(newest_rocm());
    let build = build.define("__HIP_PLATFORM_AMD__=").include(&c_source("stand_in"));
    let stand_in = ["stand_in/hipblas.c", "stand_in/recorder.c"].map(c_source);
    build.args(stand_in).run(&project.path("gemm.c"), &[]).succeeds_silently();
}

#[test]
fn most_of_nvidias_samples_pass_the_syntax_check_with_include_paths_only() {
    let (project, samples) = (Project::empty(), cuda_samples());
    project.hipshim(&["port", samples.to_str().unwrap(), "--out", "."]).succeeds();
    project.hipshim(&["port", ".", "--check"]).succeeds();
    let passes = |sample: &&str| {
        let mut check = hip_syntax_check(newest_rocm(), &project.path(sample));
        run(check.arg("-I").arg(project.path("Common"))).status.success()
    };
    let (passed, failed): (Vec<_>, Vec<_>) =
        include_str!("../device/samples.txt").par_lines().partition(passes);
    println!("{} pass. These do not: {failed:#?}", passed.len());
    assert!(passed.len() >= 38);
}

#[test]
fn ported_includes_declare_what_cudas_did() {
    let kernel = "__global__ void k(double *x, unsigned long long *n) { *x = __dsqrt_rn(*x); atomicMax(n, 1ull); }";
    let texture = "__device__ float f(cudaTextureObject_t t) { return tex1Dfetch<float>(t, 0); }";
    let surface = "__device__ void f(cudaSurfaceObject_t s) { surf1Dwrite(1.f, s, 0); }";
    let vector = "thrust::cuda::vector<int> *all; thrust::cuda::pointer<int> *one; thrust::cuda::memory_resource *from;";
    for (headers, code) in [
        ("common_functions.h device_double_functions.h sm_35_intrinsics.h", kernel),
        ("sm_32_atomic_functions.h sm_35_atomic_functions.h", kernel),
        ("texture_indirect_functions.h", texture),
        ("surface_indirect_functions.h", surface),
        (
            "thrust/system/cuda/vector.h thrust/system/cuda/memory.h \
             thrust/system/cuda/memory_resource.h thrust/system/cuda/pointer.h",
            vector,
        ),
    ] {
        let includes = headers.split(' ').map(|file| format!("#include <{file}>\n")).join("");
        // A header gets no include of the runtime but its own.
        let project = Project::empty().with("code.h", includes + code);
        project.hipshim(&["port", "code.h", "--in-place"]).succeeds();
        run(&mut hip_syntax_check(newest_rocm(), &project.path("code.h"))).succeeds();
    }
}
