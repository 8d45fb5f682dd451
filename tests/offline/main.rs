//! Black-box tests that need no network, root or SDK. `tests/hipshim/` has the others.

#[path = "../hipshim/support/mod.rs"]
mod support;

mod diagnostics;
mod layers;
mod port;
mod released;
mod selection;
