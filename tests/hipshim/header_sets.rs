//! The header sets still hold the cases that the other tests count on meeting.

use crate::support::{Version, cuda_sets, libclangs, rocm_sets};

#[test]
fn cuda_sets_are_the_pinned_releases() {
    let releases: Vec<_> = cuda_sets().iter().map(|cuda| cuda.release()).collect();
    assert_eq!(releases, ["11.8", "12.4", "12.9", "13.2"]);
}

#[test]
fn rocm_sets_span_the_breaking_changes() {
    let hipblas: Vec<_> = rocm_sets().iter().map(|rocm| rocm.hipblas).collect();
    assert!(hipblas.contains(&None), "{hipblas:?}");
    assert!(hipblas.iter().flatten().any(|v| *v < Version(2, 0, 0)));
    assert!(hipblas.iter().flatten().any(|v| *v >= Version(3, 0, 0)));

    let hipsparse: Vec<_> = rocm_sets().iter().map(|rocm| rocm.hipsparse).collect();
    assert!(hipsparse.iter().any(|v| *v < Version(3, 0, 0)));
    assert!(hipsparse.iter().any(|v| *v >= Version(4, 0, 0)));
}

#[test]
fn the_two_libclangs_differ() {
    let [older, newer] = libclangs();
    assert_ne!(older, newer);
}
