//! One module a topic, each printing its own table.

mod compile_cost;
mod generate;
mod read_prefix;
mod verify;

pub const TOPICS: &[(&str, fn())] = &[
    ("generate", generate::report),
    ("compile-cost", compile_cost::report),
    ("read-prefix", read_prefix::report),
    ("verify", verify::report),
];
