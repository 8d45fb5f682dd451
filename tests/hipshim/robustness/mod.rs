//! Untidy, damaged and oversized input, and runs that are cut short.

mod damage;
mod interruption;
mod limits;
mod ordinary_files;
mod own_files;
mod text;
