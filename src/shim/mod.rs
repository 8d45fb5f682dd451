//! From releases and rules to headers, and to what people want to know of them.

pub mod catalog;
pub mod check;
pub mod diff;
#[cfg(test)]
mod expectations;
pub mod generate;
pub mod init;
pub mod inputs;
pub mod plan;
pub mod render;
pub mod report;
pub mod surface;
pub mod union;
