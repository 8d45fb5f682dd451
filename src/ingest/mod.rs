//! Brings in releases: from headers on disk, from archives, and from the network.

#[cfg(feature = "sync")]
pub mod archive;
#[cfg(feature = "sync")]
pub mod fetch;
pub mod headers;
pub mod parse;
#[cfg(feature = "sync")]
pub mod sync;
