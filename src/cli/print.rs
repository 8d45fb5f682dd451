//! Standard output and standard error.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::path::{Path, PathBuf};

use hipshim::{Error, Result};
use serde::Serialize;

use super::args::Format;

/// A reader that has closed the pipe wants no more, which is no error. A full disk is one.
fn print_with(write: impl FnOnce(&mut BufWriter<StdoutLock<'_>>) -> io::Result<()>) -> Result<()> {
    let mut stdout = BufWriter::new(io::stdout().lock());
    match write(&mut stdout).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
        written => written.map_err(Error::io("write to", Path::new("standard output"))),
    }
}

pub fn print_bytes(bytes: &[u8]) -> Result<()> {
    print_with(|stdout| stdout.write_all(bytes))
}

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

pub fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| print_to_stderr(&format!("warning: {warning}\n")));
}
