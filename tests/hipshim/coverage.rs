//! Which CUDA functions reach HIP, counted from object code rather than from the plan.

use crate::support::{LIBRARIES, Rocm, hip_calls, library_of, newest_rocm, rocm_sets};

/// A function's name without its vendor, and without the suffixes that the vendors place differently.
fn stem(function: &str) -> String {
    let name = function.trim_start_matches("cu").trim_start_matches("hip");
    name.replace("_v2", "").to_lowercase()
}

/// HIP has no typed GemmEx, so those become the general one.
fn twin_stem(function: &str) -> String {
    stem(&function.replace("SgemmEx", "GemmEx").replace("CgemmEx", "GemmEx"))
}

/// Prints and returns how many functions of each library call their own twin.
fn count_forwarded(rocm: &Rocm) -> [usize; LIBRARIES.len()] {
    let calls = hip_calls(rocm);
    let forwarded: Vec<_> = calls.iter().filter(|(_, hip)| !hip.is_empty()).collect();
    let strays: Vec<_> = (forwarded.iter())
        .filter(|(name, hip)| !hip.iter().any(|call| stem(call) == twin_stem(name)))
        .collect();
    assert!(strays.is_empty(), "these reach HIP but not their twins: {strays:#?}");

    LIBRARIES.map(|library| {
        let all = calls.keys().filter(|name| library_of(name) == Some(library)).count();
        let count = forwarded.iter().filter(|(name, _)| library_of(name) == Some(library)).count();
        println!("{library}: {count} of {all} functions reach HIP on {}", rocm.prefix.display());
        count
    })
}

#[test]
fn every_twin_is_reached_on_the_newest_rocm() {
    let [cusparse, cublas, curand, cufft, cublaslt] = count_forwarded(newest_rocm());
    assert!(cufft >= 47 && cublaslt >= 21, "{cufft} and {cublaslt}");
    assert!(cusparse >= 488 && cublas >= 435 && curand >= 24, "{cusparse}, {cublas} and {curand}");
}

#[test]
fn most_twins_are_reached_on_older_rocm() {
    for rocm in rocm_sets().iter().filter(|rocm| rocm.prefix != newest_rocm().prefix) {
        let [cusparse, cublas, curand, cufft, _] = count_forwarded(rocm);
        assert_eq!(cufft >= 36, rocm.include.join("hipfft").is_dir(), "{cufft} on {rocm:?}");
        assert!(cusparse >= 400 && curand >= 18, "{cusparse} and {curand} on {rocm:?}");
        match rocm.hipblas {
            Some(_) => assert!(cublas >= 200, "{cublas} on {rocm:?}"),
            None => assert_eq!(cublas, 0),
        }
    }
}
