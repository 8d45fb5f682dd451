//! Black-box tests of the `hipshim` binary and of the headers it writes, one module a topic.

mod support;

mod header_sets;
