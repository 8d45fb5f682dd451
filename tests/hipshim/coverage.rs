//! Which CUDA functions reach HIP, counted from object code rather than from the plan.

use crate::support::{Rocm, hip_calls, newest_rocm, rocm_sets};

/// A function's name without its vendor, and without the suffixes that the vendors place differently.
fn stem(function: &str) -> String {
    let name = function.trim_start_matches("cu").trim_start_matches("hip");
    name.replace("_v2", "").to_lowercase()
}

/// Prints and returns the numbers of cuSPARSE and cuBLAS functions that call their own twin.
fn count_forwarded(rocm: &Rocm) -> [usize; 2] {
    let calls = hip_calls(rocm);
    let forwarded: Vec<_> = calls.iter().filter(|(_, hip)| !hip.is_empty()).collect();
    let strays: Vec<_> = (forwarded.iter())
        .filter(|(name, hip)| !hip.iter().any(|call| stem(call) == stem(name)))
        .collect();
    assert!(strays.is_empty(), "these reach HIP but not their twins: {strays:#?}");

    [("cusparse", Some(rocm.hipsparse)), ("cublas", rocm.hipblas)].map(|(library, version)| {
        let all = calls.keys().filter(|name| name.starts_with(library)).count();
        let count = forwarded.iter().filter(|(name, _)| name.starts_with(library)).count();
        let version = version.map_or("absent".into(), |version| version.to_string());
        println!(
            "{library}: {count} of {all} functions reach {} {version}",
            library.replacen("cu", "hip", 1)
        );
        count
    })
}

#[test]
fn every_twin_is_reached_on_the_newest_rocm() {
    let [cusparse, cublas] = count_forwarded(newest_rocm());
    assert!(cusparse >= 488 && cublas >= 428, "{cusparse} and {cublas}");
}

#[test]
fn most_twins_are_reached_on_older_rocm() {
    for rocm in rocm_sets().iter().filter(|rocm| rocm.prefix != newest_rocm().prefix) {
        let [cusparse, cublas] = count_forwarded(rocm);
        assert!(cusparse >= 400, "{cusparse} on {rocm:?}");
        match rocm.hipblas {
            Some(_) => assert!(cublas >= 200, "{cublas} on {rocm:?}"),
            None => assert_eq!(cublas, 0),
        }
    }
}
