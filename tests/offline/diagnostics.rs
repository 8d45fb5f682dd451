//! Errors, warnings and the log: where they point, and how programs read them.

use crate::support::{Outcome, Project, hipshim, newest_rocm, run};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

fn json_of(outcome: &Outcome) -> Value {
    serde_json::from_str(&outcome.stdout).unwrap_or_else(|error| panic!("{error}\n{outcome}"))
}

/// `marked` has the word at fault between `«` and `»`. It is tried as saved on each system.
#[track_caller]
fn assert_points_at(file: &str, command: &str, code: &str, marked: &str) {
    let (before, rest) = marked.split_once('«').unwrap();
    let column = before.rsplit('\n').next().unwrap().chars().count() + 1;
    let end_column = column + rest.split_once('»').unwrap().0.chars().count();
    let expected = json!([code, file, before.split('\n').count(), column, end_column]);
    let clean = marked.replace(['«', '»'], "");
    let arguments: Vec<_> = command.split(' ').chain(["--format", "json"]).collect();
    for text in [format!("\u{feff}{}", clean.replace('\n', "\r\n")), clean] {
        let outcome = Project::empty().with("a.cu", "").with(file, text).hipshim(&arguments);
        let found = &json_of(&outcome)["diagnostics"][0];
        let fields = ["code", "file", "line", "column", "end_column"].map(|field| &found[field]);
        assert_eq!(json!(fields), expected, "{marked}\n{outcome}");
    }
}

#[track_caller]
fn assert_config_points_at(code: &str, marked: &str) {
    assert_points_at("hipshim.yaml", "generate", code, marked);
}

#[test]
fn a_fault_in_the_configuration_is_pointed_at() {
    for (code, marked) in [
        ("invalid-yaml", "# é\nout: a«:» b\n"),
        ("invalid-yaml", "# é\nout: é«\u{1}»\n"),
        ("unknown-key", "«librarys»: cufft\n"),
        ("unknown-key", "# é\n{out: 日本,\t«librarys»: cufft}\n"),
        ("repeated-key", "out: a\ncuda: 12.9\n«out»: b\n"),
        ("repeated-key", "libraries: cufft\nmirrors:\n  amd: a\n  «amd»: b\n"),
        ("invalid-config", "cuda: 12.9\n«out»:\n"),
        ("invalid-config", "outputs:\n- library: cufft\n  header: a.h\n  linkage: «shared»\n"),
        ("invalid-config", "outputs:\n- library: cufft\n  header: a.h\n  «source»: a.c\n"),
        ("unknown-library", "out: cusprase\nlibraries: [cufft, '«cusprase»']\n"),
        ("unknown-library", "libraries: cufft\nrules:\n  «cufftt»: {}\n"),
        ("unknown-library", "outputs:\n- header: fft\n  library: «fft»\n"),
        ("unknown-release", "libraries: cufft\ncuda: «12.10»\n"),
        ("unknown-release", "libraries: cufft\nrocm: [6.4, «rocm-1.0»]\n"),
    ] {
        assert_config_points_at(code, marked);
    }
}

#[test]
fn a_name_in_an_output_is_pointed_at() {
    let outputs = "outputs:\n- {library: cufft, header: a.h}\n- library: cufft\n  header: b.h\n";
    for (code, keys) in [
        ("unknown-name", "select: [cufftCreate, «cufftDestory»]"),
        ("unknown-name", "exclude:\n  - \"«cufftNo*»\""),
        ("unknown-name", "select: cufftCreate\n  defined_types: «cufftCreate»"),
        ("no-sources", "select_from: [a.cu, «b.cu»]"),
    ] {
        assert_config_points_at(code, &format!("{outputs}  {keys}\n"));
    }
}

#[test]
fn a_fault_in_a_rule_is_pointed_at() {
    let rules = "libraries: cufft\nrules:\n  cuFFT:\n    ";
    let second = |rule: &str| {
        format!(
            "functions:\n    - &first {{match: cufftCreate, unsupported: true, reason: é}}\n    \
             - *first\n    - {rule}"
        )
    };
    for (code, list) in [
        ("unknown-name", second("{reason: é, match: «cufftNo*», unsupported: true}")),
        ("unknown-name", second("match: cufftPlan1d\n      replace: {«nz»: '1'}\n      reason: r")),
        ("unknown-name", "types: [{cuda: cufftReal, hip: «cufftReal», reason: r}]".into()),
        ("unknown-name", "names: [{cuda: cufftPlan*, hip: «hipNo$1», reason: r}]".into()),
    ] {
        assert_config_points_at(code, &format!("{rules}{list}\n"));
    }
}

#[test]
fn a_fault_in_path_rules_is_pointed_at_and_a_repeated_key_is_a_warning() {
    let command = "port a.cu --check --paths paths.yaml";
    assert_points_at("paths.yaml", command, "unknown-key", "parent: hip\n«file»: {}\n");
    assert_points_at("paths.yaml", command, "invalid-config", "files:\n  cuda: «a/b»\n");
    let project = Project::empty().with("a.cu", "").with("paths.yaml", "files: {b: c, b: d}");
    for (option, code) in [("--map", 0), ("--strict", 1)] {
        let outcome = project.hipshim(&["port", "a.cu", "--out=o", "--paths=paths.yaml", option]);
        outcome.exits_with(code).says("warning: `b` is given twice").says("paths.yaml:1:15");
    }
}

#[test]
fn carets_stand_under_the_word_in_the_source_that_mentions_it() {
    let outcome = Project::configured("outputs: [{library: cufft, header: a.h, select_from: a.c}]")
        .with("a.c", "\u{feff}int a;\r\n\t/* é日 */ cufftDestory(a);\r\n")
        .hipshim(&["generate"]);
    let expected = "2 |     /* é日 */ cufftDestory(a);\n  |               ^^^^^^^^^^^^\n";
    outcome.exits_with(2).says("--> a.c:2:11").says(expected).says("help: did you mean");
}

#[test]
fn the_manuals_example_is_what_is_printed() {
    let outcome = Project::configured("libraries: [cublas, cusprase]").hipshim(&["generate"]);
    let (fault, _choices) = outcome.exits_with(2).stderr.split_once("`cublas`").unwrap();
    assert!(
        include_str!("../../docs/usage.md").contains(&format!("```text\n{fault}")),
        "{outcome}"
    );
}

#[test]
fn a_wrong_flag_is_not_blamed_on_the_file() {
    let project = Project::configured("libraries: cufft\ncuda: 12.9\n");
    for flag in ["--library=fft", "--cuda=1.0"] {
        assert!(!project.hipshim(&["generate", flag]).exits_with(2).stderr.contains(".yaml"));
    }
}

#[test]
fn every_command_with_json_gives_its_error_as_json() {
    let project = Project::configured("no: 1");
    for command in
        ["generate", "check", "report", "explain a", "diff a b", "verify", "sync", "port"]
    {
        let arguments: Vec<_> = command.split(' ').chain(["--format=json"]).collect();
        let error = json_of(project.hipshim(&arguments).exits_with(2).says("error: unknown field"));
        assert_eq!(error["diagnostics"][0]["severity"], "error");
    }
    for (flag, code) in [("--rocm=nowhere", "missing-headers"), ("--no", "usage")] {
        let error = json_of(project.hipshim(&["flags", flag, "--format", "json"]).exits_with(2));
        assert_eq!(error["diagnostics"][0]["code"], code);
    }
}

#[test]
fn github_gets_errors_and_warnings_as_annotations() {
    let check = |yaml| Project::configured(yaml).hipshim(&["check", "--format=github"]).stdout;
    let error =
        "::error file=hipshim.yaml,line=1,col=7,endColumn=10,title=unknown-release::unknown";
    assert!(check("cuda: 1.0").starts_with(error));
    let warning = "::warning file=hipshim.yaml,line=1,col=17,endColumn=18,title=repeated-key::`a`";
    assert!(check("mirrors: {a: b, a: c}\nlibraries: cufft").starts_with(warning));
}

#[test]
fn a_quoted_line_keeps_its_secrets() {
    for yaml in [
        "mirrors: {amd: 'https://u:s3cr3t@h/t/s3cr3t', amd: 'https://h/?k=s3cr3t'}\ncuda: 1.0",
        "mirrors:\n  amd: https://u:s3cr3t@h: 80",
        "mirors: {amd: mirror.example/s3cr3t/rocm}",
        "mirrors:\n  amd: \"https://u:\\\n    s3cr3t@h\" x",
        "libraries: ['https://u:s3cr3t@h']",
    ] {
        for format in ["--format=json", "--format=github"] {
            let outcome = Project::configured(yaml).hipshim(&["check", "-vv", format]);
            outcome.exits_with(2).says("--> hipshim.yaml:");
            assert!(!outcome.to_string().contains("s3cr3t"), "{outcome}");
        }
    }
}

#[test]
fn the_library_gives_warnings_as_text_and_in_parts() {
    let project = Project::configured("libraries: cufft\nmirrors: {amd: a, amd: b}");
    let file = project.path("hipshim.yaml");
    let summary = hipshim::generate(&hipshim::Config::read(&file).unwrap()).unwrap();
    let texts: &[String] = &summary.warnings;
    let text = format!("{}:2:19: `amd` is given twice, and only the last counts", file.display());
    assert_eq!(texts, [text.as_str()]);
    assert_eq!(summary.warnings.diagnostics()[0].code(), "repeated-key");
    assert_eq!(json!(summary)["warnings"], json!([text]));
}

#[test]
fn what_port_finds_converts_to_a_diagnostic() {
    use hipshim::port::{Porter, SourceKind};
    let porter = Porter::new(&hipshim::Config::default()).unwrap();
    let ported = porter.port(b"\nint a = __CUDA_ARCH__;", SourceKind::Other).unwrap();
    let diagnostic = ported.diagnostics[0].in_file("k.cu".as_ref());
    assert_eq!((diagnostic.severity(), diagnostic.code()), (hipshim::Severity::Warning, "arch"));
    assert!(diagnostic.to_string().starts_with("k.cu:2:9: __CUDA_ARCH__: "));
}

#[test]
fn the_log_says_more_with_each_v_and_leaves_the_result_alone() {
    let project = Project::configured("libraries: cufft");
    let first = project.hipshim(&["generate", "-v"]);
    first.succeeds().says("info: reading hipshim.yaml").says("rocm-7.2").says("planning took");
    assert!(first.says("info: writing /").stderr.lines().all(|line| line.starts_with("info: ")));
    let second = project.hipshim(&["-v", "generate", "-v"]);
    second.says("debug: generated/include/cufft.h is unchanged");
    assert_eq!(second.stdout, project.hipshim(&["generate"]).succeeds_silently().stdout);
}

#[test]
fn after_nvcc_v_is_nvccs_own() {
    let project = Project::empty().with("a.c", "int a;");
    let stderr_of = |arguments: [&str; 2]| {
        let mut command = hipshim();
        command.current_dir(project.root()).env("ROCM_PATH", &newest_rocm().prefix);
        command.env("HIPSHIM_COMPILER", "true");
        run(command.args(arguments).args(["-c", "a.c"])).succeeds().stderr.clone()
    };
    let (nvccs, own) = (stderr_of(["nvcc", "-v"]), stderr_of(["-v", "nvcc"]));
    assert!(nvccs.contains("#$ ") && !nvccs.contains("info: "), "{nvccs}");
    assert!(own.contains("info: running ") && !own.contains("#$ "), "{own}");
}
