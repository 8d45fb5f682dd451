//! Reads nvcc's command line.

use std::collections::{HashMap, VecDeque};
use std::path::Path;

use super::architecture::Architecture;
use super::options::{Effect, Phase, Spec, Takes};
use super::table;
use super::words::{self, strings};
use crate::base::diag::{Code, Error, Result, bail};

/// Ends a response file that names itself.
const MOST_OPTIONS_FILES: usize = 1000;

const FORWARDING: [&str; 3] =
    ["forward-unknown-to-host-compiler", "forward-unknown-to-host-linker", "forward-unknown-opts"];

/// What a link reads, whose order matters.
#[derive(Debug)]
pub enum Input {
    File(String),
    Library(String),
    LinkerArgument(String),
}

/// The same, once the sources are compiled.
pub enum Item {
    /// An object that an earlier step of this call writes.
    Compiled(String),
    File(String),
    Library(String),
    /// For the linker itself.
    Argument(String),
}

#[derive(Debug, Default)]
pub struct Request {
    phase: Option<Phase>,
    /// By long name, each option given, with its last value.
    settings: HashMap<&'static str, String>,
    pub inputs: Vec<Input>,
    pub library_dirs: Vec<String>,
    /// clang's arguments for every source.
    pub compile: Vec<String>,
    /// clang's arguments for CUDA source.
    pub cuda: Vec<String>,
    /// What the user meant for the host's compiler.
    pub host: Vec<String>,
    pub ptxas: Vec<String>,
    pub run_arguments: Vec<String>,
    /// What each `-gencode` compiles for.
    generated_code: Vec<Architecture>,
    pub options_files: Vec<String>,
}

impl Request {
    pub fn parse(arguments: Vec<String>) -> Result<Self> {
        let (mut request, mut rest) = (Self::default(), VecDeque::from(arguments));
        let mut unknown = None;
        while let Some(argument) = rest.pop_front() {
            let mut files = Vec::new();
            if let Some(file) = argument.strip_prefix('@') {
                files.push(file.to_owned());
            } else if !argument.starts_with('-') {
                request.inputs.push(Input::File(argument));
            } else if let Some((spec, joined)) = table::find(&argument) {
                let value = value_of(spec, &argument, joined, &mut rest)?;
                if spec.effect == Effect::OptionsFile {
                    files = words::paths(&value)?;
                }
                request.apply(spec, value).map_err(Error::within(format_args!("`{argument}`")))?;
            } else {
                unknown.get_or_insert(argument.clone());
                request.add_host_arguments([argument]);
            }
            for file in files.iter().rev() {
                request.options_files.push(file.clone());
                if request.options_files.len() > MOST_OPTIONS_FILES {
                    bail!(Usage, "the options file {file} includes itself");
                }
                read_options_file(file)?.into_iter().rev().for_each(|it| rest.push_front(it));
            }
        }
        match unknown {
            Some(option) if !FORWARDING.iter().any(|it| request.has(it)) => Err(refuse(&option)),
            _ => Ok(request),
        }
    }

    fn apply(&mut self, spec: &'static Spec, value: String) -> Result<()> {
        match spec.effect {
            Effect::Stop(phase) => self.stop_at(phase),
            Effect::DeviceObject(is_relocatable) => {
                self.stop_at(Phase::Object);
                self.settings.insert("relocatable-device-code", is_relocatable.to_string());
            }
            Effect::Compile(arguments) => {
                self.compile.extend(arguments.iter().map(|&it| it.into()))
            }
            Effect::Cuda(arguments) => self.cuda.extend(arguments.iter().map(|&it| it.into())),
            Effect::Joined(start) => self.compile.push(format!("{start}{value}")),
            Effect::Macros(flag) => {
                self.compile.extend(words::list(&value)?.iter().map(|it| format!("{flag}{it}")));
            }
            Effect::Paths(flag) => {
                self.compile.extend(words::paths(&value)?.iter().flat_map(|it| strings![flag, it]));
            }
            Effect::Libraries => {
                self.inputs.extend(words::paths(&value)?.into_iter().map(Input::Library));
            }
            Effect::LibraryDirs => self.library_dirs.extend(words::paths(&value)?),
            Effect::CompilerArguments => self.add_host_arguments(words::tool_arguments(&value)?),
            Effect::LinkerArguments => {
                let arguments = words::tool_arguments(&value)?;
                self.inputs.extend(arguments.into_iter().map(Input::LinkerArgument));
            }
            Effect::PtxasArguments => self.ptxas.extend(words::tool_arguments(&value)?),
            Effect::RunArguments => self.run_arguments.extend(words::tool_arguments(&value)?),
            Effect::WarningsAsErrors => {
                for kind in words::list(&value)? {
                    self.cuda.extend(warnings_as_errors(&kind)?);
                }
            }
            Effect::GeneratedCode => self.generated_code.extend(Architecture::compiled_in(&value)),
            Effect::Refused(reason) => {
                bail!(UnsupportedOption, "there is no such thing on ROCm: {reason}")
            }
            Effect::Setting | Effect::OptionsFile | Effect::Dropped => {}
        }
        self.settings.insert(spec.long, value);
        Ok(())
    }

    /// What is for the linker keeps its place among the files.
    fn add_host_arguments(&mut self, arguments: impl IntoIterator<Item = String>) {
        for argument in arguments {
            if let Some(list) = argument.strip_prefix("-Wl,") {
                self.inputs.extend(list.split(',').map(|it| Input::LinkerArgument(it.into())));
            } else if let Some(name) = argument.strip_prefix("-l").filter(|it| !it.is_empty()) {
                self.inputs.push(Input::Library(name.into()));
            } else {
                self.host.push(argument);
            }
        }
    }

    fn stop_at(&mut self, phase: Phase) {
        self.phase = Some(self.phase().min(phase));
    }

    pub fn architectures(&self) -> impl Iterator<Item = Architecture> + Clone {
        let named = self.value("gpu-architecture").and_then(Architecture::compiled_in);
        self.generated_code.iter().copied().chain(named)
    }

    /// The files that the command line names to be read.
    pub fn files_read(&self) -> impl Iterator<Item = &String> {
        let inputs = self.inputs.iter().filter_map(|input| match input {
            Input::File(path) => Some(path),
            _ => None,
        });
        let pairs = self.compile.windows(2).chain(self.host.windows(2));
        let included = pairs.filter(|pair| pair[0] == "-include").map(|pair| &pair[1]);
        inputs.chain(included).chain(&self.options_files)
    }

    pub fn phase(&self) -> Phase {
        self.phase.unwrap_or(Phase::Link)
    }

    pub fn value(&self, long: &str) -> Option<&str> {
        debug_assert!(table::all().any(|spec| spec.long == long), "{long} is not in the table");
        self.settings.get(long).map(String::as_str)
    }

    pub fn has(&self, long: &str) -> bool {
        self.value(long).is_some()
    }

    /// The value of an option that takes `true` or `false`.
    pub fn switch(&self, long: &str) -> Option<bool> {
        self.value(long).map(|value| value == "true")
    }
}

fn value_of(
    spec: &Spec,
    argument: &str,
    joined: Option<&str>,
    rest: &mut VecDeque<String>,
) -> Result<String> {
    if spec.takes == Takes::Nothing && joined.is_none() {
        return Ok(String::new());
    }
    let Some(value) = joined.map(String::from).or_else(|| rest.pop_front()) else {
        bail!(Usage, "`{argument}` needs a value");
    };
    let name = argument.split('=').next().unwrap_or(argument);
    match spec.takes {
        _ if spec.accepts(&value) => Ok(value),
        Takes::OneOf(choices) => Err(Error::unknown(&format!("`{name}` value"), &value, choices)),
        Takes::Number => bail!(Usage, "`{name}` takes a number, not `{value}`"),
        Takes::Architectures => bail!(
            Usage,
            "`{name}` takes NVIDIA's architectures, such as sm_80, not `{value}`",
            help = "HIPSHIM_ARCH chooses AMD's"
        ),
        Takes::Nothing | Takes::Text => bail!(Usage, "`{name}` takes no value"),
    }
}

fn warnings_as_errors(kind: &str) -> Result<Option<String>> {
    const OWN: [&str; 4] = [
        "cross-execution-space-call",
        "default-stream-launch",
        "missing-launch-bounds",
        "ext-lambda-captures-this",
    ];
    const SHARED: [&str; 2] = ["reorder", "deprecated-declarations"];
    // clang warns of other things than nvcc, so `all-warnings` would stop a build that is clean.
    const ALL: [&str; 1] = ["all-warnings"];
    let known = [&ALL[..], &SHARED, &OWN].concat();
    if !known.contains(&kind) {
        return Err(Error::unknown("kind of warning", kind, known));
    }
    Ok(SHARED.contains(&kind).then(|| format!("-Werror={kind}")))
}

fn read_options_file(file: &str) -> Result<Vec<String>> {
    let text = std::fs::read_to_string(file);
    let text = text.map_err(Error::io("read the options file", Path::new(file)))?;
    words::arguments(&text).map_err(Error::within(file))
}

fn refuse(option: &str) -> Error {
    let name = option.split('=').next().unwrap_or(option);
    let unknown = Error::unknown("option", name, table::all().flat_map(Spec::spellings));
    unknown
        .with_code(Code::Usage)
        .with_help(format!("`-Xcompiler {option}` would hand it to clang"))
}
