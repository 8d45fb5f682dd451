//! Programs that hipshim runs, and that a signal to hipshim must end too.

use std::io;
use std::os::unix::process::CommandExt;
use std::process::{self, Command, Output};

use rustix::process::{Signal, set_parent_process_death_signal};

use super::signals::{children, watch_signals};
use crate::base::diag::trace;

pub struct Child(process::Child);

impl Child {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        trace::command(command);
        watch_signals();
        end_with_parent(command);
        let mut running = children();
        let child = command.spawn()?;
        running.insert(child.id());
        Ok(Self(child))
    }

    pub fn wait(self) -> io::Result<Output> {
        let id = self.0.id();
        let output = self.0.wait_with_output();
        children().remove(&id);
        output
    }
}

/// For the signals that hipshim does not or cannot catch.
#[allow(unsafe_code, reason = "std has no other way to a system call in the child")]
fn end_with_parent(command: &mut Command) {
    let ask = || Ok(set_parent_process_death_signal(Some(Signal::TERM))?);
    // SAFETY: one system call, which allocates nothing and takes no lock.
    unsafe { command.pre_exec(ask) };
}
