//! The commands that make a program, a library or a device link out of objects.

use std::path::Path;

use itertools::Itertools;

use super::options::Phase;
use super::relocatable::{self, HANDLE_SECTION};
use super::request::Item;
use super::run::Step;
use super::toolkit::{Toolkit, text_of};
use super::words::strings;
use super::{Context, compile};
use crate::base::diag::Result;

/// All that a device link adds to the host's objects.
const DEVICE_SECTIONS: [&str; 3] = [".hip_fatbin", HANDLE_SECTION, ".note.GNU-stack"];

/// `gpus` are those that this call compiles relocatable code for.
pub fn steps(
    context: &Context,
    items: &[Item],
    mut gpus: Vec<String>,
    output: &str,
) -> Result<Vec<Step>> {
    let request = context.request;
    if request.phase() == Phase::Archive {
        return Ok(archive(context, items, output));
    }
    let unlinked = relocatable::unlinked(items, &request.library_dirs);
    let mut files = Vec::new();
    for (item, code) in items.iter().zip(unlinked) {
        if let Some(code) = code {
            files.push(text_of(&code.file)?);
            gpus.extend(code.gpus);
        } else if let Item::Compiled(object) = item {
            files.push(object.clone());
        }
    }
    let gpus = gpus.into_iter().unique().collect_vec();
    if request.phase() == Phase::DeviceLink {
        return device_link(context, files, &gpus, output);
    }
    let (mut steps, mut command) = (Vec::new(), strings![context.compiler]);
    // In a step of its own, since clang would link again what an input has linked already.
    if !gpus.is_empty() && !request.has("no-device-link") {
        let object = context.scratch.file("device.o")?;
        steps = device_link(context, files, &gpus, &object)?;
        command.push(object);
    }
    command.extend(host_link_arguments(context, items));
    command.extend(strings!["-o", output]);
    steps.push(Step::Run(command));
    Ok(steps)
}

pub fn search_dirs(toolkit: &Toolkit) -> Vec<String> {
    let dirs =
        [toolkit.library_dir()].into_iter().chain(toolkit.rocm.own_library_dir().map(String::from));
    dirs.map(|dir| format!("-L{dir}")).collect()
}

fn host_link_arguments(context: &Context, items: &[Item]) -> Vec<String> {
    let Context { request, toolkit, .. } = context;
    let mut arguments = strings!["-Qunused-arguments"];
    arguments.extend(request.host.iter().cloned());
    let is_partial = request.has("host-relocatable-link");
    let modes =
        [(request.has("shared"), "-shared"), (request.has("profile"), "-pg"), (is_partial, "-r")];
    arguments.extend(modes.iter().filter(|mode| mode.0).map(|mode| mode.1.into()));
    arguments.extend(request.library_dirs.iter().map(|dir| format!("-L{dir}")));
    arguments.extend(search_dirs(toolkit));
    // With nvcc the order of libraries does not matter. Groups cannot nest.
    let has_group = items
        .iter()
        .any(|it| matches!(it, Item::Argument(it) if it == "--start-group" || it == "-("));
    arguments.extend((!has_group).then(|| "-Wl,--start-group".into()));
    for item in items {
        let (cuda_name, as_given) = match item {
            Item::Compiled(object) => (None, strings![object]),
            Item::File(path) => (library_in_file_name(path), strings![path]),
            Item::Library(name) => (
                name.strip_prefix(':').map_or(Some(name.as_str()), library_in_file_name),
                strings![format!("-l{name}")],
            ),
            Item::Argument(argument) => {
                (argument.strip_prefix("-l"), strings!["-Xlinker", argument])
            }
        };
        match cuda_name.and_then(|name| toolkit.hip_libraries_for(name)) {
            Some(names) => arguments.extend(names.iter().map(|name| format!("-l{name}"))),
            None => arguments.extend(as_given),
        }
    }
    arguments.extend((!has_group).then(|| "-Wl,--end-group".into()));
    if !is_partial {
        if request.value("cudart") != Some("none") {
            arguments.push(format!("-l{}", toolkit.runtime().hip));
            arguments.extend(strings!["-lrt", "-lpthread", "-ldl"]);
        }
        arguments.extend(toolkit.rocm.run_path_arguments());
    }
    arguments
}

/// `cublas` in `/usr/local/cuda/lib64/libcublas.so.12`.
fn library_in_file_name(path: &str) -> Option<&str> {
    let (name, end) =
        Path::new(path).file_name()?.to_str()?.strip_prefix("lib")?.split_once('.')?;
    (end == "a" || end.starts_with("so")).then_some(name)
}

/// An object that any linker can put beside `files`. clang has no such step, so this links
/// everything into one object and then drops the host's part.
fn device_link(
    context: &Context,
    files: Vec<String>,
    gpus: &[String],
    output: &str,
) -> Result<Vec<Step>> {
    let compiler = &context.compiler;
    let write_empty =
        |file: &str| Step::Run(strings![compiler, "-x", "c", "-c", "/dev/null", "-o", file]);
    if gpus.is_empty() {
        return Ok(vec![write_empty(output)]);
    }
    // Given only archives, clang links nothing.
    let (empty, whole) = (context.scratch.file("empty.o")?, context.scratch.file("whole.o")?);
    let optimization = compile::device_optimization(context.request);
    let mut link = strings![compiler, "--hip-link", "-no-hip-rt", optimization];
    link.extend(compile::RELOCATABLE.map(String::from));
    link.extend(compile::gpu_arguments(context, gpus));
    link.extend(strings!["-r", "-Wl,--allow-multiple-definition", "-o", whole, empty]);
    link.extend(files);
    let mut extract = strings!["objcopy", "--strip-unneeded"];
    extract.extend(DEVICE_SECTIONS.map(|section| format!("--only-section={section}")));
    extract.extend(strings![whole, output]);
    Ok(vec![write_empty(&empty), Step::Run(link), Step::Run(extract)])
}

fn archive(context: &Context, items: &[Item], output: &str) -> Vec<Step> {
    let mut command =
        strings![context.request.value("archiver-binary").unwrap_or("ar"), "qcs", output];
    command.extend(items.iter().filter_map(|item| match item {
        Item::Compiled(path) | Item::File(path) => Some(path.clone()),
        _ => None,
    }));
    // Members of an earlier run would otherwise stay, and be found first.
    vec![Step::Run(strings!["rm", "-f", "--", output]), Step::Run(command)]
}
