//! What every layer needs, and that knows nothing of CUDA or HIP.

pub mod diag;
pub mod environment;
pub mod files;
pub mod fingerprint;
pub mod lexer;
pub mod limits;
pub mod listing;
pub mod marks;
pub mod markup;
pub mod parallel;
pub mod stdout;
