//! The clang command that compiles one source.

use std::path::Path;

use super::options::Phase;
use super::request::{Input, Request};
use super::words::strings;
use super::{Context, environment, includes, ptxas};
use crate::base::diag::{Result, bail};

/// nvcc gives `-Xcompiler`'s arguments to the host's code generator alone, and clang would apply
/// these to kernels too. Others, such as `-mavx2`, set macros on which both passes must agree.
#[rustfmt::skip]
const HOST_ONLY: &[&str] = &[
    "-O", "-g", "-pg", "--coverage", "-fprofile", "-ftest-coverage", "-fsanitize", "-fstack-protector",
    "-flto", "-ffast-math", "-fno-fast-math", "-funsafe-math", "-ffinite-math", "-fassociative-math",
    "-freciprocal-math", "-fno-signed-zeros", "-fno-honor-", "-fapprox-func", "-ffp-", "-fdenormal-fp",
    "-frounding-math", "-fcx-", "-mfpmath", "-fexcess-precision", "-mrecip",
    "-fcf-protection", "-fstack-clash-protection", "-fzero-call-used-regs", "-ftrapv", "-mbranch-protection",
    "-mfunction-return", "-mindirect-branch", "-mharden-sls", "-ftrivial-auto-var-init",
    "-fno-omit-frame-pointer", "-mno-omit-leaf-frame-pointer", "-fasynchronous-unwind-tables",
    "-funwind-tables", "-fpatchable-function-entry", "-finstrument-function", "-fsplit-stack", "-mfentry",
    "-mtls-", "-mcmodel", "-fno-plt", "-ffat-lto-objects",
];

/// Errors in clang that are warnings in nvcc and gcc.
const LENIENCE: [&str; 2] = ["-Wno-error=c++11-narrowing", "-Wno-error=register"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    C,
    Cxx,
    Cuda,
}

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub path: &'a str,
    pub language: Language,
}

impl<'a> Source<'a> {
    /// Those among the request's inputs, in order.
    pub fn all(request: &'a Request) -> impl Iterator<Item = Result<Self>> {
        request.inputs.iter().filter_map(|input| match input {
            Input::File(path) => Self::of(path, request).transpose(),
            _ => None,
        })
    }

    /// `None` for a file that only a linker reads.
    pub fn of(path: &'a str, request: &Request) -> Result<Option<Self>> {
        let extension = Path::new(path).extension().and_then(|it| it.to_str()).unwrap_or_default();
        let language = match (request.value("x"), extension) {
            (_, "o" | "obj" | "a" | "lib" | "so") => return Ok(None),
            _ if path.rsplit('/').next().is_some_and(|it| it.contains(".so.")) => return Ok(None),
            (Some("cu"), _) | (None, "cu") => Language::Cuda,
            (Some("c"), _) | (None, "c" | "i") => Language::C,
            (Some(_), _) | (None, "cpp" | "cc" | "cxx" | "C" | "ii") => Language::Cxx,
            (None, "ptx" | "cubin" | "fatbin") => {
                bail!(
                    UnsupportedOption,
                    "{path} is compiled for a GPU already",
                    help = "give the source that it came from"
                )
            }
            _ => bail!(
                Usage,
                "the name of {path} does not tell its language",
                help = "give `-x cu`, `-x c++` or `-x c`"
            ),
        };
        Ok(Some(Self { path, language }))
    }
}

pub fn gpus_for(source: Source) -> Result<Vec<String>> {
    if source.language == Language::Cuda { environment::gpus() } else { Ok(Vec::new()) }
}

/// All but the phase and the output.
pub fn command(context: &Context, source: Source, gpus: &[String]) -> Result<Vec<String>> {
    let Context { request, toolkit, .. } = context;
    let is_cuda = source.language == Language::Cuda;
    let mut command = strings![context.compiler];
    command.extend(toolkit.include_arguments());
    let version = [("MAJOR", toolkit.cuda.major()), ("MINOR", toolkit.cuda.minor()), ("BUILD", 0)];
    command.extend(version.map(|(part, number)| format!("-D__CUDACC_VER_{part}__={number}")));
    if request.value("default-stream") == Some("per-thread") {
        command.push("-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1".into());
    }
    command.push(format!("-D__CUDA_ARCH_LIST__={}", context.cuda_arch));
    let chosen = environment::chosen_cuda_arch()?;
    command.extend(chosen.map(|number| format!("-DHIPSHIM_DEFAULT_CUDA_ARCH={number}")));
    if environment::is_under_ccache() {
        // For its depend mode, which runs no `-E`. By the full path, so that `-MMD` lists it.
        command.extend(strings!["-include", format!("{}/hipshim/ccache.h", toolkit.include_dir())]);
    }
    if source.language != Language::C {
        command.extend(request.value("std").map(|standard| format!("-std={standard}")));
        command.extend(LENIENCE.map(String::from));
    }
    if is_cuda {
        command.extend(gpu_arguments(context, gpus));
        command.extend(cuda_arguments(context));
    }
    let mut given: Vec<String> = Vec::new();
    if !request.host.is_empty() {
        // Some may be for the link, and some may be gcc's warnings.
        command.extend(strings!["-Qunused-arguments", "-Wno-unknown-warning-option"]);
    }
    for argument in host_arguments(request) {
        let is_chosen = given.last().is_some_and(|it| it.starts_with("-X") || it == "-mllvm");
        if is_cuda && !is_chosen && HOST_ONLY.iter().any(|start| argument.starts_with(start)) {
            given.extend(in_one_pass("-Xarch_host", &argument));
        } else {
            given.push(argument);
        }
    }
    // As with nvcc: the first directory and the last definition win.
    given.extend(request.compile.iter().cloned());
    command.extend(includes::demote_real_cuda(given, toolkit));
    let language = match source.language {
        Language::C => "c",
        Language::Cxx => "c++",
        Language::Cuda => "hip",
    };
    command.extend(strings!["-x", language, source.path]);
    Ok(command)
}

/// There, clang 19 takes `-O2` for an option of clang-cl and refuses it, so it is spelled out.
fn in_one_pass(pass: &str, argument: &str) -> Vec<String> {
    match argument.strip_prefix("-O") {
        Some("") => strings![pass, "--optimize=1"],
        Some(level) => strings![pass, format!("--optimize={level}")],
        None => strings![pass, argument],
    }
}

pub fn gpu_arguments(context: &Context, gpus: &[String]) -> Vec<String> {
    let targets = gpus.iter().map(|gpu| format!("--offload-arch={gpu}"));
    targets.chain([format!("--rocm-path={}", context.toolkit.rocm.prefix)]).collect()
}

/// The driver is named, since the two write different objects and the default differs by release.
pub const RELOCATABLE: [&str; 2] = ["-fgpu-rdc", "--no-offload-new-driver"];

pub fn is_relocatable(request: &Request) -> bool {
    request.switch("relocatable-device-code") == Some(true)
}

/// nvcc optimizes kernels whatever `-O` says, unless they are to be debugged.
pub fn device_optimization(request: &Request) -> &'static str {
    if request.has("device-debug") && !request.has("dopt") { "-O1" } else { "-O3" }
}

fn host_arguments(request: &Request) -> Vec<String> {
    let mut arguments = request.host.clone();
    arguments.extend(request.value("optimize").map(|level| format!("-O{level}")));
    arguments.extend(request.has("debug").then(|| "-g".into()));
    arguments.extend(request.has("profile").then(|| "-pg".into()));
    arguments
}

fn cuda_arguments(context: &Context) -> Vec<String> {
    let request = context.request;
    let mut arguments = strings!["-include", "hipshim_nvcc.h"];
    arguments.push(format!("-DHIPSHIM_CUDA_ARCH={}", context.cuda_arch));
    if matches!(request.phase(), Phase::CodeObject | Phase::Bundle) {
        arguments.push("-DHIPSHIM_IS_MODULE".into());
    }
    if is_relocatable(request) {
        arguments.extend(RELOCATABLE.map(String::from));
        arguments.push("-D__CUDACC_RDC__".into());
    }
    let mut device = vec![device_optimization(request)];
    if request.has("device-debug") {
        arguments.push("-D__CUDACC_DEBUG__".into());
        device.push("-g");
    } else if request.has("generate-line-info") {
        device.push("-gline-tables-only");
    }
    device.extend(arithmetic(request));
    arguments.extend(device.iter().flat_map(|argument| in_one_pass("-Xarch_device", argument)));
    arguments.extend(request.cuda.iter().cloned());
    arguments
}

/// Never `-ffast-math`: `--use_fast_math` neither reorders sums nor assumes that there is no NaN.
fn arithmetic(request: &Request) -> impl Iterator<Item = &'static str> {
    let is_fast = request.has("use_fast_math");
    let is_precise = |name| request.switch(name).unwrap_or(!is_fast);
    // clang has one switch for both, and more precision than was asked for does no harm.
    let may_round_loosely = !is_precise("prec-div") && !is_precise("prec-sqrt");
    let choices = [
        (request.switch("ftz").unwrap_or(is_fast), "-fgpu-flush-denormals-to-zero"),
        (
            request.switch("fmad") == Some(false) || ptxas::forbids_fusing(request),
            "-ffp-contract=off",
        ),
        (may_round_loosely, "-fno-hip-fp32-correctly-rounded-divide-sqrt"),
        (is_fast, "-fgpu-approx-transcendentals"),
    ];
    choices.into_iter().filter_map(|(is_wanted, argument)| is_wanted.then_some(argument))
}
