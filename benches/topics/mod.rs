//! One module a topic, each printing its own table.

mod compile_cost;
mod generate;
mod verify;

pub const TOPICS: &[(&str, fn())] = &[
    ("generate", generate::report),
    ("compile-cost", compile_cost::report),
    ("verify", verify::report),
];
