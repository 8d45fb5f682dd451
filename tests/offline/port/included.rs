//! Files that a directory's sources need, and links to files that move.

use super::{names, shell};
use crate::support::Project;
use pretty_assertions::assert_eq;

const CUDA: &str = "cudaSuccess\n";

/// Each file gives one word to `main.c`, by another way.
fn project() -> Project {
    let main = "#include \"table.def\"\n#include <gen/config.h>\n#include <lib/Dense>\n\
        #define LIST \".list\"\n#include LIST\n";
    Project::empty()
        .with("src/.gitignore", "build/\n*.gen\n")
        .with("src/app/main.c", main)
        .with("src/app/table.def", format!("{CUDA}#include \"../more.gen\"\n"))
        .with("src/app/.list", CUDA)
        .with("src/more.gen", CUDA)
        .with("src/include/lib/Dense", CUDA)
        .with("src/build/include/gen/config.h", CUDA)
        .with("src/build/unused.h", CUDA)
        .with("src/app/unused.def", CUDA)
}

fn preprocessed(project: &Project, directory: &str, arguments: &str) -> String {
    shell(project, &format!("cd {directory}; gcc -E -P {arguments} | xargs"))
        .succeeds()
        .stdout
        .clone()
}

#[test]
fn included_files_are_ported_whatever_their_names() {
    for (how, directory) in [("--out hip", "hip"), ("--in-place", "src")] {
        let project = project();
        shell(&project, &format!("$HIPSHIM port src {how} --strict")).succeeds_silently();
        let words = preprocessed(&project, directory, "-Iinclude -Ibuild/include app/main.c");
        assert_eq!(words.trim(), ["hipSuccess"; 5].join(" "));
        assert_eq!(
            [project.read("src/build/unused.h"), project.read("src/app/unused.def")],
            [CUDA; 2]
        );
    }
}

#[test]
fn globs_and_installed_packages_keep_files_out() {
    let project = project().with("src/build/pyvenv.cfg", "");
    project.hipshim(&["port", "src", "--out", "hip", "--exclude", "*.def"]).succeeds();
    assert_eq!(names(&project, "hip"), ["app/.list", "app/main.c", "include/lib/Dense"]);
}

#[test]
fn an_included_file_outside_is_a_warning() {
    let project = Project::empty().with("src/a.c", "#include \"../u.h\"\n").with("u.h", CUDA);
    project
        .hipshim(&["port", "src", "--in-place", "--strict"])
        .exits_with(1)
        .says("src/a.c:1:10: warning");
    project.hipshim(&["port", "src", "u.h", "--in-place", "--strict"]).succeeds_silently();
}

#[test]
fn git_decides_what_is_ignored() {
    for root in [".", "repository", "repository/sub"] {
        let project = ["tracked.h", "above.h", "ignored.h"]
            .iter()
            .fold(Project::empty(), |project, name| {
                project.with(&format!("repository/sub/{name}"), CUDA)
            })
            .with(".gitignore", "above.h\n")
            .with("repository/.gitignore", "tracked.h\nignored.h\n");
        shell(&project, "cd repository; git init -q; git add -f sub/tracked.h").succeeds();
        project.hipshim(&["port", root, "--in-place", "--strict"]).succeeds_silently();
        let left = shell(&project, "cd repository/sub; grep -l cuda *");
        assert_eq!(left.stdout, "ignored.h\n", "{root}");
    }
}

#[test]
fn links_follow_moves() {
    let main = "#include \"cuda_u.h\"\n#include \"chain.txt\"\n#include <lib/k.h>\n#include \"shared/cuda_u.h\"\n";
    let project = Project::empty()
        .with("src/app/main.c", main)
        .with("src/common/cuda_u.h", CUDA)
        .with("src/cuda/k.h", CUDA);
    let links = "cd src; mkdir include; ln -s ../cuda include/lib; ln -s ../common app/shared
        ln -s ../common/cuda_u.h app; ln -s cuda_u.h app/chain.txt";
    shell(&project, links).succeeds();
    shell(&project, "$HIPSHIM port src --in-place --paths pytorch --strict").succeeds_silently();
    assert_eq!(shell(&project, "find . -xtype l").stdout, "");
    assert_eq!(
        preprocessed(&project, "src", "-Iinclude app/hip/main.c").trim(),
        ["hipSuccess"; 4].join(" ")
    );
    project.hipshim(&["port", "src", "--check", "--paths", "pytorch"]).succeeds();
}
