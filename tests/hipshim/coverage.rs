//! Which CUDA functions reach HIP, counted from object code rather than from the plan.

use crate::support::{hip_calls, library_of, newest_rocm, rocm_sets};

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

/// For each family of functions, how many must reach HIP on each ROCm set, oldest first.
const FLOORS: [(&str, [usize; 4]); 9] = [
    ("cusparse", [491, 493, 512, 512]),
    ("cublas", [0, 478, 480, 481]),
    ("cublaslt", [0, 0, 0, 21]),
    ("curand", [18, 19, 24, 24]),
    ("cufft", [0, 36, 47, 47]),
    ("cusolverDn", [0, 312, 330, 330]),
    ("cusolverSp", [0, 0, 9, 11]),
    ("cusolverRf", [0, 0, 20, 20]),
    ("cuda", [224, 247, 270, 284]),
];

fn is_in(family: &str, function: &str) -> bool {
    library_of(function) == library_of(family)
        && function.to_lowercase().starts_with(&family.to_lowercase())
}

#[test]
fn each_family_reaches_hip_as_far_as_the_release_allows() {
    for (set, rocm) in rocm_sets().iter().enumerate() {
        let set = if rocm.prefix == newest_rocm().prefix { 3 } else { set.min(2) };
        let calls = hip_calls(rocm);
        let forwarded: Vec<_> = calls.iter().filter(|(_, hip)| !hip.is_empty()).collect();
        for (family, floors) in FLOORS {
            let all = calls.keys().filter(|name| is_in(family, name)).count();
            let count = forwarded.iter().filter(|(name, _)| is_in(family, name)).count();
            println!("{family}: {count} of {all} functions reach HIP on {}", rocm.prefix.display());
            assert!(count >= floors[set], "{family} on {rocm:?}");
        }
        let strays: Vec<_> = (forwarded.iter())
            // Many of these have no twin. `hipify.yaml` lists what they reach.
            .filter(|(name, _)| !is_in("cusolver", name) && !is_in("cuda", name))
            .filter(|(name, hip)| !hip.iter().any(|call| is_twin(name, call)))
            .collect();
        assert!(strays.is_empty(), "these reach HIP but not their twins: {strays:#?}");
    }
}
