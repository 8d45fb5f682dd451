//! The user's C and C++ compilers.

use std::env;
use std::path::Path;
use std::process::Command;

use itertools::Itertools;

use crate::base::diag::{Error, Result, bail, error, trace};

// Numbers outside an enum are passed on purpose.
const SANITIZERS: [&str; 3] =
    ["-fsanitize=address,undefined", "-fno-sanitize=enum", "-fno-sanitize-recover=all"];

pub struct Toolchain {
    pub sanitizers: &'static [&'static str],
}

impl Toolchain {
    /// Builds and runs an empty program in `scratch`, to learn whether the sanitizers work.
    pub fn find(scratch: &Path) -> Result<Self> {
        probe_cc(scratch)?;
        let (source, program) = (scratch.join("probe.cpp"), scratch.join("probe"));
        std::fs::write(&source, "int main() {}\n").map_err(Error::io("write", &source))?;
        let mut complaint = String::new();
        for sanitizers in [&SANITIZERS[..], &[]] {
            match diagnostics(cxx().args(sanitizers).arg(&source).arg("-o").arg(&program))? {
                None if diagnostics(&mut sanitized(&program))?.is_none() => {
                    return Ok(Self { sanitizers });
                }
                failure => complaint = failure.unwrap_or_default(),
            }
        }
        bail!(
            Compiler,
            "the C++ compiler cannot build a program\n{complaint}",
            help = "set CXX to one that can"
        )
    }
}

/// Otherwise a broken compiler would look like a fault in the headers.
fn probe_cc(scratch: &Path) -> Result<()> {
    let (source, object) = (scratch.join("probe.c"), scratch.join("probe.o"));
    std::fs::write(&source, "#include <stdio.h>\n").map_err(Error::io("write", &source))?;
    match diagnostics(cc().arg("-c").arg(&source).arg("-o").arg(&object))? {
        None if object.exists() => Ok(()),
        failure => bail!(
            Compiler,
            "the C compiler cannot compile a file\n{}",
            failure.unwrap_or_default(),
            help = "set CC to one that can"
        ),
    }
}

fn compiler(variable: &str, default: &str) -> Command {
    let setting = env::var(variable).unwrap_or_default();
    // As in make, the variable may hold arguments too: `ccache g++`.
    let mut words = setting.split_whitespace();
    let mut command = Command::new(words.next().unwrap_or(default));
    command.args(words).env("LC_ALL", "C");
    command
}

pub fn cc() -> Command {
    compiler("CC", "cc")
}

pub fn cxx() -> Command {
    compiler("CXX", "c++")
}

/// Runs a program that may have been built with the sanitizers.
pub fn sanitized(program: &Path) -> Command {
    let mut command = Command::new(program);
    // Calls are made one by one, so what one creates is never destroyed.
    command.env("ASAN_OPTIONS", "detect_leaks=0:symbolize=0");
    command
}

/// Runs a command. `None` if it succeeds, else the lines that say why it failed.
pub fn diagnostics(command: &mut Command) -> Result<Option<String>> {
    trace::command(command);
    let output = command.output().map_err(|error| {
        let program = command.get_program().display();
        error!(
            Compiler,
            "cannot run `{program}`: {error}",
            help = "install a C and a C++ compiler, or set CC and CXX"
        )
    })?;
    Ok((!output.status.success()).then(|| errors_in(&String::from_utf8_lossy(&output.stderr))))
}

pub fn errors_in(stderr: &str) -> String {
    let telling = ["error", "ERROR", "In function", "undefined"];
    let mut lines =
        stderr.lines().filter(|line| telling.iter().any(|it| line.contains(it))).peekable();
    if lines.peek().is_some() {
        lines.take(8).join("\n")
    } else {
        stderr.lines().take(8).join("\n")
    }
}
