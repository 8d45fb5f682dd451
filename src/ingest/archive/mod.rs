//! Takes the headers out of archives.

mod checkout;
mod formats;
mod meter;
mod tree;

pub use formats::decompress;
pub use meter::Meter;
pub use tree::Tree;
