//! Files as people and editors save them give what clean ones give, or a message with the cause.

use crate::support::{Project, newest_rocm, tree, write};
use crate::sync::fixtures::{hip, tar};
use crate::sync::project::Project as Syncing;
use std::os::unix::fs::symlink;

const CLEAN: &str = "\
libraries: [curand]
outputs:
  - library: curand
    header: out/rand.h
    select_from: [use.c]
    include: [<math.h>]
    prologue: |
      int one;
      int two;
rules:
  curand:
    functions:
      - match: [curandGenerate]
        args: [...]
        uses: [hiprandGenerate]
        reason: Ours.
";

fn on_windows(text: &[u8]) -> Vec<u8> {
    let lines: Vec<_> = text.split(|&byte| byte == b'\n').collect();
    ["\u{feff}".as_bytes(), &lines.join(&b"\r\n"[..])].concat()
}

#[test]
fn the_configuration_and_sources_may_be_saved_in_any_ordinary_way() {
    let output = |yaml: &[u8], source: &[u8]| {
        let project = Project::empty().with("hipshim.yaml", yaml).with("use.c", source);
        project.generated().read("out/rand.h")
    };
    let source = b"curandGenerate();\n";
    let expected = output(CLEAN.as_bytes(), source);
    for yaml in [
        on_windows(CLEAN.as_bytes()),
        [b"# caf\xe9\n", CLEAN.as_bytes()].concat(),
        CLEAN.replace(['[', ']'], "").into(),
        CLEAN
            .replace("curand]", "cuRAND]")
            .replace("curand:", "CURAND:")
            .replace(": ", ":\t")
            .into(),
    ] {
        assert!(output(&yaml, source) == expected, "{}", String::from_utf8_lossy(&yaml));
    }
    assert!(output(CLEAN.as_bytes(), &on_windows(b"curandGenerate\t(); // caf\xe9\n")) == expected);
}

#[test]
fn what_cannot_be_read_is_named() {
    for (yaml, cause) in [
        (&b"libraries:\n\t- curand"[..], "not tabs"),
        (b"out:\xc2\xa0shims", "no-break space"),
        (b"cuda: 12.9\nout:\xc2\xa0shims\nrocm: []", "no-break space"),
        (b"\nout: caf\xe9", "not UTF-8 [invalid-yaml]\n --> hipshim.yaml:2:6"),
        (b"\xff\xfeo\0u\0t\0", "UTF-16"),
        (b"libraries: curand, cufft", "`[curand, cufft]`"),
        (b"outputs: [{library: curand, header: a.h, select: }]", "a pattern"),
        (b"outputs: [{library: curand, header: a.h, select_from: 1.10}]", "in brackets"),
        (b"outputs: [{library: curand, header: a.h, select_from: wide.c}]", "UTF-16"),
        (b"rocm: 6.10", "ROCm release `6.10`"),
        (b"rocm: [6.10]", "ROCm release `6.10`"),
    ] {
        let project = Project::empty().with("hipshim.yaml", yaml).with("wide.c", b"\xff\xfec\0");
        project.hipshim(&["generate", "--library", "curand"]).exits_with(2).says(cause);
    }
    let twice = Project::configured("rules:\n  curand: {}\n  curand: {}");
    twice.hipshim(&["generate", "--library", "curand"]).succeeds().says("`curand` is given twice");
}

#[test]
fn one_configuration_with_a_known_release_serves_generate_and_report() {
    let expected = tree(&Project::configured("libraries: curand").generated().path("generated"));
    for release in ["6.4", "[6.4.0]", "ROCm-6.4"] {
        let project = Project::empty()
            .with("my project/hipshim.yaml", format!("libraries: curand\nrocm: {release}"));
        let run = |verb| project.hipshim(&[verb, "--config", "my project/hipshim.yaml"]);
        run("generate").succeeds_silently();
        assert!(tree(&project.path("my project/generated")) == expected);
        assert!(!run("report").reports("rocm-6.4").stdout.contains("rocm-7.2"));
    }
}

#[test]
fn headers_from_windows_behind_a_link_with_a_space_give_the_same_shims() {
    let (project, include) = (Project::empty(), &newest_rocm().include);
    for part in ["hip", "hiprand", "rocrand"] {
        for (name, text) in tree(&include.join(part)) {
            let text = on_windows(&[b"/* caf\xe9 */", &text[..]].concat());
            write(project.path("my rocm").join(part).join(name), text);
        }
    }
    symlink("my rocm", project.path("a link")).unwrap();
    for (rocm, out) in [(include.to_str().unwrap(), "clean"), ("a link", "untidy")] {
        project
            .hipshim(&["generate", "--library", "curand", "--rocm", rocm, "--out", out])
            .succeeds();
    }
    assert!(tree(&project.path("clean")) == tree(&project.path("untidy")));
}

#[test]
fn snapshots_checked_out_on_windows_are_unchanged() {
    let project = Syncing::new();
    write(project.path("next.tar"), tar(&hip("include", 8, 0)));
    project.run("sync rocm-8.0 --from next.tar").succeeds_silently();
    for (name, text) in project.synced() {
        write(project.path("headers").join(name), on_windows(&text));
    }
    let before = project.synced();
    project.run("sync").reports("unchanged");
    assert!(project.synced() == before);
    project.run("diff rocm-8.0.0 next.tar").reports("(next.tar): 0");
}

#[test]
fn a_release_under_another_releases_name_is_pointed_out() {
    let project = Syncing::new();
    write(project.path("next.tar"), tar(&hip("include", 8, 0)));
    project.run("sync rocm-6.4 --from next.tar").succeeds().says("are those of ROCm 8.0");
}
