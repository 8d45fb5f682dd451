//! `explain` and `report`.

use crate::support::{Project, hipshim, run, scratch, write};
use serde_json::{Value, json};
use std::path::Path;
use std::process::Command;

fn output(args: &[&str]) -> String {
    run(hipshim().args(args)).succeeds().stdout.clone()
}

fn assert_has(text: &str, expected: &[&str]) {
    for part in expected {
        assert!(text.contains(part), "expected `{part}` in\n{text}");
    }
}

#[test]
fn explain_gives_signatures_outcomes_rules_and_notes() {
    assert_has(
        &output(&["explain", "cublasStrmm"]),
        &[
            "cublasStatus_t cublasStrmm_v2(cublasHandle_t handle",
            "hipblasStatus_t hipblasStrmm(hipblasHandle_t handle",
            "On hipBLAS from 0.52.0, before 2.0.0 (rocm-5.7):\n    adapted: hipblasStrmm",
            "On hipBLAS from 2.0.0 (rocm-6.4, rocm-7.2):\n    forwarded: hipblasStrmm",
            "Rule, at 2.0.0: ",
        ],
    );
    assert_has(
        &output(&["explain", "hiprandSetPseudoRandomGeneratorSeed"]),
        &["curandSetPseudo", "Note: hipRAND gives other"],
    );
    assert_has(&output(&["explain", "hipblasCgemm_v2"]), &["cublasCgemm_v2 (cuBLAS)"]);
    assert_has(
        &output(&["explain", "CUSPARSE_ORDER_COL"]),
        &["(rocm-5.3):\n    forwarded: HIPSPARSE_ORDER_COLUMN"],
    );
    assert_has(&output(&["explain", "CUSPARSE_FORMAT_BSR"]), &["CUSPARSE_FORMAT_BSR = 6"]);
    run(hipshim().args(["explain", "cusparseSpMv"]))
        .exits_with(2)
        .says("did you mean `cusparseSpMV`");
}

const HOSTILE: &str = "<img src=x onerror=document.write(7*191)>|.cu";

fn sources() -> tempfile::TempDir {
    let tree = scratch();
    write(
        tree.path().join("a.c"),
        "// cusparseLoggerSetLevel\r\ncusparseCreate(&h);\r\n\r\ncusparseCscGet(m);",
    );
    write(tree.path().join("sub").join(HOSTILE), "cublasSgemm(h); cublasSetMathMode(h);");
    write(tree.path().join("ignored.c"), "cusparseLoggerSetLevel(1);");
    write(tree.path().join(".gitignore"), "ignored.c");
    tree
}

#[test]
fn a_source_tree_gets_what_is_missing_where_and_the_oldest_rocm() {
    let tree = sources();
    let report = |format| {
        run(hipshim()
            .current_dir(tree.path())
            .args(["report", ".", "--rocm", "5.7", "--format", format]))
        .succeeds()
        .stdout
        .clone()
    };
    let verdict: Value = serde_json::from_str(&report("json")).unwrap();
    assert_eq!(
        (&verdict["releases"], &verdict["sources"]["oldest_release"]),
        (&json!(["rocm-5.7"]), &json!("rocm-6.4"))
    );
    let text = report("text");
    assert_has(
        &text,
        &["needs hipSPARSE 3.1.1\n    ./a.c:4", "cublasSgemm_v2", "runs it all is rocm-6.4"],
    );
    assert!(!text.contains("Logger"));
    assert_has(&report("markdown"), &[r"&lt;img src=x onerror=document.write(7\*191)&gt;\|.cu:1"]);

    write(tree.path().join("b.cpp"), "auto algorithm = CUSPARSE_SPMV_SELL_ALG1;");
    assert_has(
        &report("text"),
        &["CUSPARSE_SPMV_SELL_ALG1", "./b.cpp:1", "No known ROCm runs it all."],
    );
    run(hipshim().args(["report", "nowhere"])).exits_with(2).says("nowhere");
}

#[test]
fn utf16_and_binary_sources_are_named_and_left_out() {
    let project = Project::empty()
        .with("plain.cpp", "cusparseCscGet(m);")
        .with("wide.cpp", b"\xff\xfec\0u\0")
        .with("table.inc", b"\0\x01");
    let outcome = project.hipshim(&["report", "."]);
    outcome.succeeds().says("table.inc was left out").says("wide.cpp was left out").says("UTF-16");
    assert_has(&outcome.stdout, &["plain.cpp:1"]);
}

#[test]
fn calls_that_no_shim_has_do_not_pass_for_supported() {
    let project = Project::configured("libraries: [cusparse]")
        .with("a.c", "cusparseCreate(&cusparseH); currentValue();\ncudnnCreate (); ncclSend();");
    assert_has(
        &project.hipshim(&["report", "a.c"]).succeeds().stdout,
        &["runs what the shims cover is", "not counted: cudnnCreate (a.c:2), ncclSend (a.c:2)."],
    );
}

#[test]
fn what_a_project_does_not_select_is_still_reported_and_explained() {
    let outputs = "outputs: [{library: cusparse, header: shim.h, select: cusparseCreate}]";
    let project = Project::configured(&format!("libraries: [cusparse]\n{outputs}"))
        .with("a.c", "cusparseCreate(); cusparseLoggerSetLevel();");
    assert_has(&project.hipshim(&["report", "a.c"]).succeeds().stdout, &["No known ROCm"]);
    assert_has(&project.hipshim(&["explain", "cublasSgemm"]).succeeds().stdout, &["hipblasSgemm"]);
}

#[test]
fn the_matrix_counts_as_generate_does_and_gives_leads() {
    let text = output(&["report", "--library", "curand"]);
    assert_has(&text, &["rocm-7.2 (hipRAND 3.1.0): 24 forwarded, 2 adapted, 3 unsupported"]);

    let project = scratch();
    let config = project.path().join("hipshim.yaml");
    write(
        &config,
        "rules: {cublas: {functions: [{match: cublasCgemm3m, unsupported: true, reason: r}]}}",
    );
    let text = output(&["report", "--config", config.to_str().unwrap()]);
    assert_has(&text, &["Lead: hipblasCgemm looks like a twin of cublasCgemm3m\n"]);
}

/// The page's document once its script has run, with `filters` in its address.
fn in_chromium(page: &Path, filters: &str) -> String {
    let profile = scratch();
    let mut browser = Command::new("chromium");
    browser.args([
        "--headless",
        "--disable-gpu",
        "--disable-background-networking",
        "--disable-component-update",
    ]);
    browser.args(["--disable-sync", "--disable-quic", "--no-first-run", "--dump-dom"]);
    // Chromium has no sandbox for root, and will not start without being told so.
    if std::os::unix::fs::MetadataExt::uid(&profile.path().metadata().unwrap()) == 0 {
        browser.arg("--no-sandbox");
    }
    browser.arg(format!("--user-data-dir={}", profile.path().display()));
    run(browser.arg(format!("file://{}#{filters}", page.display()))).succeeds().stdout.clone()
}

#[test]
fn the_page_filters_its_rows_and_shows_a_hostile_path_as_text() {
    let tree = sources();
    let (html, page) = (
        output(&["report", "--format", "html", tree.path().to_str().unwrap()]),
        tree.path().join("page.html"),
    );
    assert!(!html.contains("http") && !html.contains(" src=\""), "the page is not self-contained");
    write(&page, html);
    let visible = |filters| {
        let document = in_chromium(&page, filters);
        assert!(!document.contains("<img") && !document.contains("1337"), "{document}");
        let rows = document.split("<tr><td><code>").skip(1);
        rows.map(|row| row.split('<').next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(visible("").len(), 4);
    assert_eq!(visible("search=HIPBLASsgemm"), ["cublasSgemm_v2"]);
    assert_eq!(visible("library=cuSPARSE&outcome=unsupported&release=2"), ["cusparseCscGet"]);
}

#[test]
fn explain_answers_for_device_names_and_headers() {
    for (name, shim, words) in [
        ("__half2int_rn", "corrects", "adapted: HIP's ignores the rounding mode"),
        ("tex3DGrad", "refuses", "unsupported: HIP's ignores the first gradient"),
        ("cub/cub.cuh", "adds", "hipcub/hipcub.hpp"),
        ("<cub/util_ptx.cuh>", "lacks", "unsupported: The shim lacks this header"),
        ("__CUDA_ARCH__", "adds", "Test __HIP_DEVICE_COMPILE__"),
        ("hiprand_uniform", "adds", "curand_uniform (cuRAND)"),
    ] {
        assert_has(&output(&["explain", name]), &[words]);
        let json: Value =
            serde_json::from_str(&output(&["explain", name, "--format", "json"])).unwrap();
        assert_eq!(json[0]["shim"], shim, "{name}");
    }
    run(hipshim().args(["explain", "tex3dGrad"])).exits_with(2).says("did you mean `tex3DGrad`");
}

#[test]
fn a_kernel_counts_its_refused_names_and_missing_headers() {
    let kernel =
        "#include \"mma.h\"\n__global__ void k() { __syncwarp(); asm(\"exit;\"); DeviceFor(); }";
    let project = Project::empty().with("k.cu", kernel).with("mma.h", "// tex3DGrad");
    assert_has(
        &project.hipshim(&["report", "."]).succeeds().stdout,
        &["cover is rocm-5.7", "not counted: asm (./k.cu:2)", "Refused on GPUs with 64 lanes"],
    );
    let refused =
        "#include <cuda/std/tuple>\r\nx = tex3DGrad<float>(t);\r\ncub :: DeviceFor::Bulk();";
    assert_has(
        &project.with("r.cu", refused).hipshim(&["report", "."]).succeeds().stdout,
        &[
            "header.\n    ./r.cu:1",
            "gradient.\n    ./r.cu:2",
            "lacks it.\n    ./r.cu:3",
            "No known ROCm",
        ],
    );
}
