//! Where a call's files go.

use std::os::unix::fs::MetadataExt;
use std::path::Path;

use super::request::Request;
use crate::base::diag::{Result, bail};

/// What `-o` names, else `name` in the output directory.
pub fn output(request: &Request, name: &str) -> String {
    request.value("output-file").map_or_else(|| in_output_dir(request, name), String::from)
}

pub fn in_output_dir(request: &Request, name: &str) -> String {
    Path::new(request.value("output-directory").unwrap_or("")).join(name).display().to_string()
}

pub fn stem(path: &str) -> &str {
    Path::new(path).file_stem().and_then(|stem| stem.to_str()).unwrap_or(path)
}

pub fn refuse_to_overwrite_input(request: &Request, output: &str) -> Result<()> {
    // A probe may compile /dev/null to /dev/null.
    let identity = |path: &str| {
        let file = std::fs::metadata(path).ok().filter(std::fs::Metadata::is_file)?;
        Some((file.dev(), file.ino()))
    };
    let Some(existing) = identity(output) else { return Ok(()) };
    if request.files_read().any(|path| identity(path) == Some(existing)) {
        bail!(WouldOverwrite, "the output {output} is also an input");
    }
    Ok(())
}
