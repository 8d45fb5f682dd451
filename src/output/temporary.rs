//! Temporary files and directories that an interrupted run does not leave behind.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::ops::{Deref, DerefMut};
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, Once, PoisonError, RwLock};
use std::{fs, io};

use signal_hook::consts::{SIGINT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;
use tempfile::TempDir;

static MAY_CATCH_SIGNALS: AtomicBool = AtomicBool::new(false);
static LIVE: Mutex<BTreeSet<OsString>> = Mutex::new(BTreeSet::new());
/// Shared by those who make a file or let go of one. The clean-up takes it for good.
static RUNNING: RwLock<()> = RwLock::new(());

/// Lets hipshim catch SIGINT and SIGTERM once it has temporary files, to remove them before the
/// process ends. Not for a program with handlers of its own.
pub fn clean_up_on_signals() {
    MAY_CATCH_SIGNALS.store(true, Ordering::Relaxed);
}

/// One of `tempfile`'s types, which see to every other way of ending.
pub struct Temporary<T> {
    inner: T,
    _listing: Listing,
}

struct Listing(OsString);

impl<T: AsRef<Path>> Temporary<T> {
    pub fn new(make: impl FnOnce() -> io::Result<T>) -> io::Result<Self> {
        watch_signals();
        let _running = RUNNING.read();
        let inner = make()?;
        live().insert(inner.as_ref().into());
        Ok(Self { _listing: Listing(inner.as_ref().into()), inner })
    }

    /// The file stays listed until `finish` has moved it.
    pub fn finish<U>(self, finish: impl FnOnce(T) -> U) -> U {
        finish(self.inner)
    }

    /// A signal waits until `work` is done.
    pub fn uninterrupted<U>(&self, work: impl FnOnce(&T) -> U) -> U {
        let _running = RUNNING.read();
        work(&self.inner)
    }

    /// For a change of type that keeps the path.
    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Temporary<U> {
        Temporary { inner: change(self.inner), _listing: self._listing }
    }
}

impl Temporary<TempDir> {
    /// An empty directory in the system's place for them.
    pub fn directory() -> crate::Result<Self> {
        let made = Self::new(|| TempDir::with_prefix("hipshim-"));
        made.map_err(crate::Error::io("write in", &std::env::temp_dir()))
    }
}

impl<T> Deref for Temporary<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.inner
    }
}

impl<T> DerefMut for Temporary<T> {
    fn deref_mut(&mut self) -> &mut T {
        &mut self.inner
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        // Waiting here keeps a run from reporting the removal of its files as an error.
        let _running = RUNNING.read();
        live().remove(&self.0);
    }
}

fn live() -> MutexGuard<'static, BTreeSet<OsString>> {
    LIVE.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(super) fn watch_signals() {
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
            let _children = super::child::signal_all(signal);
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
