//! Keys for what is kept in the user's cache.

use std::fmt::Debug;
use std::path::Path;
use std::time::SystemTime;

use sha2::{Digest, Sha256};

/// A file name that changes with any of `facts`.
pub fn key(facts: impl Debug) -> String {
    of_bytes(format!("{facts:?}").as_bytes())
}

pub fn of_bytes(bytes: &[u8]) -> String {
    hex::encode(&Sha256::digest(bytes)[..10])
}

/// Which file `path` leads to, and its [`stamp`].
pub fn identity(path: &Path) -> String {
    format!("{:?} {:?}", path.canonicalize().ok(), stamp(path))
}

/// Hashing the contents would cost more than all the rest of a warm start.
pub fn stamp(path: &Path) -> Option<(u64, Option<SystemTime>)> {
    std::fs::metadata(path).ok().map(|it| (it.len(), it.modified().ok()))
}
