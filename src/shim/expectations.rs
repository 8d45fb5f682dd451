//! Plans and renders the tiny libraries in `tests/expectations/`, whose README describes the files.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use serde::Deserialize;

use super::catalog::Catalog;
use super::plan::{LibraryPlan, plan};
use super::render::render;
use super::surface::{Surface, select};
use crate::base::diag::Result;
use crate::base::marks::unseal;
use crate::model::config::{Config, Output};
use crate::model::release::Release;
use crate::model::rules::{Libraries, Library};
use crate::model::{Api, Function, Map, Name, Param, Type, TypeDecl, TypeDef, Version};

/// The files that are compared, and that `UPDATE_EXPECTED` replaces.
const EXPECTED: &str = "expected";

/// A `case.yaml`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Case {
    cuda: Vec<Changes>,
    hip: Vec<Changes>,
    #[serde(default)]
    outputs: Vec<Output>,
}

/// What a version declares anew, beside all that the one before it does.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Changes {
    version: Version,
    /// As under `is` in a snapshot.
    #[serde(default)]
    types: Map<Name, serde_json::Value>,
    /// C prototypes, with every parameter named.
    #[serde(default)]
    functions: Vec<String>,
}

impl Changes {
    fn apply(&self, api: &mut Api, file: &Name) {
        api.version = self.version;
        for (name, definition) in &self.types {
            let is = TypeDef::deserialize(definition).unwrap();
            let declaration = TypeDecl { file: file.clone(), is, deprecated: false };
            api.declarations.types.insert(name.clone(), declaration.into());
        }
        for prototype in &self.functions {
            let (head, params) = prototype.trim_end_matches(')').split_once('(').unwrap();
            let Param { name, ty: returns } = declarator(head);
            let function = Function {
                file: file.clone(),
                returns,
                params: params.split(", ").filter(|text| *text != "void").map(declarator).collect(),
                defaults: Vec::new(),
                inline: false,
                deprecated: false,
            };
            api.declarations.functions.insert(name, function.into());
        }
    }
}

/// Such as `const float *x`.
fn declarator(text: &str) -> Param {
    let (ty, name) = text.split_at(text.rfind([' ', '*']).unwrap() + 1);
    Param { name: name.into(), ty: Type::new(Name::from(ty.trim_end())) }
}

/// One for each version, with an empty runtime whose major version counts up from 1.
fn releases(vendor: &str, history: &[Changes], library: &Name, file: &Name) -> Vec<Release> {
    let mut api = Api::default();
    let release = |(changes, major): (&Changes, u32)| {
        changes.apply(&mut api, file);
        let version = yaml_serde::from_str(&format!("{major}.0.0")).unwrap();
        let runtime = Api { version, ..Api::default() };
        let apis = [("cudart".into(), runtime.into()), (library.clone(), api.clone().into())];
        let name = format!("{vendor}-{major}.0").into();
        Release { name, version, apis: apis.into_iter().collect(), is_built_in: true }
    };
    history.iter().zip(1..).map(release).collect()
}

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/expectations")
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(root().join(path)).unwrap()
}

/// What each function becomes on each range of versions.
fn summary(own: &LibraryPlan<'_>) -> String {
    let mut text = String::new();
    for function in &own.functions {
        writeln!(text, "{}", function.export.name).unwrap();
        for (span, binding) in function.bindings.spans() {
            let (outcome, detail) = (binding.outcome(), binding.describe());
            writeln!(text, "  from {}: {outcome:?}: {detail}", span.since).unwrap();
        }
    }
    text
}

/// Less the checksum, and the macros that every fitted header starts with.
fn without_prelude(header: &str) -> String {
    let header = unseal(header).0.trim_end();
    let Some((before, prelude)) = header.split_once("#ifndef HIPSHIM_BASE_H\n") else {
        return format!("{header}\n");
    };
    let mut depth = 1;
    let mut after = prelude.lines().skip_while(|line| {
        depth += i32::from(line.starts_with("#if")) - i32::from(line.starts_with("#endif"));
        depth > 0
    });
    after.next();
    format!("{before}/* The prelude is left out. */\n{}\n", after.format("\n"))
}

/// By name, the plan and the headers of the library in the directory `name`. With `outputs`, those
/// are made in place of the whole library.
fn generate(name: &str, case: Case) -> Result<Map<String, String>> {
    let library = Library::parse(name, &read(format!("{name}/{name}.yaml")))?;
    let cuda = releases("cuda", &case.cuda, &library.name, &library.cuda.include[0]);
    let catalog = Catalog {
        presented: cuda.len() - 1,
        cuda,
        rocm: releases("rocm", &case.hip, &library.name, &library.hip.include[0]),
        libraries: Libraries::of([Library::parse("cudart", &read("cudart.yaml"))?, library]),
        overrides: Vec::new(),
        warnings: Default::default(),
    };
    let library = catalog.libraries.get(name).unwrap();
    let config = Config { outputs: case.outputs, ..Config::default() };
    let outputs = config.outputs.iter().map(|output| select(&catalog, &config, library, output));
    let mut surfaces: Vec<_> = outputs.try_collect()?;
    if surfaces.is_empty() {
        surfaces.push(Surface::whole(&catalog, library, Path::new("")));
    }
    let plan = plan(&catalog, &surfaces)?;
    let headers = render(&plan)?.into_iter();
    let headers =
        headers.map(|file| (file.path.display().to_string(), without_prelude(&file.text)));
    let summaries = plan.libraries.iter().map(summary).join("\n");
    Ok(headers.chain([("plan.txt".to_owned(), summaries)]).collect())
}

fn case(name: &str) -> Case {
    yaml_serde::from_str(&read(format!("{name}/case.yaml"))).unwrap()
}

fn check(name: &str) {
    let made = generate(name, case(name)).unwrap();
    let dir = root().join(name).join(EXPECTED);
    if std::env::var_os("UPDATE_EXPECTED").is_some() {
        fs::create_dir_all(&dir).unwrap();
        made.iter().for_each(|(file, text)| fs::write(dir.join(file), text).unwrap());
    }
    let advice = "if that is meant, run `UPDATE_EXPECTED=1 cargo test --lib expectations`";
    for (file, text) in &made {
        let expected = fs::read_to_string(dir.join(file)).unwrap_or_default().replace('\r', "");
        pretty_assertions::assert_str_eq!(expected, *text, "{name}'s {file} differs; {advice}");
    }
    assert_eq!(fs::read_dir(&dir).unwrap().count(), made.len(), "{name} expects a further file");
}

macro_rules! cases {
    ($($name:ident),*) => {
        $(#[test]
        fn $name() {
            check(stringify!($name));
        })*

        #[test]
        fn every_directory_is_a_case() {
            let entries = fs::read_dir(root()).unwrap().map(|entry| entry.unwrap());
            let dirs = entries.filter(|entry| entry.path().is_dir()).map(|dir| dir.file_name());
            assert_eq!(dirs.sorted().collect_vec(), [$(stringify!($name)),*]);
        }
    };
}

cases!(conversions, eras, fitted, handles, mesh, nccl, nvtx, unsupported);

fn error_with_output(name: &str, output: &str) -> String {
    let outputs = vec![yaml_serde::from_str(output).unwrap()];
    generate(name, Case { outputs, ..case(name) }).unwrap_err().to_string()
}

#[test]
fn hips_statuses_need_a_status() {
    let error = error_with_output("nvtx", "{library: nvtx, header: a.h, statuses: hip}");
    assert!(error.contains("`statuses: hip`: NVTX has no `status`"), "{error}");
}

#[test]
fn a_library_with_the_same_names_has_no_outputs() {
    let error = error_with_output("nccl", "{library: nccl, header: a.h}");
    assert!(error.contains("RCCL has CUDA's own names"), "{error}");
}

#[test]
fn an_unknown_call_with_the_librarys_prefix_is_an_error() {
    let source = tempfile::NamedTempFile::new().unwrap();
    fs::write(&source, "int main(void) { meshOwn(); return nvmeshClaer(0); }").unwrap();
    let output = format!("{{library: mesh, header: a.h, select_from: {:?}}}", source.path());
    let error = error_with_output("mesh", &output);
    assert!(error.contains("nvmeshClaer") && error.contains("nvmeshClear"), "{error}");
}

#[test]
fn a_faulty_library_file_is_refused_with_its_cause() {
    for (right, wrong, cause) in [
        ("title: ROCTX", "title: ROC-TX", "`ROC-TX` cannot"),
        ("include: [roctracer/roctx.h]", "include: []", "`include` must name the main header"),
        ("\n  nvToolsExt.h: {}", " {}", "`headers` must name a file"),
        ("hip: roctx64", "hop: roctx64", "unknown field `hop`"),
    ] {
        let text = read("nvtx/nvtx.yaml").replace('\r', "").replace(right, wrong);
        let error = Library::parse("nvtx", &text).unwrap_err().to_string();
        assert!(error.starts_with("nvtx.yaml") && error.contains(cause), "{error}");
    }
}
