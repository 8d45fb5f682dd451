//! Times commands against each other.

use crate::support::{run, scratch};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

const ROUNDS: usize = 21;

/// Makes the command to time, given an empty directory to write in.
pub type Contestant<'a> = &'a dyn Fn(&Path) -> Command;

/// Median wall times in milliseconds. The commands take turns, so a slow spell of the machine falls on all alike.
pub fn medians<const N: usize>(contestants: [Contestant; N]) -> [f64; N] {
    medians_of(ROUNDS, contestants)
}

pub fn medians_of<const N: usize>(count: usize, contestants: [Contestant; N]) -> [f64; N] {
    let round = || contestants.map(milliseconds);
    round(); // Fills the page cache.
    let rounds: Vec<_> = (0..count).map(|_| round()).collect();
    std::array::from_fn(|contestant| {
        let mut times: Vec<_> = rounds.iter().map(|round| round[contestant]).collect();
        times.sort_by(f64::total_cmp);
        times[count / 2]
    })
}

fn milliseconds(contestant: Contestant) -> f64 {
    let directory = scratch();
    let mut command = contestant(directory.path());
    let start = Instant::now();
    let outcome = run(&mut command);
    let elapsed = start.elapsed();
    outcome.succeeds();
    elapsed.as_secs_f64() * 1e3
}
