//! cuFFT's table of plans. The assertions are in `tests/c/behaviour/fft_*.c`.

use crate::support::{Build, Rocm, c_source, rocm_with, stand_in};

fn builds(program: &str) -> impl Iterator<Item = (Build, &'static Rocm)> {
    let sets = rocm_with("hipfft").into_iter();
    sets.flat_map(|rocm| Build::revealing(program, rocm).map(|build| (build, rocm)))
}

#[test]
fn plans_in_two_translation_units() {
    let program = "behaviour/fft_plans.c";
    for (build, rocm) in builds(program) {
        let build = build.arg(c_source("behaviour/fft_plans_elsewhere.c"));
        build.run(&c_source(program), stand_in(rocm)).succeeds_silently();
    }
}

#[test]
fn plans_in_threads() {
    let program = "behaviour/fft_threads.c";
    for (build, _) in builds(program) {
        build.arg("-pthread").run(&c_source(program), &[]).succeeds_silently();
    }
}
