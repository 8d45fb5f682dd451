//! ccache knows a compile by its arguments and by what `-E` prints. That is one pass for one GPU,
//! and shows nothing of the environment, so under ccache `-E` ends with a digest of the rest.

use std::path::Path;

use super::Context;
use super::compile::{self, Language, Source};
use super::run::Step;
use super::words::strings;
use crate::base::diag::Result;
use crate::base::fingerprint;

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
