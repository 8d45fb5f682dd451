//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::PathBuf;

pub use hipshim::print_bytes;
use hipshim::{Result, print_with};
use serde::Serialize;

use super::common::Format;

pub fn print(text: impl Display) -> Result<()> {
    print_bytes(format!("{text}\n").as_bytes())
}

pub fn print_json(result: &impl Serialize) -> Result<()> {
    print_with(|stdout| {
        serde_json::to_writer_pretty(&mut *stdout, result)?;
        writeln!(stdout)
    })
}

pub fn print_paths(paths: &[PathBuf]) -> Result<()> {
    paths.iter().try_for_each(|path| print(path.display()))
}

pub fn print_to_stderr(text: &str) {
    let _ = io::stderr().write_all(text.as_bytes());
}

pub fn show(result: &(impl Display + Serialize), format: Format) -> Result<()> {
    match format {
        Format::Text => print(result),
        Format::Json => print_json(result),
    }
}
