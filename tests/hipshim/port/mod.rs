//! What `hipshim port` writes compiles and runs on real headers.

mod constants;
mod old_releases;
mod real_headers;
