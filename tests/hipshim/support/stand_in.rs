//! Two stand-ins for HIP, each with the `main` of the programs that link to it.

use super::{Build, Compiler, Language, Rocm, c_source, rocm_sets, run, tree};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::OnceLock;

type FilesPerRocm = [OnceLock<Vec<PathBuf>>; 4];

const RECORDING: [&str; 4] =
    ["stand_in/hipsparse.c", "stand_in/hipblas.c", "stand_in/hiprand.c", "stand_in/hipfft.c"];
const HARNESS: [&str; 2] = ["stand_in/recorder.c", "stand_in/check.c"];

/// The object files of the stand-in that records its calls, built once a run.
pub fn stand_in(rocm: &Rocm) -> &'static [PathBuf] {
    static FILES: FilesPerRocm = [const { OnceLock::new() }; 4];
    FILES[index_of(rocm)].get_or_init(|| compile("recording", rocm, RECORDING.map(String::from)))
}

/// The object files and libraries of the stand-in that computes: all of `tests/c/cpu/`, built once a run.
pub fn cpu_stand_in(rocm: &Rocm) -> &'static [PathBuf] {
    static FILES: FilesPerRocm = [const { OnceLock::new() }; 4];
    FILES[index_of(rocm)].get_or_init(|| {
        let names = tree(&c_source("cpu")).into_keys().filter(|name| name.ends_with(".c"));
        let objects = compile("cpu", rocm, names.map(|name| format!("cpu/{name}")));
        [objects, ["lapacke", "openblas"].map(system_library).into()].concat()
    })
}

/// Builds the recording stand-in as a shared library, for `tests/python/recorder.py`.
pub fn shared_stand_in(rocm: &Rocm, directory: &Path) -> PathBuf {
    let library = directory.join("libstand_in.so");
    let build = Build::new(Compiler::Gcc, Language::C11).rocm(rocm).args(RECORDING.map(c_source));
    build.shared_library(&c_source("stand_in/recorder.c"), &[], &library).succeeds_silently();
    library
}

fn index_of(rocm: &Rocm) -> usize {
    rocm_sets().iter().position(|set| set.prefix == rocm.prefix).unwrap()
}

fn compile(kind: &str, rocm: &Rocm, sources: impl IntoIterator<Item = String>) -> Vec<PathBuf> {
    let directory = format!("stand-in/{kind}/{}", index_of(rocm));
    let directory = Path::new(env!("CARGO_TARGET_TMPDIR")).join(directory);
    // HIP dictates the parameters.
    let build =
        Build::new(Compiler::Gcc, Language::C11).strict().arg("-Wno-unused-parameter").rocm(rocm);
    let compile = |source: String| {
        let object = directory.join(&source).with_extension("o");
        fs::create_dir_all(object.parent().unwrap()).unwrap();
        // Another test process may be linking the previous copy.
        let fresh = object.with_extension(std::process::id().to_string());
        build.compile(&c_source(&source), &fresh).succeeds_silently();
        fs::rename(fresh, &object).unwrap();
        object
    };
    HARNESS.map(String::from).into_iter().chain(sources).map(compile).collect()
}

pub fn system_library(name: &str) -> PathBuf {
    let found = run(Command::new("gcc").arg(format!("-print-file-name=lib{name}.so")));
    found.succeeds().stdout.trim().into()
}
