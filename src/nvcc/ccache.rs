//! ccache knows a compile by its arguments and by what `-E` prints. That is one pass for one GPU,
//! and shows nothing of the environment, so under ccache `-E` ends with a digest of the rest.

use std::path::Path;

use super::Context;
use super::compile::{self, Language, Source};
use super::run::Step;
use super::words::strings;
use crate::diag::{Error, Result};
use crate::fingerprint;

/// ccache sets this for the compilers that it runs.
pub fn is_caller() -> bool {
    std::env::var_os("CCACHE_DISABLE").is_some()
}

/// For ccache's depend mode, which runs no `-E`. By its full path, so that `-MMD` lists it.
pub fn arguments(context: &Context) -> Vec<String> {
    strings!["-include", format!("{}/hipshim/ccache.h", context.toolkit.include_dir())]
}

/// What follows the `-E` that wrote to `output`, or else to stdout.
pub fn after_preprocessing(
    context: &Context,
    source: Source,
    gpus: &[String],
    output: Option<String>,
) -> Result<Vec<Step>> {
    let command = compile::command(context, source, gpus)?;
    let compiler = fingerprint::identity(Path::new(&context.compiler));
    let facts = [command.clone(), vec![compiler]].concat();
    if source.language != Language::Cuda {
        return Ok(vec![Step::Stamp { facts, passes: None, to: output }]);
    }
    let passes = context.scratch.file("passes.ii")?;
    // The macros tell which GPU `native` is.
    let every_pass = [command, strings!["-E", "-dD", "-w", "-o", passes]].concat();
    Ok(vec![Step::Run(every_pass), Step::Stamp { facts, passes: Some(passes), to: output }])
}

/// A header that does not exist turns off ccache's direct mode, which would not run `-E` again.
pub fn stamp(facts: &[String], passes: Option<&str>) -> Result<String> {
    let read = |file: &str| std::fs::read(file).map_err(Error::io("read", Path::new(file)));
    let passes = passes.map(read).transpose()?.unwrap_or_default();
    let digest = fingerprint::key((facts, fingerprint::of_bytes(&passes)));
    Ok(format!("# 1 \"/hipshim/the environment\" 1\n#pragma hipshim digest {digest}\n"))
}
