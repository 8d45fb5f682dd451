//! `diff`.

use crate::support::{copy_tree, hipshim, read, rocm_sets, run, scratch, write};
use serde_json::Value;
use std::ffi::OsStr;

/// Each change as `kind symbol`, with `!` in front if it breaks.
fn changes(old: impl AsRef<OsStr>, new: impl AsRef<OsStr>) -> Vec<String> {
    let outcome = run(hipshim().args(["diff", "--format", "json"]).arg(old).arg(new));
    let diff: Value = serde_json::from_str(&outcome.succeeds().stdout).unwrap();
    let spell = |it: &Value| {
        let mark = if it["breaking"] == true { "!" } else { "" };
        format!("{mark}{} {}", it["kind"].as_str().unwrap(), it["symbol"].as_str().unwrap())
    };
    diff["changes"].as_array().unwrap().iter().map(spell).collect()
}

fn assert_has(changes: &[String], expected: &[&str]) {
    let missing: Vec<_> =
        expected.iter().filter(|it| !changes.iter().any(|change| change == *it)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn each_kind_of_change_is_found_and_breaking_ones_come_first() {
    let found = changes(&rocm_sets()[1].prefix, "rocm-6.4");
    assert_has(
        &found,
        &[
            "!renumbered HIPSPARSE_ORDER_ROW",
            "!signature_changed hipsparseSpSV_solve",
            "!signature_changed hipblasStrmm",
            "!removed hipblasSetInt8Datatype",
            "!layout_changed struct hipPointerAttribute_t",
            "signature_changed hipsparseSpMV",
            "added hipsparseCscGet",
        ],
    );
    assert!(found.is_sorted_by_key(|change| !change.starts_with('!')));
    assert_has(
        &changes("11.8", "cuda-12.9"),
        &["deprecated cusparseScsric02", "!removed cusparseCsrmvEx"],
    );
    assert_has(&changes("rocm-5.3", "5.7.0"), &["added hipBLAS"]);
}

#[test]
fn libraries_are_matched_whatever_the_folder_is_called_and_text_stays_text() {
    let copy = scratch();
    let include = copy.path().join("cuda-9.9");
    copy_tree(&rocm_sets()[1].include, &include);
    assert!(changes("rocm-5.7", &include).is_empty());

    let header = include.join("hipblas/hipblas.h");
    write(
        &header,
        read(&header)
            .replace("hipblasCreate(hipblasHandle_t* handle)", "hipblasCreate(int *a, int *b)"),
    );
    let outcome = run(hipshim().args(["diff", "--format", "markdown", "rocm-5.7"]).arg(&include));
    assert!(outcome.succeeds().stdout.contains(r"(int \*a, int \*b)"), "{outcome}");
}

#[test]
fn a_bad_release_is_named() {
    run(hipshim().args(["diff", "rocm-6.5", "rocm-7.2"]))
        .exits_with(2)
        .says("rocm-6.5")
        .says("`rocm-6.4`");
    run(hipshim().args(["diff", "cuda-12.9", "rocm-7.2"])).exits_with(2).says("one vendor");
    let empty = scratch();
    run(hipshim().args(["diff", "7.2"]).arg(empty.path())).exits_with(2).says("no ROCm headers");
}
