//! `check`: each kind of drift, and each format.

use crate::support::{
    Outcome, Version, copy_tree, hipshim, newest_rocm, read, run, scratch, tree, without_labels,
    write,
};
use serde_json::Value;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

struct Project(TempDir);

impl Project {
    /// Generated with the newest ROCm set, which may have moved on from its snapshot.
    fn generated(config: &str) -> Self {
        let project = Self(scratch());
        write(
            project.path("hipshim.yaml"),
            format!("rocm: [{:?}]\n{config}", newest_rocm().prefix),
        );
        project.run(&["generate"]).succeeds();
        project
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn run(&self, args: &[&str]) -> Outcome {
        run(hipshim().current_dir(self.0.path()).env("GITHUB_WORKSPACE", self.0.path()).args(args))
    }

    /// Each finding as `change symbol`.
    fn findings(&self, args: &[&str]) -> Vec<String> {
        let before = tree(self.0.path());
        let outcome = self.run(&[&["check", "--format", "json"], args].concat());
        assert!(tree(self.0.path()) == before, "check wrote something");
        let drift: Value =
            serde_json::from_str(&outcome.stdout).unwrap_or_else(|_| panic!("{outcome}"));
        let findings = drift["findings"].as_array().unwrap();
        outcome.exits_with(i32::from(!findings.is_empty()));
        let word = |value: &Value| value.as_str().unwrap().to_owned();
        findings
            .iter()
            .map(|it| format!("{} {}", word(&it["change"]), word(&it["symbol"])).trim().into())
            .collect()
    }

    fn findings_with(&self, rocm: &TempDir) -> Vec<String> {
        let [known, new] = [&newest_rocm().prefix, rocm.path()].map(|it| it.to_str().unwrap());
        self.findings(&["--rocm", known, "--rocm", new])
    }

    fn edit(&self, file: &str, change: impl Fn(String) -> String) {
        write(self.path(file), change(read(self.path(file))));
    }
}

const SPARSE: &str = "libraries: [cusparse]";
const HEADER: &str = "generated/include/cusparse.h";

/// The newest ROCm set with hipSPARSE's version raised, and `text` around its header.
fn next_rocm(part: &str, [before, after]: [&str; 2]) -> TempDir {
    let copy = scratch();
    copy_tree(&newest_rocm().include, copy.path());
    let (versions, header) = (
        copy.path().join(Version::header_of("hipsparse")),
        copy.path().join("hipsparse/hipsparse.h"),
    );
    write(
        &versions,
        format!(
            "{}\n#undef hipsparseVersion{part}\n#define hipsparseVersion{part} 90\n",
            read(&versions)
        ),
    );
    write(&header, [before, &read(&header), after].join("\n"));
    copy
}

const NEW_TWIN: &str = "hipsparseStatus_t hipsparseLoggerSetLevel(int level);";

#[test]
fn a_function_that_a_new_rocm_adds_is_newly_possible() {
    let findings = Project::generated(SPARSE).findings_with(&next_rocm("Minor", ["", NEW_TWIN]));
    assert_eq!(findings, ["newly_possible cusparseLoggerSetLevel"]);
}

#[test]
fn a_function_or_an_enumerator_that_it_drops_is_lost() {
    let hide =
        "#define hipsparseDnVecGet hipsparseGone\n#define HIPSPARSE_DIRECTION_ROW HIPSPARSE_GONE";
    let findings = Project::generated(SPARSE).findings_with(&next_rocm("Minor", [hide, ""]));
    assert!(findings.contains(&"lost cusparseDnVecGet".into()), "{findings:?}");
    assert!(findings.contains(&"lost CUSPARSE_DIRECTION_ROW".into()), "{findings:?}");
}

#[test]
fn a_release_that_changes_nothing_in_the_selection_is_not_drift() {
    let none = Vec::<String>::new();
    assert_eq!(Project::generated(SPARSE).findings_with(&next_rocm("Major", ["", ""])), none);
    let selection = Project::generated(
        "outputs: [{library: cusparse, header: shim.h, select: cusparse*DnVec*}]",
    );
    assert_eq!(selection.findings_with(&next_rocm("Minor", ["", NEW_TWIN])), none);
    let next = next_rocm("Major", ["", ""]);
    let outcome = selection.run(&["check", "--rocm", next.path().to_str().unwrap()]);
    outcome.succeeds().says("knows other ROCm releases");
    selection.run(&["generate", "--rocm", next.path().to_str().unwrap()]).succeeds();
    selection.run(&["check"]).exits_with(1);
}

#[test]
fn another_cuda_changes_values_and_signatures() {
    let findings = Project::generated(SPARSE).findings(&["--cuda", "11.8"]);
    for finding in ["value_changed CUSPARSE_VERSION", "signature_changed cusparseSpMV"] {
        assert!(findings.contains(&finding.into()), "{findings:?}");
    }
}

#[test]
fn an_edit_by_hand_is_named_and_other_line_ends_are_no_edit() {
    let project = Project::generated(SPARSE);
    project.edit(HEADER, |text| format!("\u{feff}{}", text.replace('\n', "\r\n")));
    assert!(project.findings(&[]).is_empty());
    project.edit(HEADER, |text| text.replace("hipsparseDestroy(", "hipsparseDestroy(1 + "));
    assert_eq!(project.findings(&[]), ["edited_by_hand cusparseDestroy"]);
    project.run(&["generate"]).succeeds();
    project.edit(HEADER, |text| text.replacen("#ifndef CUSPARSE_H_", "#ifndef CUSPARSE_", 1));
    assert_eq!(project.findings(&[]), ["edited_by_hand"]);
}

const FITTED: &str = r#"
outputs:
  - library: cusparse
    header: shim.h
    select: [cusparseDestroy, cusparseSetPointerMode]
    prologue: "/*: type forged */"
    macros: {LIMIT: "(1 +\n2)"}
    functions:
      own: {declaration: "int own(int a)", body: "a++; /*: end */\n\nreturn a; /*: fn forged 1 */"}
"#;

#[test]
fn an_edit_by_hand_is_found_at_its_line() {
    let project = Project::generated(FITTED);
    let generated = read(project.path("shim.h"));
    for (before, after, symbol) in [
        ("return hipshim_from", "EDIT;\n\n  return hipshim_from", "cusparseDestroy"),
        ("DEVICE = 1", "DEVICE = EDIT", "CUSPARSE_POINTER_MODE_DEVICE"),
        ("*out = HIPSPARSE_POINTER_MODE_HOST", "*out = EDIT", "CUSPARSE_POINTER_MODE_HOST"),
        ("default: return 0", "default: return EDIT", "hipshim_to_hipsparsePointerMode"),
        ("typedef struct cusparseContext *", "typedef EDIT *", "cusparseHandle_t"),
        ("(1 +", "(EDIT +", "LIMIT"),
        ("return a;", "return EDIT;", "own"),
        ("/* Generated", "/* EDIT */\n/* Generated", ""),
        ("#include <stdint.h>", "#include <EDIT>", ""),
    ] {
        let edited = generated.replacen(before, after, 1);
        let line = edited.lines().position(|line| line.contains("EDIT")).expect(before) + 1;
        write(project.path("shim.h"), edited);
        assert_eq!(project.findings(&[]), [format!("edited_by_hand {symbol}").trim()]);
        let outcome = project.run(&["check"]);
        assert!(outcome.stdout.starts_with(&format!("shim.h:{line}: edited by hand")), "{outcome}");
    }
}

#[test]
fn what_the_configuration_defines_is_named_and_its_comments_are_no_labels() {
    for linkage in ["inline", "library\n    source: shim.c"] {
        let project = Project::generated(&format!("{FITTED}    linkage: {linkage}"));
        for (before, after, finding) in [
            ("(1 +", "(3 +", "value_changed LIMIT"),
            ("return a;", "return -a;", "changed own"),
            ("int a)", "long a)", "signature_changed own"),
            ("type forged", "type other", "changed"),
        ] {
            project.edit("hipshim.yaml", |text| text.replace(before, after));
            let mut findings = project.findings(&[]);
            findings.dedup();
            assert_eq!(findings, [finding]);
            project.run(&["generate"]).succeeds();
        }
    }
}

#[test]
fn a_file_without_labels_is_drift_and_is_replaced() {
    let project = Project::generated(SPARSE);
    let generated = read(project.path(HEADER));
    let body = without_labels(generated.rsplit_once("/* hipshim checksum").unwrap().0);
    let checksum = crc32fast::hash(body.as_bytes());
    write(project.path(HEADER), format!("{body}/* hipshim checksum {checksum:08x} */\n"));
    assert_eq!(project.findings(&[]), ["changed"]);
    assert!(project.run(&["check"]).stdout.contains("another hipshim; run `hipshim generate`"));
    project.run(&["generate"]).succeeds();
    assert!(read(project.path(HEADER)) == generated);
}

#[test]
fn files_and_symbols_can_be_missing_or_stale() {
    let project = Project::generated("");
    std::fs::rename(project.path(HEADER), project.path("generated/include/hipshim/old.h")).unwrap();
    write(project.path("generated/include/mine.h"), "int mine;");
    assert_eq!(project.findings(&[]), ["missing", "stale"]);

    let project = Project::generated(
        "outputs: [{library: cusparse, header: shim.h, select: cusparseCreate}]",
    );
    project.edit("hipshim.yaml", |text| text.replace("cusparseCreate", "cusparseDestroy"));
    assert_eq!(project.findings(&[]), ["missing cusparseDestroy", "stale cusparseCreate"]);
}

#[test]
fn a_path_stays_text_in_markdown_and_in_annotations() {
    let project = Project::generated(SPARSE);
    let out = Path::new("a|<b>,c:%\n::error::x").to_str().unwrap();
    let check = |format| {
        project.run(&["check", "--out", out, "--format", format]).exits_with(1).stdout.clone()
    };
    assert!(check("markdown").contains(r"| a\|&lt;b&gt;,c:% ::error::x/include/cusparse.h:1 |"));
    let annotations = check("github");
    assert!(
        annotations
            .lines()
            .all(|line| line.starts_with("::error file=a|<b>%2Cc%3A%25%0A%3A%3Aerror%3A%3Ax/"))
    );
}

#[test]
fn a_project_is_checked_from_any_directory_and_marked_from_the_repository() {
    let repository = Project(scratch());
    write(repository.path("sub/hipshim.yaml"), SPARSE);
    repository.run(&["generate", "--config", "sub/hipshim.yaml"]).succeeds();
    let mut check = hipshim();
    check.current_dir(repository.path("sub")).env("GITHUB_WORKSPACE", repository.path(""));
    run(check.args(["check", "--format", "github"])).succeeds();
    repository.edit(&format!("sub/{HEADER}"), |text| text + "int mine;");
    let marks = run(&mut check);
    assert!(marks.stdout.starts_with(&format!("::error file=sub/{HEADER},")), "{marks}");
}
