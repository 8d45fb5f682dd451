//! Rules for make. clang lists only the headers of the host's pass, so a change to one that only
//! kernels include would leave a stale object: the device's pass is listed too.

use std::path::Path;

use super::Context;
use super::compile::{self, Language, Source, gpus_for};
use super::outputs::{in_output_dir, refuse_to_overwrite_input, stem};
use super::request::Request;
use super::run::Step;
use super::words::strings;
use crate::base::diag::{Result, bail};

/// `-M` and `-MM`.
pub fn list(context: &Context, sources: &[Source]) -> Result<Vec<Step>> {
    let request = context.request;
    let kind = if request.has("generate-nonsystem-dependencies") { "-MM" } else { "-M" };
    let (mut steps, mut parts) = (Vec::new(), Vec::new());
    for &source in sources {
        let mut gpus = gpus_for(source)?;
        gpus.truncate(1);
        let command = compile::command(context, source, &gpus)?;
        let mut add = |pass: Vec<String>, part: String| {
            let rule = rule_arguments(request, source, None, &part);
            steps.push(Step::Run([command.clone(), pass, strings![kind], rule].concat()));
            parts.push(part);
        };
        let host = context.scratch.file("host.d")?;
        if source.language == Language::Cuda {
            let device = context.scratch.file("device.d")?;
            let pass =
                strings!["--cuda-device-only", "--no-gpu-bundle-output", "-Qunused-arguments"];
            add(strings!["--cuda-host-only"], host);
            add([pass, device_rule_arguments(&device)?].concat(), device);
        } else {
            add(Vec::new(), host);
        }
    }
    let to = request.value("dependency-output").or(request.value("output-file"));
    to.iter().try_for_each(|file| refuse_to_overwrite_input(request, file))?;
    steps.push(Step::Join { parts, to: to.map(String::from) });
    Ok(steps)
}

/// Runs `command`, which compiles `source` towards `output`, and honours `-MD` and `-MMD`.
pub fn along_with(
    context: &Context,
    source: Source,
    mut command: Vec<String>,
    output: Option<&str>,
) -> Result<Vec<Step>> {
    let request = context.request;
    let kind = if request.has("generate-nonsystem-dependencies-with-compile") {
        "-MMD"
    } else if request.has("generate-dependencies-with-compile") {
        "-MD"
    } else {
        return Ok(vec![Step::Run(command)]);
    };
    let file = match (request.value("dependency-output"), output) {
        (Some(file), _) => file.to_owned(),
        (None, Some(output)) => Path::new(output).with_extension("d").display().to_string(),
        (None, None) => in_output_dir(request, &format!("{}.d", stem(source.path))),
    };
    refuse_to_overwrite_input(request, &file)?;
    command.push(kind.into());
    command.extend(rule_arguments(request, source, output, &file));
    if source.language != Language::Cuda {
        return Ok(vec![Step::Run(command)]);
    }
    let device = context.scratch.file("device.d")?;
    command.extend(device_rule_arguments(&device)?);
    Ok(vec![Step::Run(command), Step::Join { parts: vec![file.clone(), device], to: Some(file) }])
}

fn rule_arguments(
    request: &Request,
    source: Source,
    output: Option<&str>,
    file: &str,
) -> Vec<String> {
    let mut arguments = match (request.value("dependency-target-name"), output) {
        (Some(target), _) => strings!["-MT", target],
        (None, Some(output)) => strings!["-MQ", output],
        (None, None) => {
            strings!["-MQ", in_output_dir(request, &format!("{}.o", stem(source.path)))]
        }
    };
    arguments.extend(strings!["-MF", file]);
    arguments.extend(request.has("generate-dependency-targets").then(|| "-MP".into()));
    arguments
}

/// clang's driver gives the device's pass all of a rule's options but this one.
fn device_rule_arguments(file: &str) -> Result<Vec<String>> {
    if file.contains(',') {
        bail!(
            Environment,
            "clang cannot be given the temporary file {file}",
            help = "set TMPDIR to a path with no comma"
        );
    }
    Ok(strings!["-Xarch_device", format!("-Wp,-dependency-file,{file}")])
}
