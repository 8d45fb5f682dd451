//! Which CUDA functions reach HIP, counted from object code rather than from the plan.

use crate::support::{LIBRARIES, Rocm, hip_calls, newest_rocm, rocm_sets};

/// A function's name without its vendor, and without the suffixes that the vendors place differently.
fn stem(function: &str) -> String {
    let name = function.trim_start_matches("cu").trim_start_matches("hip");
    name.replace("_v2", "").to_lowercase()
}

/// In order, the edits that make the name of a function without a twin into that of one that serves for it.
const SUBSTITUTES: &[(&str, &str)] = &[
    ("3m", ""),
    ("SgemmEx", "GemmEx"),
    ("CgemmEx", "GemmEx"),
    ("SgemmGroupedBatched", "GemmBatchedEx"),
    ("DgemmGroupedBatched", "GemmBatchedEx"),
    ("Grouped", ""),
    ("rkEx", "rk"),
    ("CopyEx", "Scopy"),
    ("SwapEx", "Sswap"),
    ("IamaxEx", "Isamax"),
    ("IaminEx", "Isamin"),
    ("AsumEx", "Sasum"),
    ("RotgEx", "Srotg"),
    ("RotmEx", "Srotm"),
    ("RotmgEx", "Srotmg"),
    ("bufferSizeExt", "bufferSize"),
];

fn is_twin(function: &str, call: &str) -> bool {
    let edit = |name: String, (from, to): &(&str, &str)| name.replace(from, to);
    let substitute = SUBSTITUTES.iter().fold(function.into(), edit);
    [function, &substitute, &substitute.replace("_64", "")].map(stem).contains(&stem(call))
}

/// Prints and returns how many functions of each library call their own twin.
fn count_forwarded(rocm: &Rocm) -> [usize; LIBRARIES.len()] {
    let calls = hip_calls(rocm);
    let forwarded: Vec<_> = calls.iter().filter(|(_, hip)| !hip.is_empty()).collect();
    let strays: Vec<_> = (forwarded.iter())
        .filter(|(name, hip)| !hip.iter().any(|call| is_twin(name, call)))
        .collect();
    assert!(strays.is_empty(), "these reach HIP but not their twins: {strays:#?}");

    LIBRARIES.map(|library| {
        let all = calls.keys().filter(|name| name.starts_with(library)).count();
        let count = forwarded.iter().filter(|(name, _)| name.starts_with(library)).count();
        println!("{library}: {count} of {all} functions reach HIP on {}", rocm.prefix.display());
        count
    })
}

#[test]
fn every_twin_is_reached_on_the_newest_rocm() {
    let [cusparse, cublas, curand, ..] = count_forwarded(newest_rocm());
    assert!(cusparse >= 512 && cublas >= 481 && curand >= 24, "{cusparse}, {cublas} and {curand}");
}

#[test]
fn most_twins_are_reached_on_older_rocm() {
    for rocm in rocm_sets().iter().filter(|rocm| rocm.prefix != newest_rocm().prefix) {
        let [cusparse, cublas, curand, ..] = count_forwarded(rocm);
        assert!(cusparse >= 491 && curand >= 18, "{cusparse} and {curand} on {rocm:?}");
        match rocm.hipblas {
            Some(_) => assert!(cublas >= 478, "{cublas} on {rocm:?}"),
            None => assert_eq!(cublas, 0),
        }
    }
}
