//! What SIGINT and SIGTERM do: end the children, remove the temporary files, and then end hipshim.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError, RwLock};
use std::{fs, io};

use rustix::process::{Pid, Signal, kill_process};
use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;

static CHILDREN: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());
static MAY_CATCH_SIGNALS: AtomicBool = AtomicBool::new(false);
static LIVE: Mutex<BTreeSet<OsString>> = Mutex::new(BTreeSet::new());
/// Shared by those who make a file or let go of one. The clean-up takes it for good.
pub static RUNNING: RwLock<()> = RwLock::new(());

/// Lets hipshim catch SIGINT and SIGTERM once it has temporary files, to remove them before the
/// process ends. Not for a program with handlers of its own.
pub fn clean_up_on_signals() {
    MAY_CATCH_SIGNALS.store(true, Ordering::Relaxed);
}

pub fn live() -> MutexGuard<'static, BTreeSet<OsString>> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn watch_signals() {
    static WATCH: Once = Once::new();
    if MAY_CATCH_SIGNALS.load(Ordering::Relaxed) {
        // Without a watcher the run is still right.
        WATCH.call_once(|| drop(watch()));
    }
}

fn watch() -> io::Result<()> {
    let mut signals = Signals::new([SIGINT, SIGTERM, SIGXFSZ])?;
    let wait = move || {
        // Once it is caught, SIGXFSZ only fails the write, as a full disk does.
        if let Some(signal) = signals.forever().find(|&signal| signal != SIGXFSZ) {
            let _children = signal_all(signal);
            let _stopped = RUNNING.write();
            live().iter().for_each(|path| remove(path.as_ref()));
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    };
    std::thread::Builder::new().spawn(wait).map(drop)
}

fn remove(path: &Path) {
    if fs::remove_file(path).is_err() && path.is_dir() {
        // Another thread may be filling the directory still.
        let _ = (0..100).any(|_| fs::remove_dir_all(path).is_ok());
    }
}

pub fn children() -> MutexGuard<'static, BTreeSet<u32>> {
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Passes `signal` on. While the result lives, no child starts and none is seen to end.
fn signal_all(signal: i32) -> impl Sized {
    let children = children();
    let mut family = Vec::from_iter(children.iter().copied());
    // clang's driver would leave its passes running. A process group of their own would keep a
    // terminal's signals, and a SIGKILL to ours, from them.
    let mut next = 0;
    while let Some(id) = family.get(next) {
        let below = std::fs::read_to_string(format!("/proc/{id}/task/{id}/children"));
        family.extend(below.unwrap_or_default().split_whitespace().flat_map(str::parse::<u32>));
        next += 1;
    }
    let processes = family.into_iter().filter_map(|id| Pid::from_raw(id.try_into().ok()?));
    for (process, signal) in processes.zip(Signal::from_named_raw(signal).into_iter().cycle()) {
        let _ = kill_process(process, signal);
    }
    children
}
