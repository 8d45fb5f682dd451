//! How arguments are read. What is expected of quoting is what nvcc 12.4 does.

use crate::support::{Outcome, Workspace, read, repository, run};
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

/// The last command that `--dryrun` printed.
fn command(outcome: Outcome) -> Vec<String> {
    let line = outcome.succeeds().stderr.lines().last().unwrap();
    shlex::split(line.strip_prefix("#$ ").unwrap()).unwrap()
}

fn translate(arguments: &str) -> Vec<String> {
    command(Workspace::with(&[]).nvcc(&format!("--dryrun {arguments}")))
}

#[track_caller]
fn assert_holds(command: &[String], words: &[&str]) {
    assert!(command.windows(words.len()).any(|it| it == words), "no {words:?} in {command:?}");
}

#[test]
fn every_spelling_of_an_option_means_the_same() {
    let expected = translate("-c a.cu -o b.o -Ix -Iy -DA=1 -O2 -std=c++17 -rdc=true");
    for arguments in [
        "--compile a.cu --output-file b.o --include-path x,y --define-macro A=1 --optimize 2 --std c++17 --relocatable-device-code true",
        "--device-c a.cu --output-file=b.o --include-path=x,y --define-macro=A=1 --optimize=2 --std=c++17",
        "-dc -I x -I=y -D A=1 -O3 -O 2 -std c++14 -std c++17 -o=b.o -x cu a.cu",
    ] {
        assert_eq!(translate(arguments), expected, "{arguments}");
    }
}

#[test]
fn lists_are_cut_at_commas_that_are_not_quoted_or_escaped() {
    let command = translate(
        r#"-c a.cpp -DA=1,B=2 '-DC=1\,2' '-DS="a,b"' '-DT=\"x y\"' '-I"c d"' '-DU=$(id);`id`'"#,
    );
    let words = [
        "-DA=1",
        "-DB=2",
        "-DC=1,2",
        r#"-DS="a,b""#,
        r#"-DT="x y""#,
        "-I",
        "c d",
        "-DU=$(id);`id`",
    ];
    assert_holds(&command, &words);
    let command = translate(
        r#"a.o -Xcompiler '-Wall -W,-pthread' -Xcompiler ',"-fPIC","-Wl,-z,now"' -Xlinker=-z,defs"#,
    );
    assert_holds(&command, &["-Wall", "-W", "-pthread", "-fPIC"]);
    assert_holds(
        &command,
        &["a.o", "-Xlinker", "-z", "-Xlinker", "now", "-Xlinker", "-z", "-Xlinker", "defs"],
    );
}

#[test]
fn response_files_and_variables_add_arguments_in_order() {
    let workspace = Workspace::with(&[
        ("unix", "-DB \\\n-I\"p q\"\n-optf inner\n"),
        ("windows", "\u{feff}-DB \\\r\n-I\"p q\"\r\n-optf inner\r\n"),
        ("inner", "-DC"),
        ("loop", "@loop"),
    ]);
    for file in ["--options-file unix", "-optf=windows", "@windows"] {
        let mut call = workspace.hipshim(&format!("nvcc -dryrun -c a.c {file} -DD"));
        let command =
            command(run(call.env("NVCC_PREPEND_FLAGS", "-DA").env("NVCC_APPEND_FLAGS", "-DE")));
        assert_holds(&command, &["-DA", "-DB", "-I", "p q", "-DC", "-DD", "-DE"]);
    }
    workspace.nvcc("@loop").exits_with(2).says("loop includes itself");
    workspace.nvcc("@gone").exits_with(2).says("cannot read the options file gone");
}

#[test]
fn cudas_libraries_become_hips() {
    let command = translate(
        "a.o -lcusparse,cublasLt -lm -lcufft_static_nocallback -lculibos -l:libcurand.so.10 -lcuda -lcusolver",
    );
    let libraries = command.iter().filter_map(|word| word.strip_prefix("-l"));
    let libraries: Vec<_> = libraries.filter(|it| !["amdhip64", "hipblas"].contains(it)).collect();
    assert_eq!(
        libraries,
        ["hipsparse", "hipblaslt", "m", "hipfft", "hiprand", "hipsolver", "rt", "pthread", "dl"]
    );
    assert!(!translate("a.o -cudart none").contains(&"-lamdhip64".into()));
}

#[test]
fn bad_options_are_named() {
    let workspace = Workspace::with(&[]);
    for (arguments, complaint) in [
        ("--use-fast-math", "did you mean `--use_fast_math`"),
        ("-fPIC", "-Xcompiler -fPIC"),
        ("-é", "unknown option `-é`"),
        ("-", "unknown option `-`"),
        ("-o", "`-o` needs a value"),
        ("-c=1", "`-c` takes no value"),
        ("-fmad=0", "the choices are `true`, `false`"),
        ("-m32", "unknown option `-m32`"),
        ("-maxrregcount=many", "takes a number"),
        ("-arch=gfx90a", "HIPSHIM_ARCH chooses"),
        ("-Werror all", "unknown kind of warning `all`"),
        ("-optix-ir", "no such thing on ROCm"),
        ("'-DA=\"x'", "not closed"),
    ] {
        workspace.nvcc(&format!("a.cu {arguments}")).exits_with(2).says(complaint);
    }
}

#[test]
fn unknown_options_are_forwarded_on_request() {
    let command =
        translate("-c a.cpp -fPIC -march=native -traditional -forward-unknown-to-host-compiler");
    assert_holds(&command, &["-fPIC", "-march=native", "-traditional"]);
}

#[test]
fn dropped_options_leave_no_trace() {
    let dropped =
        "-code sm_80,sm_86 -ccbin g++ -m64 -t4 -Xptxas -v -maxrregcount=32 --keep --keep-dir tmp";
    assert_eq!(translate(&format!("-c a.cu {dropped}")), translate("-c a.cu"));
}

#[test]
fn the_manual_lists_the_dropped_and_refused_options() {
    let help = Workspace::with(&[]).nvcc("--help").succeeds().stdout.clone();
    let manual = read(repository().join("docs/nvcc.md"));
    for title in ["Dropped", "Refused"] {
        let listed = help.split("\n\n").find(|it| it.starts_with(title)).unwrap().lines().skip(1);
        let listed: BTreeSet<_> = listed.map(|line| line.split(", ").nth(1).unwrap()).collect();
        let section = manual.split("\n## ").find(|it| it.starts_with(title)).unwrap();
        let cells = section.lines().filter_map(|row| row.strip_prefix("| `")?.split("` |").next());
        assert_eq!(cells.flat_map(|cell| cell.split("`, `")).collect::<BTreeSet<_>>(), listed);
    }
}

#[test]
fn the_version_is_the_presented_cudas_and_needs_no_rocm() {
    let script = "ROCM_PATH=nowhere HIPSHIM_CUDA=11.8 hipshim nvcc --version";
    let printed = Workspace::with(&[]).shell(script);
    assert!(
        printed.starts_with("hipshim ") && printed.ends_with("release 11.8, V11.8.0\n"),
        "{printed}"
    );
}

#[test]
fn ptxas_options_that_change_results_are_honoured_or_pointed_out() {
    let unfused = translate("-c a.cu -fmad=false");
    for options in [
        "-Xptxas --fmad=false",
        "-Xptxas=-v,-fmad,false",
        "-Xptxas '--fmad false' -Xptxas -O3",
        "-fmad=false -Xptxas -fmad=true",
    ] {
        assert_eq!(translate(&format!("-c a.cu {options}")), unfused, "{options}");
    }
    assert_eq!(translate("-c a.cu -Xptxas -fmad=false,-fmad=true"), translate("-c a.cu"));
    let workspace = Workspace::with(&[]);
    for (arguments, warns) in [
        ("a.cu -Xptxas -v,-dlcm=cg", true),
        ("a.cu -Xptxas '--force-load-cache cv'", true),
        ("a.cu -Xptxas -dlcm=ca", false),
        ("a.cpp -Xptxas -dlcm=cg", false),
    ] {
        let outcome = workspace.nvcc(&format!("--dryrun -c {arguments}"));
        assert_eq!(outcome.succeeds().stderr.contains("warning: `-Xptxas -"), warns, "{outcome}");
    }
}

#[test]
fn the_host_compilers_directories_come_first_and_its_definitions_lose() {
    let workspace = Workspace::with(&[
        ("own/where.h", "own"),
        ("hosts/where.h", "hosts"),
        ("a.c", "#include <where.h>\nVALUE GONE"),
    ]);
    let script =
        "hipshim nvcc -w -E a.c -Iown -DVALUE=1 -UGONE -Xcompiler -P,-Ihosts,-DVALUE=2,-DGONE=3";
    assert_eq!(workspace.shell(&format!("{script} | xargs")), "hosts 1 GONE\n");
}

#[test]
fn no_output_replaces_a_file_that_is_read() {
    let workspace = Workspace::with(&[("a.c", "int a;"), ("b.h", "int b;"), ("options", "-DC")]);
    workspace.shell("ln a.c same.o");
    for arguments in ["-o same.o", "-include b.h -o b.h", "@options -MD -MF options"] {
        workspace.nvcc(&format!("-c a.c {arguments}")).exits_with(2).says("is also an input");
    }
    assert_eq!(workspace.shell("cat a.c b.h options"), "int a;int b;-DC");
}
