//! `hipshim sync`, against servers on the loopback interface.

mod archives;
mod commands;
mod faults;
mod fixtures;
mod indexes;
mod project;
mod server;
mod snapshots;
