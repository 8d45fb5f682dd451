//! Runs a command, and shows it in full when it disappoints.

use std::fmt;
use std::process::{Command, ExitStatus};

#[must_use]
pub struct Outcome {
    command: String,
    pub status: ExitStatus,
    pub stdout: String,
    pub stderr: String,
}

pub fn run(command: &mut Command) -> Outcome {
    let output =
        command.output().unwrap_or_else(|error| panic!("cannot start {command:?}: {error}"));
    Outcome {
        command: spell(command),
        status: output.status,
        stdout: String::from_utf8_lossy(&output.stdout).into_owned(),
        stderr: String::from_utf8_lossy(&output.stderr).into_owned(),
    }
}

fn spell(command: &Command) -> String {
    format!("{command:?}").replace('"', "")
}

impl Outcome {
    /// Also shows, on failure, the command that made the program.
    pub(super) fn after(mut self, build: &Command) -> Self {
        self.command = format!("{} && {}", spell(build), self.command);
        self
    }

    #[track_caller]
    pub fn exits_with(&self, code: i32) -> &Self {
        assert!(self.status.code() == Some(code), "expected exit {code}\n{self}");
        self
    }

    #[track_caller]
    pub fn succeeds(&self) -> &Self {
        self.exits_with(0)
    }

    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(self.stderr.contains(text), "expected `{text}` on stderr\n{self}");
        self
    }

    #[track_caller]
    pub fn succeeds_silently(&self) -> &Self {
        assert!(self.succeeds().stderr.is_empty(), "expected nothing on stderr\n{self}");
        self
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        // One fault in a header can be reported for each of a thousand functions.
        const SHOWN_LINES: usize = 60;
        writeln!(f, "$ {}\n{}", self.command, self.status)?;
        for (name, text) in [("stdout", &self.stdout), ("stderr", &self.stderr)] {
            for line in text.lines().take(SHOWN_LINES) {
                writeln!(f, "{name}| {line}")?;
            }
        }
        Ok(())
    }
}
