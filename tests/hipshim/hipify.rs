//! Compares the shim's choice of HIP names with AMD's own, in hipify-perl.
//!
//! It covers each library in `LIBRARIES`. Known disagreements are in `hipify.yaml`.

use crate::support::{
    Build, Compiler, Language, Reference, Rocm, c_source, hip_calls, rocm_sets, run, scratch, write,
};
use itertools::Itertools;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::process::Command;
use wildcard::Wildcard;

/// HIP's names, by CUDA's.
type Twins = BTreeMap<String, BTreeSet<String>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Known {
    reviewed_with: String,
    disagreements: Vec<Excuse>,
}

/// A side that is left out has no HIP name.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Excuse {
    cuda: Vec<String>,
    hipify: Option<String>,
    shim: Option<String>,
    reason: String,
}

#[derive(Debug)]
struct Mapping {
    cuda: String,
    hipify: Option<String>,
    shim: BTreeSet<String>,
}

impl Mapping {
    /// An adapter may call more than the twin, and several HIP statuses may come back as one.
    fn agrees(&self) -> bool {
        self.hipify.as_ref().map_or(self.shim.is_empty(), |twin| self.shim.contains(twin))
    }

    fn contradicts(&self) -> bool {
        !self.agrees() && self.hipify.is_some() && !self.shim.is_empty()
    }
}

fn matches(pattern: &str, name: &str) -> bool {
    Wildcard::new(pattern.as_bytes()).unwrap().is_match(name.as_bytes())
}

fn side_is<'a>(pattern: Option<&str>, names: impl IntoIterator<Item = &'a String>) -> bool {
    let mut names = names.into_iter().peekable();
    names.peek().is_some() == pattern.is_some()
        && names.all(|name| pattern.is_some_and(|pattern| matches(pattern, name)))
}

fn hipify_perl(rocm: &Rocm) -> Command {
    let mut command = Command::new("perl");
    command.arg(rocm.prefix.join("bin/hipify-perl"));
    command
}

/// What hipify-perl makes of each name, in order.
fn hipified(rocm: &Rocm, names: &[&String]) -> Vec<String> {
    let directory = scratch();
    let source = directory.path().join("names.cu");
    write(&source, names.iter().join("\n") + "\n");
    let outcome = run(hipify_perl(rocm).args(["-experimental", "-quiet-warnings"]).arg(source));
    let lines = outcome.succeeds().stdout.lines();
    lines.filter(|line| !line.starts_with("#include")).map(String::from).collect()
}

/// The converters that survive the preprocessor have one pair of names a line.
fn converted_enumerators(rocm: &Rocm, enumerators: &BTreeSet<String>) -> Twins {
    let build = Build::new(Compiler::Gcc, Language::C11).with_shim(rocm).args(["-E", "-P"]);
    let outcome = run(&mut build.command(&c_source("reference/libraries.h")));
    let mut twins: Twins = enumerators.iter().map(|name| (name.clone(), [].into())).collect();
    for line in outcome.succeeds().stdout.lines() {
        let words = || line.split(|c: char| !c.is_alphanumeric() && c != '_');
        if let Some(cuda) = words().find(|word| enumerators.contains(*word))
            && let Some(hip) = words()
                .find(|word| word.to_uppercase().starts_with("HIP") && !word.starts_with("hipshim"))
        {
            twins.get_mut(cuda).unwrap().insert(hip.into());
        }
    }
    twins
}

fn mappings(rocm: &Rocm) -> Vec<Mapping> {
    let reference = Reference::union();
    let mut shim = hip_calls(rocm);
    for (alias, function) in reference.aliases {
        shim.insert(alias, shim[&function].clone());
    }
    shim.extend(converted_enumerators(rocm, &reference.enumerators));
    let renamed = hipified(rocm, &shim.keys().collect_vec());
    (shim.into_iter().zip_eq(renamed))
        .map(|((cuda, shim), name)| Mapping { hipify: (name != cuda).then_some(name), cuda, shim })
        .collect()
}

/// Everything that Debian can change under this test.
fn releases(rocm: &Rocm) -> String {
    let outcome = run(hipify_perl(rocm).arg("-version"));
    let banner = format!("{}{}", outcome.stdout, outcome.stderr);
    let hipify = banner.split_whitespace().find(|word| word.starts_with(char::is_numeric));
    let (hipify, hipblas) = (hipify.expect("a version"), rocm.hipblas.unwrap());
    format!("hipify-perl {hipify}, hipSPARSE {}, hipBLAS {hipblas}", rocm.hipsparse)
}

#[test]
fn every_disagreement_has_its_reason() {
    let known: Known = yaml_serde::from_str(include_str!("hipify.yaml")).unwrap();
    let rocm = rocm_sets().iter().find(|rocm| rocm.prefix.join("bin/hipify-perl").exists());
    let rocm = rocm.expect("a ROCm set with hipify-perl");
    let releases = releases(rocm);
    let is_reviewed = releases == known.reviewed_with;

    let (agreed, disputed): (Vec<_>, Vec<_>) =
        mappings(rocm).into_iter().partition(Mapping::agrees);
    let same_twin = agreed.iter().filter(|mapping| mapping.hipify.is_some()).count();
    let (neither, differ) = (agreed.len() - same_twin, disputed.len());
    println!("{releases}: {same_twin} names have the same twin, {neither} none, {differ} differ");
    assert!(same_twin >= 1200, "only {same_twin} names agree");

    let excuses = (known.disagreements.iter())
        .flat_map(|excuse| excuse.cuda.iter().map(move |pattern| (pattern, excuse)))
        .collect_vec();
    let covers = |(pattern, excuse): &(&String, &Excuse), mapping: &Mapping| {
        matches(pattern, &mapping.cuda)
            && side_is(excuse.shim.as_deref(), &mapping.shim)
            && (!is_reviewed || side_is(excuse.hipify.as_deref(), &mapping.hipify))
    };
    let unexplained = (disputed.iter())
        .filter(|mapping| !excuses.iter().any(|excuse| covers(excuse, mapping)))
        .map(|mapping| (mapping.contradicts(), format!("not listed: {mapping:?}")));
    let stale = (excuses.iter())
        .filter(|excuse| !disputed.iter().any(|mapping| covers(excuse, mapping)))
        .map(|(pattern, excuse)| (false, format!("no longer so: {pattern}: {}", excuse.reason)));

    // A later release adds and drops names. Until it is reviewed, only a different twin is a fault.
    let (faults, news): (Vec<_>, Vec<_>) =
        unexplained.chain(stale).partition(|(contradicts, _)| is_reviewed || *contradicts);
    let lines = |findings: &[(bool, String)]| findings.iter().map(|(_, text)| text).join("\n");
    println!("{}", lines(&news));
    assert!(faults.is_empty(), "hipify.yaml against {releases}:\n{}", lines(&faults));
}
