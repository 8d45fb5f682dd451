//! Which of cuSOLVER's functions reach HIP. `hipify` judges what they reach, and `adapters` what they compute.

use crate::support::{Version, hip_calls, rocm_sets};

#[test]
fn each_family_reaches_hip_as_far_as_the_release_allows() {
    for rocm in rocm_sets() {
        let calls = hip_calls(rocm);
        let counts = ["cusolverDn", "cusolverSp", "cusolverRf"].map(|family| {
            calls.iter().filter(|(name, hip)| name.starts_with(family) && !hip.is_empty()).count()
        });
        println!("Dn, Sp and Rf on {}: {counts:?}", rocm.prefix.display());
        // Each set with hipBLAS has hipSOLVER of the same ROCm release.
        match rocm.hipblas {
            None => assert_eq!(counts, [0, 0, 0]),
            Some(Version(0 | 1, ..)) => assert_eq!(counts, [320, 0, 0]),
            Some(Version(2, ..)) => assert_eq!(counts, [330, 9, 20]),
            Some(_) => assert!(counts[0] >= 330 && counts[1] >= 11 && counts[2] >= 20),
        }
    }
}
