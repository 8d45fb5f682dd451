//! Black-box tests of the `hipshim` binary and of the headers it writes, one module a topic.

mod support;

mod adapter_files;
mod adapters;
mod behaviour;
mod blas_lt;
mod check;
mod check_property;
mod cli;
mod compile_matrix;
mod coverage;
mod cupy;
mod declarations;
mod device;
mod diff;
mod docs;
mod example;
mod expectations;
mod fft;
mod header_sets;
mod hipify;
mod install;
mod layouts;
mod mutation;
mod numeric_types;
mod nvcc;
mod outputs;
mod overhead;
mod port;
mod report;
mod robustness;
mod snapshots;
mod sync;
mod unknown_releases;
mod unsupported_calls;
mod verify;
