//! What `-v` shows. With no logger, nothing here formats text or reads the clock.

use std::fmt::Arguments;
use std::process::Command;
use std::time::Instant;

use itertools::Itertools;
use log::{Level, log, log_enabled};

use super::hide_secrets;

/// For `-v`.
pub fn info(message: Arguments<'_>) {
    write(Level::Info, message);
}

/// For `-vv`.
pub fn debug(message: Arguments<'_>) {
    write(Level::Debug, message);
}

fn write(level: Level, message: Arguments<'_>) {
    log!(level, "{}", hide_secrets(&message.to_string()));
}

/// Logs a command that is about to run, without its environment.
pub fn command(command: &Command) {
    if log_enabled!(Level::Info) {
        let words = std::iter::once(command.get_program()).chain(command.get_args());
        info(format_args!("running {}", words.map(|word| word.display()).join(" ")));
    }
}

/// Logs how long it lived.
pub struct Stage {
    name: &'static str,
    start: Option<Instant>,
}

/// `name` goes before "took".
#[must_use]
pub fn stage(name: &'static str) -> Stage {
    Stage { name, start: log_enabled!(Level::Info).then(Instant::now) }
}

impl Drop for Stage {
    fn drop(&mut self) {
        if let Some(start) = self.start {
            info(format_args!("{} took {:.1?}", self.name, start.elapsed()));
        }
    }
}
