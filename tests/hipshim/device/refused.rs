//! What cannot be right does not compile, and the message is at the program's own line.

use super::{NARROW, WIDE, check_syntax, nvcc, source};
use crate::support::{newest_rocm, read, rocm_sets};

/// Each line of `file` with a comment `// refused: WORDS` gets an error with those words, and no other line gets one.
fn refuses_the_marked_lines(file: &str, gpu: &str) {
    let outcome = check_syntax(&mut nvcc(newest_rocm(), gpu), &source(file));
    let stderr = &outcome.exits_with(1).stderr;
    let errors: Vec<_> = stderr.lines().filter(|line| line.contains(": error: ")).collect();
    let text = read(source(file));
    let marked: Vec<_> = (text.lines().zip(1..))
        .filter_map(|(line, number)| Some((number, line.split_once("// refused: ")?.1)))
        .collect();
    assert_eq!(errors.len(), marked.len(), "{outcome}");
    for (error, (number, words)) in errors.iter().zip(marked) {
        assert!(error.contains(&format!("{file}:{number}:")) && error.contains(words), "{error}");
    }
}

#[test]
fn warp_masks_on_64_lanes() {
    refuses_the_marked_lines("warp_masks.cu", WIDE);
    check_syntax(&mut nvcc(newest_rocm(), NARROW), &source("warp_masks.cu")).succeeds_silently();
}

#[test]
fn what_hip_computes_otherwise() {
    refuses_the_marked_lines("no_twin.cu", NARROW);
}

#[test]
fn a_rocm_that_is_too_old() {
    let outcome = check_syntax(&mut nvcc(&rocm_sets()[0], WIDE), &source("failing.cu"));
    outcome.exits_with(1).says("ROCm 5.7 or later");
}

#[test]
fn handing_a_copy_of_an_index_to_another_thread() {
    refuses_the_marked_lines("index_copies.cu", NARROW);
}

#[test]
fn switching_operators_off_too_late() {
    let outcome = check_syntax(&mut nvcc(newest_rocm(), NARROW), &source("late_switch.cu"));
    outcome.exits_with(1).says("define __CUDA_NO_HALF_OP").says("define __CUDA_NO_BFLOAT16_OP");
}
