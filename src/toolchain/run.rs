//! The steps of a build, and how each is run.

use std::cell::OnceCell;
use std::fmt;
use std::fs::OpenOptions;
use std::io::{self, IsTerminal, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};

use itertools::Itertools;
use tempfile::TempDir;

use super::toolkit::text_of;
use super::words::shell_line;
use crate::base::diag::{Error, Result, bail, trace};
use crate::base::files::{Child, Temporary};
use crate::base::fingerprint;
use crate::base::stdout::print_bytes;

pub enum Step {
    /// A program and its arguments.
    Run(Vec<String>),
    /// Writes the distinct texts of those `parts` that exist, to a file or else to stdout.
    Join { parts: Vec<String>, to: Option<String> },
    /// Adds a digest of the `facts` and of the file `passes`, to a file or else to stdout.
    Stamp { facts: Vec<String>, passes: Option<String>, to: Option<String> },
}

pub struct Runner {
    may_replace_process: bool,
    /// What the last command said, if it built kernels.
    pub messages: String,
}

impl Runner {
    pub fn new(may_replace_process: bool) -> Self {
        Self { may_replace_process, messages: String::new() }
    }

    /// Returns the exit code.
    pub fn run(&mut self, step: &Step) -> Result<u8> {
        self.messages.clear();
        match step {
            Step::Run(words) => return self.run_program(&words[0], &words[1..]),
            // As a compiler would, this writes in place and at every run: make compares the time.
            Step::Join { parts, to } => {
                write(&joined(parts)?, to.as_deref(), OpenOptions::new().truncate(true))?
            }
            Step::Stamp { facts, passes, to } => {
                let stamp = stamp(facts, passes.as_deref())?;
                write(stamp.as_bytes(), to.as_deref(), OpenOptions::new().append(true))?
            }
        }
        Ok(0)
    }

    fn run_program(&mut self, program: &str, arguments: &[String]) -> Result<u8> {
        let mut command = Command::new(program);
        let status = if arguments.iter().any(|argument| argument.starts_with("--offload-arch=")) {
            command.args(io::stderr().is_terminal().then_some("-fcolor-diagnostics"));
            self.build_kernels(command.args(arguments))
        } else if self.may_replace_process {
            trace::command(command.args(arguments));
            Err(command.exec())
        } else {
            Child::spawn(command.args(arguments)).and_then(Child::wait).map(|output| output.status)
        };
        match status {
            Ok(status) => {
                let code = status.code().or(status.signal().map(|signal| 128 + signal));
                Ok(code.and_then(|code| code.try_into().ok()).unwrap_or(1))
            }
            Err(error) => bail!(
                Compiler,
                "cannot run `{program}`: {error}",
                help = "install ROCm's clang and binutils, or set HIPSHIM_COMPILER to a clang++"
            ),
        }
    }

    /// Passes on the compiler's messages, and keeps them.
    fn build_kernels(&mut self, command: &mut Command) -> io::Result<ExitStatus> {
        // Only a function can have the section that hipshim/architecture.h puts in `__global__`.
        const MISPLACED_GLOBAL: &str = "'__section__' attribute only applies";
        let mut output = Child::spawn(command.stderr(Stdio::piped()))?.wait()?;
        if String::from_utf8_lossy(&output.stderr).contains(MISPLACED_GLOBAL) {
            output = Child::spawn(command.arg("-DHIPSHIM_PLAIN_GLOBAL"))?.wait()?;
        }
        let _ = io::stderr().write_all(&output.stderr);
        self.messages = String::from_utf8_lossy(&output.stderr).into();
        Ok(output.status)
    }
}

fn joined(parts: &[String]) -> Result<Vec<u8>> {
    let parts = parts.iter().map(Path::new).filter(|part| part.is_file());
    let texts = parts.map(|part| std::fs::read(part).map_err(Error::io("read", part)));
    texts.process_results(|texts| texts.unique().concat())
}

/// A header that does not exist turns off ccache's direct mode, which would not run `-E` again.
fn stamp(facts: &[String], passes: Option<&str>) -> Result<String> {
    let read = |file: &str| std::fs::read(file).map_err(Error::io("read", Path::new(file)));
    let passes = passes.map(read).transpose()?.unwrap_or_default();
    let digest = fingerprint::key((facts, fingerprint::of_bytes(&passes)));
    Ok(format!("# 1 \"/hipshim/the environment\" 1\n#pragma hipshim digest {digest}\n"))
}

fn write(text: &[u8], to: Option<&str>, options: &mut OpenOptions) -> Result<()> {
    let Some(path) = to.filter(|path| *path != "-") else { return print_bytes(text) };
    let written =
        options.write(true).create(true).open(path).and_then(|mut file| file.write_all(text));
    written.map_err(Error::io("write", Path::new(path)))
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Run(words) => f.write_str(&shell_line(words)),
            Self::Join { parts, to } => {
                write!(f, "-- join {}", shell_line(parts))?;
                to.iter().try_for_each(|file| write!(f, " > {}", shell_line([file])))
            }
            Self::Stamp { .. } => f.write_str("-- add a digest for ccache"),
        }
    }
}

/// A temporary directory, made when first needed.
#[derive(Default)]
pub struct Scratch {
    dir: OnceCell<Temporary<TempDir>>,
    files: std::cell::Cell<usize>,
}

impl Scratch {
    /// A new path at each call, as sources in two directories may share a name.
    pub fn file(&self, name: &str) -> Result<String> {
        let dir = match self.dir.get() {
            Some(dir) => dir,
            None => {
                let made = Temporary::directory()?;
                self.dir.get_or_init(|| made)
            }
        };
        let number = self.files.replace(self.files.get() + 1);
        text_of(&dir.path().join(format!("{number}-{name}")))
    }

    pub fn is_unused(&self) -> bool {
        self.dir.get().is_none()
    }
}
