//! One module a topic, each printing its own table.

mod commands;
mod compile_cost;
mod verify;

pub const TOPICS: &[(&str, fn())] = &[
    ("commands", commands::report),
    ("compile-cost", compile_cost::report),
    ("verify", verify::report),
];
