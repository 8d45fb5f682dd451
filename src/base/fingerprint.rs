//! Keys for what is kept in the user's cache.

use std::fmt::Debug;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;
use std::time::SystemTime;

/// A file name that changes with any of `facts`.
pub fn key(facts: impl Debug) -> String {
    of_bytes(format!("{facts:?}").as_bytes())
}

/// The same for as long as the binary is, which every key depends on anyway.
pub fn of_bytes(bytes: &[u8]) -> String {
    format!("{:016x}", BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes))
}

/// Which file `path` leads to, and its [`stamp`].
pub fn identity(path: &Path) -> String {
    format!("{:?} {:?}", path.canonicalize().ok(), stamp(path))
}

/// Hashing the contents would cost more than all the rest of a warm start.
pub fn stamp(path: &Path) -> Option<(u64, Option<SystemTime>)> {
    std::fs::metadata(path).ok().map(|it| (it.len(), it.modified().ok()))
}
