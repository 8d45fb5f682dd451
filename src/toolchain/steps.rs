//! Decides which commands a call needs.

use std::path::Path;

use itertools::Itertools;

use super::compile::{self, Language, Source, gpus_for};
use super::dependencies;
use super::link;
use super::options::Phase;
use super::outputs::{output, refuse_to_overwrite_input, stem};
use super::request::{Input, Item, Request};
use super::run::Step;
use super::words::strings;
use super::{Context, ccache, environment};
use crate::base::diag::{Error, Result, bail};

/// Through `-Xcompiler`, these choose the phase in nvcc's place.
const CLANG_PHASES: [&str; 4] = ["-fsyntax-only", "-S", "-E", "-c"];

pub fn plan(context: &Context) -> Result<Vec<Step>> {
    let request = context.request;
    let mut sources = Vec::new();
    for source in Source::all(request) {
        let source = source?;
        if !request.has("dryrun") {
            std::fs::metadata(source.path).map_err(Error::io("read", Path::new(source.path)))?;
        }
        sources.push(source);
    }
    if request.phase() > Phase::Object && !has_clang_phase(request) {
        return compile_and_link(context);
    }
    if sources.is_empty() {
        bail!(NoSources, "there is no source file to compile", help = "`--help` lists the options");
    }
    if request.phase() == Phase::Dependencies {
        return dependencies::list(context, &sources);
    }
    if sources.len() > 1 && request.has("output-file") {
        bail!(
            Usage,
            "`-o` names one file, and there are {} sources",
            sources.len(),
            help = "use `-odir`"
        );
    }
    if request.phase() > Phase::Preprocess
        && let Some(name) = sources.iter().map(|it| stem(it.path)).duplicates().next()
    {
        bail!(
            WouldOverwrite,
            "two sources are named {name}, and one's output would replace the other's"
        );
    }
    sources.iter().map(|source| compile_only(context, *source)).flatten_ok().collect()
}

fn has_clang_phase(request: &Request) -> bool {
    request.host.iter().any(|argument| CLANG_PHASES.contains(&argument.as_str()))
}

fn compile_only(context: &Context, source: Source) -> Result<Vec<Step>> {
    let (request, is_cuda) = (context.request, source.language == Language::Cuda);
    let gpus = gpus_for(source)?;
    let device = |phase: &str, bundling: &str| strings!["--cuda-device-only", phase, bundling];
    let (arguments, extension) = match request.phase() {
        // nvcc shows the device's pass.
        Phase::Preprocess if is_cuda => (device("-E", "--no-gpu-bundle-output"), None),
        Phase::Preprocess => (strings!["-E"], None),
        Phase::Assembly | Phase::CodeObject | Phase::Bundle if !is_cuda => {
            bail!(
                Usage,
                "{} is host code, so it has no GPU code to write",
                source.path,
                help = "give `-x cu`"
            )
        }
        Phase::Assembly | Phase::CodeObject if gpus.len() > 1 => {
            bail!(
                UnsupportedOption,
                "`-ptx` and `-cubin` are for one GPU, and HIPSHIM_ARCH has several",
                help = "use `-fatbin`"
            )
        }
        Phase::Assembly => (device("-S", "--no-gpu-bundle-output"), Some("ptx")),
        Phase::CodeObject => (device("-c", "--no-gpu-bundle-output"), Some("cubin")),
        Phase::Bundle => (device("-c", "--gpu-bundle-output"), Some("fatbin")),
        _ if has_clang_phase(request) => (Vec::new(), None),
        _ => (strings!["-c"], Some("o")),
    };
    let default = extension.map(|it| output(request, &format!("{}.{it}", stem(source.path))));
    let output = request.value("output-file").map(String::from).or(default);
    let is_preprocessing = request.phase() == Phase::Preprocess;
    let shown_gpus = if is_preprocessing && is_cuda { &gpus[..1] } else { &gpus };
    let mut command = compile::command(context, source, shown_gpus)?;
    command.extend(arguments);
    if let Some(file) = &output {
        refuse_to_overwrite_input(request, file)?;
        command.extend(strings!["-o", file]);
    }
    let mut steps = dependencies::along_with(context, source, command, output.as_deref())?;
    if is_preprocessing && environment::is_under_ccache() {
        steps.extend(ccache::after_preprocessing(context, source, &gpus, output)?);
    }
    Ok(steps)
}

fn compile_and_link(context: &Context) -> Result<Vec<Step>> {
    let request = context.request;
    let (mut steps, mut items, mut relocatable_for) = (Vec::new(), Vec::new(), Vec::new());
    for input in &request.inputs {
        items.push(match input {
            Input::Library(name) => Item::Library(name.clone()),
            Input::LinkerArgument(argument) => Item::Argument(argument.clone()),
            Input::File(path) => match Source::of(path, request)? {
                None => Item::File(path.clone()),
                Some(source) => {
                    let gpus = gpus_for(source)?;
                    let object = context.scratch.file(&format!("{}.o", stem(path)))?;
                    let mut command = compile::command(context, source, &gpus)?;
                    command.extend(strings!["-c", "-o", object]);
                    let target = request.value("output-file");
                    steps.extend(dependencies::along_with(context, source, command, target)?);
                    if compile::is_relocatable(request) {
                        relocatable_for.extend(gpus);
                    }
                    Item::Compiled(object)
                }
            },
        });
    }
    if items.is_empty() {
        bail!(NoSources, "there are no input files", help = "`--help` lists the options");
    }
    let default = match request.phase() {
        Phase::DeviceLink => "a_dlink.o",
        Phase::Archive => "a.a",
        _ => "a.out",
    };
    let file = output(request, default);
    refuse_to_overwrite_input(request, &file)?;
    steps.extend(link::steps(context, &items, relocatable_for, &file)?);
    if request.phase() == Phase::Run {
        let program = Path::new(".").join(file).display().to_string();
        steps.push(Step::Run([vec![program], request.run_arguments.clone()].concat()));
    }
    Ok(steps)
}
