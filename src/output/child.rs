//! Programs that hipshim runs, and that a signal to hipshim must end too.

use std::collections::BTreeSet;
use std::io;
use std::os::unix::process::CommandExt;
use std::process::{self, Command, Output};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::process::{Pid, Signal, kill_process, set_parent_process_death_signal};

use super::temporary::watch_signals;

static RUNNING: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

pub struct Child(process::Child);

impl Child {
    pub fn spawn(command: &mut Command) -> io::Result<Self> {
        watch_signals();
        end_with_parent(command);
        let mut running = running();
        let child = command.spawn()?;
        running.insert(child.id());
        Ok(Self(child))
    }

    pub fn wait(self) -> io::Result<Output> {
        let id = self.0.id();
        let output = self.0.wait_with_output();
        running().remove(&id);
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

fn running() -> MutexGuard<'static, BTreeSet<u32>> {
    RUNNING.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Passes `signal` on. While the result lives, no child starts and none is seen to end.
pub(super) fn signal_all(signal: i32) -> impl Sized {
    let running = running();
    let mut family = Vec::from_iter(running.iter().copied());
    // clang's driver would leave its passes running. A process group of their own would keep a
    // terminal's signals, and a SIGKILL to ours, from them.
    let mut next = 0;
    while let Some(id) = family.get(next) {
        let children = std::fs::read_to_string(format!("/proc/{id}/task/{id}/children"));
        family.extend(children.unwrap_or_default().split_whitespace().flat_map(str::parse::<u32>));
        next += 1;
    }
    let processes = family.into_iter().filter_map(|id| Pid::from_raw(id.try_into().ok()?));
    for (process, signal) in processes.zip(Signal::from_named_raw(signal).into_iter().cycle()) {
        let _ = kill_process(process, signal);
    }
    running
}
