//! What a port may write over, and what a replaced file keeps.

use super::{names, shell};
use crate::support::{Project, tree, write};
use pretty_assertions::assert_eq;
use std::fs;
use std::os::unix::fs::{MetadataExt, chown};

#[track_caller]
fn loses_nothing(project: &Project, arguments: &[&str], complaint: &str) {
    let before = tree(project.root());
    project.hipshim(&[&["port"], arguments].concat()).exits_with(2).says(complaint);
    assert_eq!(tree(project.root()), before);
}

#[test]
fn a_persons_file_is_never_replaced() {
    let project = Project::empty()
        .with("a.h", "cudaFree")
        .with("src/a.h", "by hand")
        .with("hip/a.h", "by hand");
    loses_nothing(&project, &[".", "--out", "src"], "src/a.h would be lost");
    loses_nothing(&project, &["a.h", "--out", "src"], "src/a.h would be lost");
    loses_nothing(&project, &[".", "--out", ".", "--paths", "pytorch"], "hip/a.h would be lost");
}

#[test]
fn an_earlier_output_is_replaced_until_it_is_edited() {
    let mut project = Project::empty().with("b.h", "").with("out/a.h", "hipFree");
    for (cuda, hip) in
        [("cudaFree", "hipFree"), ("cudaMalloc", "hipMalloc"), ("CUresult", "hipError_t")]
    {
        project = project.with("a.h", cuda);
        project.hipshim(&["port", "a.h", "--out", "out"]).succeeds();
        project.hipshim(&["port", "b.h", "--out", "out"]).succeeds();
        assert_eq!(project.read("out/a.h"), hip);
    }
    project.hipshim(&["port", "b.h", "a.h", "--out", "fresh"]).succeeds();
    assert_eq!(tree(&project.path("out")), tree(&project.path("fresh")));
    loses_nothing(&project.with("out/a.h", "hipError_T"), &["a.h", "--out", "out"], "edited since");
}

#[test]
fn an_earlier_output_that_is_now_an_input_stays() {
    for (flag, text) in [("--config", "libraries: []"), ("--paths", "files: {}")] {
        let project = Project::empty().with("own.yaml", text);
        project.hipshim(&["port", "own.yaml", "--out", "out"]).succeeds();
        let arguments = ["own.yaml", "--out", "out", flag, "out/own.yaml"];
        loses_nothing(&project.with("own.yaml", "other"), &arguments, "would be written over");
    }
}

#[test]
fn replaced_and_moved_files_keep_their_owners_and_modes() {
    let project = Project::empty().with("a.h", "cudaFree");
    // Only root can give a file away. Others may have a second group.
    let groups = shell(&project, "id -G").stdout.clone();
    if chown(project.path("a.h"), Some(1234), Some(4321)).is_err() {
        chown(project.path("a.h"), None, groups.split_whitespace().last().unwrap().parse().ok())
            .unwrap();
    }
    shell(&project, "chmod 2750 a.h; ln a.h backup").succeeds();
    let facts = |name| {
        fs::metadata(project.path(name)).map(|file| (file.uid(), file.gid(), file.mode())).unwrap()
    };
    let before = facts("a.h");
    project.hipshim(&["port", ".", "--in-place"]).succeeds();
    assert_eq!(facts("a.h"), before);
    assert_eq!([project.read("a.h"), project.read("backup")], ["hipFree", "cudaFree"]);
    project.hipshim(&["port", ".", "--in-place", "--paths", "pytorch"]).succeeds();
    assert_eq!(facts("hip/a.h"), before);
    assert_eq!(facts("hip").0, before.0);
}

#[test]
fn an_interrupted_move_is_finished_from_any_state() {
    let sources = [
        ("app/main.cu", "#include \"../util/cuda_u.h\"\n#include <util/v.h>\n"),
        ("util/cuda_u.h", "#include \"v.h\"\nCUresult x;\n"),
        ("util/v.h", "cudaFree"),
    ];
    let original =
        || sources.iter().fold(Project::empty(), |project, (name, text)| project.with(name, text));
    let finish = |project: &Project| {
        project.hipshim(&["port", ".", "--in-place", "--paths", "pytorch"]).succeeds_silently();
        tree(project.root())
    };
    let whole = original();
    let expected = finish(&whole);
    for subset in 0..8 {
        let (partly_written, partly_removed) = (original(), original());
        finish(&partly_removed);
        for index in (0..3).filter(|index| subset & 1 << index != 0) {
            let new = &names(&whole, ".")[index];
            write(partly_written.path(new), &expected[new]);
            write(partly_removed.path(sources[index].0), sources[index].1);
        }
        assert_eq!(finish(&partly_written), expected);
        assert_eq!(finish(&partly_removed), expected);
    }
    let edited = whole.with("util/v.h", "cudaMalloc");
    loses_nothing(&edited, &[".", "--in-place", "--paths", "pytorch"], "which exists");
}
