//! Plants faults in the generated headers, and has `verify` find each one.

mod faults;
mod header;
mod subtle;

use crate::support::{
    Outcome, Rocm, Version, copy_tree, hipshim, newest_rocm, rocm_sets, run, scratch, shim, write,
};
use faults::{KINDS, Site};
use header::Header;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};

const FAULTS_OF_A_KIND: usize = 14;

fn verify(library: &str, file: &str, header: &Header, rocm: &Rocm) -> Outcome {
    let out = scratch();
    copy_tree(shim(), &out.path().join("include"));
    write(out.path().join("include").join(file), header.lines.join("\n"));
    let mut command = hipshim();
    command.args(["verify", "--format", "json", "--library", library, "--rocm"]);
    run(command.arg(&rocm.prefix).arg("--out").arg(out.path()))
}

fn faults_in(library: &str, file: &str, header: &Header, rocm: &Rocm) -> Vec<Value> {
    let verdict: Value =
        serde_json::from_str(&verify(library, file, header, rocm).exits_with(1).stdout).unwrap();
    verdict["verifications"][0]["faults"].as_array().unwrap().clone()
}

/// Gives each of many functions one fault. `verify` must name exactly those functions.
fn plant_and_find(
    library: &str,
    file: &str,
    rocm: &Rocm,
    version: Version,
    seed: u64,
) -> Vec<&'static str> {
    let (mut header, mut rng) = (Header::read(file, rocm), fastrand::Rng::with_seed(seed));
    let mut functions = header.forwards();
    rng.shuffle(&mut functions);
    let version = version.0 * 10000 + version.1 * 100 + version.2;
    // On a release that has no snapshot, giving up is no fault.
    let may_have_moved = rocm.prefix == newest_rocm().prefix;
    let mut planted = BTreeMap::new();
    for (kind, plant) in KINDS.into_iter().filter(|it| !(may_have_moved && it.0.contains("guard")))
    {
        let untouched = functions.iter().filter(|it| !planted.contains_key(&it.name));
        let plant_in = |function: &&_| {
            plant(&mut Site {
                header: &mut header,
                function,
                others: &functions,
                version,
                rng: &mut rng,
            })
            .is_some()
        };
        let faulty: Vec<_> = untouched.filter(plant_in).take(FAULTS_OF_A_KIND).collect();
        planted.extend(faulty.into_iter().map(|it| (it.name.clone(), kind)));
    }

    let faults = faults_in(library, file, &header, rocm);
    let found: BTreeSet<_> = faults.iter().map(|fault| fault["symbol"].as_str().unwrap()).collect();
    let invented: Vec<_> =
        faults.iter().filter(|it| !planted.contains_key(it["symbol"].as_str().unwrap())).collect();
    let missed: Vec<_> =
        planted.iter().filter(|(name, _)| !found.contains(name.as_str())).collect();
    assert!(missed.is_empty() && invented.is_empty(), "missed {missed:?}\ninvented {invented:#?}");
    planted.into_values().collect()
}

#[test]
fn every_planted_fault_is_found() {
    let mut kinds = Vec::new();
    for (seed, rocm) in [(1, &rocm_sets()[1]), (2, newest_rocm())] {
        kinds.extend(plant_and_find("cusparse", "cusparse.h", rocm, rocm.hipsparse, seed));
        kinds.extend(plant_and_find("cublas", "cublas_api.h", rocm, rocm.hipblas.unwrap(), seed));
    }
    let counts = itertools::Itertools::counts(kinds.iter());
    println!("{} faults planted and found: {counts:?}", kinds.len());
    assert!(kinds.len() >= 200 && KINDS.iter().all(|(kind, _)| counts[kind] >= 20), "{counts:?}");
}

fn verify_edited(library: &str, file: &str, rocm: &Rocm, old: &str, new: &str) -> String {
    let mut header = Header::read(file, rocm);
    assert!(header.lines.iter().any(|line| line.contains(old)), "{old}");
    header.lines.iter_mut().for_each(|line| *line = line.replace(old, new));
    verify(library, file, &header, rocm).exits_with(1).stdout.clone()
}

#[test]
fn a_guard_one_release_too_early_does_not_compile() {
    let verdict = verify_edited(
        "cusparse",
        "cusparse.h",
        &rocm_sets()[1],
        "HIPSPARSE >= 30101",
        "HIPSPARSE >= 20308",
    );
    assert!(
        verdict.contains("headers that compile") && verdict.contains("hipsparseCscGet"),
        "{verdict}"
    );
}

#[test]
fn a_renumbered_enumerator_is_found() {
    let verdict = verify_edited(
        "cublas",
        "cublas_api.h",
        &rocm_sets()[1],
        "CUBLAS_OP_CONJG = 3",
        "CUBLAS_OP_CONJG = 9",
    );
    assert!(verdict.contains(r#""symbol": "CUBLAS_OP_CONJG""#), "{verdict}");
}

#[test]
fn a_cast_that_overruns_an_out_parameter_is_found() {
    let (old, new) =
        ("pBufferSizeInBytes ? &hip_pBufferSizeInBytes : NULL", "(size_t *)pBufferSizeInBytes");
    let verdict = verify_edited("cusparse", "cusparse.h", &rocm_sets()[0], old, new);
    assert!(
        verdict.contains("cusparseSgebsr2gebsc_bufferSize") && verdict.contains("8 bytes written"),
        "{verdict}"
    );
}
