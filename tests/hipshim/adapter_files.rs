//! Rules whose C is in files: the built-in ones, the manual's, and a user's.

use crate::support::{
    Build, Compiler, Language, Outcome, Project, Rocm, c_source, newest_rocm, read, repository,
    rocm_sets, shim, tree,
};
use rayon::prelude::*;
use regex::Regex;

/// CUDA dictates the parameters, and some variables are for the arguments of `$CALL`.
const UNUSED: [&str; 2] = ["-Wno-unused-parameter", "-Wno-unused-variable"];

/// A file is for some releases only, so one that takes it is enough.
#[test]
fn a_compiler_accepts_each_built_in_file_as_it_is() {
    let rules = repository().join("rules");
    let files: Vec<_> = tree(&rules).into_keys().filter(|name| name.contains(".c")).collect();
    assert!(files.len() > 20, "{files:?}");
    files.par_iter().for_each(|file| {
        let language = if file.ends_with(".cpp") { Language::Cxx14 } else { Language::C11 };
        for compiler in Compiler::ALL {
            let build = Build::new(compiler, language).strict().include(shim()).args(UNUSED);
            let check = |rocm| build.clone().rocm(rocm).check_syntax(&rules.join(file));
            if !rocm_sets().iter().rev().any(|rocm| check(rocm).stderr.is_empty()) {
                check(newest_rocm()).succeeds_silently();
            }
        }
    });
}

/// The blocks under a heading of the manual, each in the file that its first line names.
fn example(heading: &str) -> Project {
    let page = read(repository().join("docs/rules.md"));
    let section = page.split("\n## ").find(|section| section.starts_with(heading)).unwrap();
    let block = Regex::new(r"(?s)```\w+\n((?:#|/\*) (\S+).*?)```").unwrap();
    block
        .captures_iter(section)
        .fold(Project::empty(), |project, found| project.with(&found[2], &found[1]))
}

fn build(project: &Project, rocm: &Rocm) -> Build {
    let build = Build::new(Compiler::Gcc, Language::C11).strict().args(UNUSED);
    build.include(&project.path("generated/include")).rocm(rocm)
}

fn generate(project: &Project) -> Outcome {
    project.hipshim(&["generate", "--library", "curand"])
}

#[test]
fn the_manuals_examples_do_what_it_says() {
    for (heading, program, function) in [
        ("Correcting a function", "correction.c", "curandGenerateUniform"),
        ("Writing an adapter", "adapter.c", "curandSetPseudoRandomGeneratorSeed"),
    ] {
        let project = example(heading);
        generate(&project).succeeds_silently();
        let build = build(&project, newest_rocm());
        build.run(&c_source(&format!("manual/{program}")), &[]).succeeds_silently();
        for file in tree(project.root()).into_keys().filter(|name| name.ends_with(".c")) {
            build.check_syntax(&project.path(&file)).succeeds_silently();
        }
        project.hipshim(&["explain", function]).reports("adapted");
        let rocm = newest_rocm().prefix.to_str().unwrap();
        project.hipshim(&["verify", "--library", "curand", "--rocm", rocm]).succeeds();
    }
}

#[test]
fn files_may_be_saved_in_any_ordinary_way_and_are_found_from_anywhere() {
    let mut project = example("Writing an adapter");
    generate(&project).succeeds();
    let expected = project.read("generated/include/curand.h");
    for file in ["adapters/offset.c", "adapters/offset.h"] {
        let text = format!("\u{feff}#pragma once\n{}", project.read(file));
        project = project.with(file, text.trim_end().replace('\n', "\r\n"));
    }
    let config = project.path("hipshim.yaml");
    std::fs::remove_dir_all(project.path("generated")).unwrap();
    let args = ["generate", "--library", "curand", "--config", config.to_str().unwrap()];
    Project::empty().hipshim(&args).succeeds_silently();
    assert!(project.read("generated/include/curand.h") == expected);
}

#[test]
fn a_fault_is_named_with_its_place() {
    for (file, old, new, message) in [
        ("hipshim.yaml", "offset.c#", "other.c#", "cannot read adapters/other.c"),
        ("hipshim.yaml", "offset.h", "other.h", "there is no adapters/other.h"),
        ("hipshim.yaml", "#set_seed", "#seed", "adapters/offset.c: unknown function `seed`"),
        ("adapters/offset.c", "= $CALL;", "= 1 + $CALL;", "adapters/offset.c:9:36"),
        (
            "adapters/offset.c",
            "generator,",
            "rng,",
            "unknown parameter of curandSetGeneratorOffset",
        ),
        (
            "adapters/offset.c",
            "curandGenerator_t generator, unsigned long long offset",
            "unsigned long long offset, curandGenerator_t generator",
            "the parameters are not in CUDA's order",
        ),
        ("adapters/offset.c", "unsigned long long offset", "long offset", "adapters/offset.c:6:16"),
        ("hipshim.yaml", "#set_seed", "", "hipshim.yaml:9:9"),
        ("adapters/offset.h", "};", "}; /*", "adapters/offset.h:4:4"),
        ("adapters/offset.h", "value", "v\0a\0", "UTF-16"),
    ] {
        let project = example("Writing an adapter");
        let text = project.read(file).replace(old, new);
        generate(&project.with(file, text)).exits_with(2).says(message);
    }
}

#[test]
fn no_output_replaces_a_file_of_a_rule() {
    for file in ["adapters/offset.c", "adapters/offset.h"] {
        let project = example("Writing an adapter");
        let output = format!("outputs: [{{library: curand, header: {file}}}]\n");
        let (yaml, before) = (project.read("hipshim.yaml") + &output, project.read(file));
        let project = project.with("hipshim.yaml", yaml);
        project.hipshim(&["generate"]).exits_with(2).says("a file of C that a rule names");
        assert_eq!(project.read(file), before);
    }
}

/// hipRAND has `hiprandSetGeneratorOrdering` from 2.11.0.
const ORDERING: &str = "
static inline void order(curandGenerator_t generator) {
  (void)hiprandSetGeneratorOrdering((hiprandGenerator_t)generator, HIPRAND_ORDERING_PSEUDO_BEST);
}";

fn with_support(helper: &str) -> Project {
    let rule =
        "{match: curandGenerateSeeds, first: order(generator);, support: order.h, reason: Ours.}";
    Project::configured(&format!("rules: {{curand: {{functions: [{rule}]}}}}"))
        .with("order.h", helper)
        .with("app.c", "#include <curand.h>\nint f(void) { return curandGenerateSeeds(0); }")
}

#[test]
fn a_rule_holds_only_where_hip_has_what_its_support_file_calls() {
    let project = with_support(ORDERING);
    generate(&project).succeeds_silently();
    let check = |rocm| {
        build(&project, rocm)
            .define("HIPSHIM_ERROR_UNSUPPORTED")
            .check_syntax(&project.path("app.c"))
    };
    check(newest_rocm()).succeeds_silently();
    check(&rocm_sets()[0]).exits_with(1).says("needs hipRAND 2.11.0");
}

#[test]
fn port_notices_an_edit_of_a_rules_file() {
    let project = with_support(ORDERING);
    project.hipshim(&["port", "--names"]).succeeds();
    project.with("order.h", "/*").hipshim(&["port", "--names"]).exits_with(2).says("order.h:1:1");
}

#[test]
fn a_users_rule_with_keys_that_contradict_keeps_its_meaning_with_a_warning() {
    let rule = "{match: curandGenerateSeeds, body: return CURAND_STATUS_TYPE_ERROR;, \
        call: hiprandDestroyGenerator, then: return CURAND_STATUS_SUCCESS;, reason: Ours.}";
    let program = "#include <curand.h>
        int main(void) { return curandGenerateSeeds(0) != CURAND_STATUS_TYPE_ERROR; }";
    let project = Project::configured(&format!("rules: {{curand: {{functions: [{rule}]}}}}"));
    let project = project.with("app.c", program);
    let warning = "the rule for `curandGenerateSeeds` has `body`, and so ignores `call`, `then`";
    generate(&project).succeeds().says(warning);
    build(&project, newest_rocm()).run(&project.path("app.c"), &[]).succeeds_silently();
}

#[test]
fn a_rule_may_keep_one_pointer_for_a_handle() {
    let rule = "{match: curandGenerateSeeds, support: cudart/side_table.h, reason: Ours., body: \
        'return (curandStatus_t)(hipshim_recall(generator) ? hipshim_forget(generator) == generator \
         : !hipshim_remember(generator, generator));'}";
    let program = "#include <curand.h>
        int main(void) {
          for (int i = 0; i < 4; i++) if ((int)curandGenerateSeeds((curandGenerator_t)16) != i % 2) return 1;
        }";
    let project = Project::configured(&format!("rules: {{curand: {{functions: [{rule}]}}}}"));
    let project = project.with("app.c", program);
    generate(&project).succeeds_silently();
    build(&project, newest_rocm()).run(&project.path("app.c"), &[]).succeeds_silently();
}
