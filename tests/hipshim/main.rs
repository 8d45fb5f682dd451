//! Black-box tests of the `hipshim` binary and of the headers it writes, one module a topic.

mod support;

mod adapters;
mod behaviour;
mod cli;
mod compile_matrix;
mod coverage;
mod declarations;
mod header_sets;
mod hipify;
mod mutation;
mod overhead;
mod snapshots;
mod sync;
mod unknown_releases;
mod unsupported_calls;
mod verify;
