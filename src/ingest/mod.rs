//! Brings in releases: from headers on disk, from archives, and from the network.

pub mod archive;
pub mod fetch;
pub mod headers;
pub mod parse;
pub mod sync;
