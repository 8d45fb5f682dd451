//! Temporary files and directories that an interrupted run does not leave behind.

use std::ffi::OsString;
use std::io;
use std::ops::{Deref, DerefMut};
use std::path::Path;

use tempfile::TempDir;

use super::signals::{RUNNING, live, watch_signals};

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
    pub fn directory() -> crate::base::diag::Result<Self> {
        let made = Self::new(|| TempDir::with_prefix("hipshim-"));
        made.map_err(crate::base::diag::Error::io("write in", &std::env::temp_dir()))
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
