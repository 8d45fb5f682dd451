//! `hipshim sync`, against servers on the loopback interface.

mod archives;
mod commands;
mod faults;
pub mod fixtures;
mod indexes;
pub mod project;
mod secrets;
pub mod server;
mod snapshots;
