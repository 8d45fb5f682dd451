//! `--diff`, given to the tools that it is for.

use super::shell;
use crate::support::Project;
use pretty_assertions::assert_eq;

/// Each file's name, mode, target and checksum.
const STATE: &str =
    "find . -name .git -prune -o ! -type d -printf '%p %m %l\\n' -type f -exec cksum {} + | sort";

fn project() -> Project {
    Project::empty()
        .with("sub/main.cu", "#include \"util/copy.h\"\nint main() { cudaFree(0); }\n")
        .with("sub/util/copy.h", "// a\rb\ncudaMemcpyKind kind;\r")
        .with("sub/a \"b\" é.h", "CUresult x;\r\n")
        .with("sub/c d.h", "CUresult x;")
        .with("sub/plain.c", "int x;\n")
}

#[track_caller]
fn applies_as_in_place(prepare: &str, tool: &str) {
    for paths in ["", "--paths pytorch"] {
        let [patched, ported] =
            [format!("--diff | {tool} >&2"), "--in-place >&2".into()].map(|how| {
                let script =
                    format!("git init -q; {prepare}; $HIPSHIM port . {paths} {how}; {STATE}");
                shell(&project(), &script).succeeds().stdout.clone()
            });
        assert_eq!(patched, ported, "{prepare}; {paths}; {tool}");
    }
}

const BEYOND_PLAIN_DIFFS: &str = "touch empty.h; chmod +x main.cu; ln -s util/copy.h link.h; ln -s plain.c link.txt; mkdir sub; cp main.cu sub";

#[test]
fn both_tools_apply_it_at_the_top_and_below() {
    for tool in ["git apply", "patch -p1"] {
        applies_as_in_place("cd sub", tool);
        applies_as_in_place(&format!("(cd sub; {BEYOND_PLAIN_DIFFS})"), tool);
    }
}

#[test]
fn git_applies_below_the_top_what_no_plain_diff_can_say() {
    applies_as_in_place(&format!("cd sub; {BEYOND_PLAIN_DIFFS}"), "git apply");
}

#[test]
fn an_absolute_path_is_named_from_the_current_directory() {
    let project = project();
    shell(&project, "git init -q; cd sub; $HIPSHIM port \"$(pwd -P)/main.cu\" --diff | git apply")
        .succeeds();
    assert!(project.read("sub/main.cu").contains("hipFree"));
}
