//! Which names an output holds, and what hipshim says of those it cannot find.

use crate::support::{Build, Compiler, Language, ObjectCode, Project, tree};
use itertools::Itertools;

/// An output of `keys`, in YAML's flow style, whose functions need no ROCm.
fn project(keys: &str) -> Project {
    let output =
        format!("library: cusparse, header: shim.h, linkage: export, backend: stub, {keys}");
    Project::configured(&format!("outputs: [{{{output}}}]"))
}

/// Its functions, less the library's prefix.
#[track_caller]
fn functions(project: Project) -> String {
    let project = project.generated();
    let build = Build::new(Compiler::Gcc, Language::C11).strict().arg("-fno-ipa-icf");
    let code = ObjectCode::of(build, &project.path("shim.h"));
    code.functions.keys().map(|name| name.trim_start_matches("cusparse")).join(" ")
}

#[test]
fn by_names_and_patterns() {
    let keys = "select: [cusparseCreate, 'cusparse?gtsv2'], exclude: [cusparseZ*]";
    assert_eq!(functions(project(keys)), "Cgtsv2 Create Dgtsv2 Sgtsv2");
}

#[test]
fn types_enumerators_and_macros_come_without_other_things() {
    let project = project("select: [cusparseSpMatDescr_t, CUSPARSE_ORDER_ROW, CUSPARSE_VERSION]");
    let program = "#include \"shim.h\"\ntypedef int cusparseHandle_t, cusparseCreate;\n\
        cusparseSpMatDescr_t matrix;\n_Static_assert(CUSPARSE_ORDER_ROW == 2 && CUSPARSE_VERSION, \"\");\n";
    let project = project.with("use.c", program).generated();
    let build = Build::new(Compiler::Gcc, Language::C11).strict();
    build.check_syntax(&project.path("use.c")).succeeds_silently();
}

#[test]
fn from_each_kind_of_file_however_it_was_saved() {
    let stub = "// cusparseSpMV\ncusparseStatus_t cusparseCreate(...) { return 0; }\n\
        cusparseStatus_t cusparseDestroy(...);\n";
    let c = "/* cusparseSpMV(); */\n#define cusparseCheck(x) x\nvoid f(void) {\n\
        cusparseCheck(cusparseCreate(&h)); dlsym(l, \"cusparseDestroy\"); puts(\"cusparseSpMM failed\"); }\n";
    let cython = "\"\"\"cusparseSpMV()\n\"\"\"\ncdef extern from 'x.h':\n    int cusparseCreate(Handle* h)\n\
        \x20   int destroy 'cusparseDestroy'(Handle h)  # cusparseSpMM\n";
    let rust =
        "fn f<'a>(h: &'a H) { cusparseCreate(h); g::<'a>(cusparseDestroy) } // cusparseSpMV\n";
    for (file, text) in [("stub.h", stub), ("a.c", c), ("a.pyx", cython), ("a.rs", rust)] {
        for text in [text.into(), format!("\u{feff}{}", text.replace('\n', "\r\n"))] {
            let project =
                project("select_from: ['src/**/*']").with(&format!("src/in/{file}"), &text);
            assert_eq!(functions(project), "Create Destroy", "{file}: {text:?}");
        }
    }
}

#[test]
fn a_macro_of_the_projects_own_serves_all_its_files() {
    let project = project("select_from: [a.c, z.h]")
        .with("a.c", "void f(void) { cusparseCheck(cusparseCreate(&h)); }\n")
        .with("z.h", "#define cusparseCheck(x) x\n");
    assert_eq!(functions(project), "Create");
}

#[test]
fn an_output_does_not_select_itself() {
    let project = project("select_from: ['*.h']").with("a.h", "cusparseCreate").generated();
    assert_eq!(functions(project.with("a.h", "cusparseDestroy")), "Destroy");
}

#[test]
fn an_empty_list_adds_nothing() {
    assert_eq!(functions(project("select: cusparseCreate, select_from: []")), "Create");
    assert_eq!(functions(project("select: [], functions: {own: {like: cusparseCreate}}")), "own");
}

#[test]
fn the_shims_of_whole_libraries_select_nothing() {
    let output = "{library: curand, header: shim.h, select_from: '**/*.h'}";
    let yaml = format!("libraries: curand\nout: shims\noutputs: [{output}]");
    let project = Project::configured(&yaml).with("a.h", "curandGenerate").generated();
    project.hipshim(&["check"]).succeeds();
}

#[test]
fn a_function_that_only_hip_still_has_is_there() {
    assert_eq!(functions(project("select: cusparseScsrmv")), "Scsrmv");
}

#[test]
fn a_function_of_the_projects_own_can_be_excluded() {
    let project = project("select_from: [a.c], exclude: cusparseOwn");
    assert_eq!(functions(project.with("a.c", "cusparseOwn(cusparseCreate(h));")), "Create");
}

#[test]
fn a_mistake_is_named_and_nothing_is_written() {
    for (keys, message) in [
        ("select: cusparseCraete", "did you mean `cusparseCreate`"),
        ("select: cusparseNothing*", "`cusparseNothing*`"),
        ("exclude: cusparseCraete", "did you mean `cusparseCreate`"),
        ("select_from: [typo.c]", "name `cusparseCraete` [unknown-name]\n --> typo.c:2:1"),
        ("select_from: [missing.c]", "missing.c, and there is no such file"),
        ("select_from: [shim.h]", "shim.h, which hipshim would write over"),
        ("select_from: [wide.c]", "save it as UTF-8"),
        ("select_from: [other.c]", "nothing of cuSPARSE is selected"),
        ("select: []", "nothing of cuSPARSE is selected"),
        ("select_from: []", "nothing of cuSPARSE is selected"),
        ("select_from: ", "nothing of cuSPARSE is selected"),
        ("select_from: ['none/*.c']", "there is no such file"),
        ("selcet: x", "`select`"),
        ("defined_types: [cudaStraem_t]", "did you mean `cudaStream_t`"),
        ("hip_signatures: [cusparseNothing]", "`cusparseNothing`"),
        ("source: shim.c", "`source` and `linkage: library` go together"),
        ("statuses: hip", "`backend: stub` has no HIP"),
        ("macros: {1x: y}", "`1x` is not a C identifier"),
        ("functions: {f: {like: cusparseCraete}}", "did you mean `cusparseCreate`"),
        ("functions: {f: {like: cusparseCreate, overload: true}}", "has no overload"),
        ("functions: {f: {body: x}}", "needs either `like`, or `declaration` and `body`"),
        ("functions: {f: {declaration: int g(void), body: x}}", "`f` does not name it"),
        ("functions: {f: {declaration: int f(), body: x, overload: true}}", "goes with `like`"),
    ] {
        let project = project(keys)
            .with("shim.h", "cusparseStatus_t cusparseCreate(...);")
            .with("typo.c", "\r\ncusparseCraete(&h);")
            .with("wide.c", b"c\0u\0")
            .with("other.c", "int main;");
        let before = tree(project.root());
        project.hipshim(&["generate"]).exits_with(2).says(message);
        assert!(tree(project.root()) == before, "{keys} wrote something");
    }
}
