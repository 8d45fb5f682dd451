//! The lists of headers and of device names are in step with the headers that the shim writes.

use super::{NARROW, WIDE, nvcc};
use crate::support::{Project, newest_rocm, read, repository, run, tree};
use hipshim::port::{Porter, SourceKind};
use itertools::Itertools;
use regex::Regex;
use serde::Deserialize;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

/// What the test reads of an entry.
#[derive(Deserialize)]
struct Entry {
    names: String,
    shim: String,
    reason: String,
    hip: Option<String>,
    before: Option<String>,
    refused_on: Option<String>,
}

/// Each name, with its entry for the newest ROCm. The shell expands the braces.
static LISTED: LazyLock<BTreeMap<String, &'static Entry>> = LazyLock::new(|| {
    let lists = tree(&repository().join("rules")).into_iter();
    let lists = lists.filter(|(path, _)| path.ends_with("/device.yaml"));
    let entries = lists.flat_map(|(_, text)| yaml_serde::from_slice::<Vec<Entry>>(&text).unwrap());
    let mut listed = BTreeMap::new();
    for entry in entries.filter(|entry| entry.before.is_none()).collect_vec().leak().iter() {
        let echo = format!("echo {}", entry.names);
        let names = run(std::process::Command::new("bash").args(["-c", &echo]));
        for name in names.succeeds().stdout.split_whitespace() {
            assert!(listed.insert(name.to_owned(), entry).is_none(), "{name} is listed twice");
        }
    }
    listed
});

/// The preprocessor's output for all device headers, by whose text it is.
#[derive(Default)]
struct Preprocessed {
    device_headers: String,
    /// The other shim headers, and the macros that `hipshim nvcc` passes.
    rest_of_shim: String,
    rocm: String,
}

fn preprocess(gpu: &str) -> Preprocessed {
    let by_hand = tree(&repository().join("include"));
    let device =
        by_hand.keys().filter_map(|path| Some(path.split_once("/device/")?.1)).collect_vec();
    // Thrust's pull in all of rocThrust, and declare only in its namespace.
    let public =
        device.iter().filter(|file| !file.starts_with("hipshim") && !file.starts_with("thrust"));
    let includes =
        public.chain(&["cuda_fp8.h"]).map(|file| format!("#include <{file}>\n")).join("");
    let project = Project::empty().with("all.cu", includes);
    let mut command = nvcc(newest_rocm(), gpu);
    let output = run(command.args(["-E", "-Xcompiler", "-dD"]).arg(project.path("all.cu")));
    let (mut texts, mut file) = (Preprocessed::default(), "");
    let generated = repository().join("generated/include");
    let mut is_shims = false;
    for line in output.succeeds().stdout.lines() {
        if let Some(marker) = line.strip_prefix("# ") {
            let path = marker.split('"').nth(1).unwrap();
            file = path.rsplit("/include/").next().unwrap();
            let is_forwarded = Path::new(path).starts_with(&newest_rocm().include);
            is_shims = file == "<command line>" || !is_forwarded && generated.join(file).is_file();
            continue;
        }
        let text = match is_shims {
            true if device.contains(&file) => &mut texts.device_headers,
            true => &mut texts.rest_of_shim,
            false => &mut texts.rocm,
        };
        text.extend([line, "\n"]);
    }
    texts
}

static ON_32_LANES: LazyLock<Preprocessed> = LazyLock::new(|| preprocess(NARROW));

fn words(text: &str) -> BTreeSet<&str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').collect()
}

/// The macros, and what is declared outside all namespaces but CUB's; each with its reason if refused.
fn declared(text: &str) -> BTreeMap<String, Option<String>> {
    let macros = Regex::new(r"(?m)^#define (\w+)").unwrap();
    let mut names: BTreeMap<_, _> =
        macros.captures_iter(text).map(|found| (found[1].to_owned(), None)).collect();
    let token = Regex::new(r#"(?m)^#.*|"(\\.|[^"\\])*"|\w+|::|\S"#).unwrap();
    let tokens = token
        .find_iter(text)
        .map(|found| found.as_str())
        .filter(|token| !token.starts_with('#'))
        .collect_vec();
    let (mut depth, mut namespace, mut refusal) = (0, "", None);
    for (index, (before, token, after)) in tokens.iter().copied().tuple_windows().enumerate() {
        match token {
            "{" if depth == 0 && before == "cub" => namespace = "cub::",
            "}" if depth == 0 => namespace = "",
            "(" | "{" => depth += 1,
            ")" | "}" => depth -= 1,
            "__unavailable__" | "diagnose_if" => {
                let rest = tokens[index..].iter().skip_while(|token| !token.starts_with('"'));
                let texts = rest.take_while(|token| token.starts_with('"'));
                refusal = (token == "__unavailable__")
                    .then(|| texts.map(|text| text.trim_matches('"')).join(""));
            }
            name if depth == 0
                && (matches!(after, "(" | "{")
                    || matches!((before, after), ("using", "=") | ("class", ":"))) =>
            {
                let name = name
                    .strip_prefix("hipshim_")
                    .filter(|rest| rest.starts_with("__"))
                    .unwrap_or(name);
                names.insert(format!("{namespace}{name}"), refusal.clone());
            }
            _ => {}
        }
        if depth == 0 && matches!(token, ";" | "}") {
            refusal = None;
        }
    }
    let not_cudas = Regex::new(
        r"^(cub::)?(\W|HIP|hipshim|__hip|__HIP|__ockl|(__attribute__|__asm__|alignas|operator)$)",
    )
    .unwrap();
    names.retain(|name, _| !not_cudas.is_match(name));
    names
}

#[test]
fn every_name_that_the_device_headers_declare_is_listed_and_the_reverse() {
    let declared = declared(&ON_32_LANES.device_headers);
    let is_shims = |entry: &Entry| !matches!(&*entry.shim, "leaves" | "lacks");
    let unlisted =
        declared.keys().filter(|name| !LISTED.get(*name).is_some_and(|entry| is_shims(entry)));
    assert_eq!(unlisted.collect_vec(), Vec::<&String>::new(), "these are not listed as the shim's");

    // Types come from the host's headers, and switches are only tested.
    let by_hand = tree(&repository().join("include")).into_values().flatten().collect_vec();
    let elsewhere = String::from_utf8(by_hand).unwrap() + &ON_32_LANES.rest_of_shim;
    let elsewhere = words(&elsewhere);
    let is_function = |name: &str| {
        ["__h", "__v", "atomic", "tex", "surf", "cub::"].iter().any(|start| name.starts_with(start))
    };
    let is_there = |name: &str| {
        declared.contains_key(name)
            || !is_function(name) && name.split("::").all(|part| elsewhere.contains(part))
    };
    let stale = LISTED.iter().filter(|(name, entry)| is_shims(entry) && !is_there(name));
    assert_eq!(
        stale.map(|(name, _)| name).collect_vec(),
        Vec::<&String>::new(),
        "the shim lacks these"
    );
}

#[test]
fn hip_has_what_is_corrected_and_lacks_what_is_added() {
    let hips = words(&ON_32_LANES.rocm);
    // The shim reads these under other names, or does not read HIP's at all.
    let hips_has = |name: &str| {
        hips.contains(name)
            || hips.contains(&*format!("hipshim_hip_{name}"))
            || name == "cooperative_groups"
    };
    let is_wrong = |name: &str, entry: &Entry| match &*entry.shim {
        "adds" => entry.hip.is_none() && entry.reason == "HIP lacks it." && hips_has(name),
        "corrects" | "wraps" => !hips_has(name.rsplit("::").next().unwrap()),
        _ => false,
    };
    let wrong = LISTED.iter().filter(|(name, entry)| is_wrong(name, entry));
    assert_eq!(wrong.map(|(name, _)| name).collect_vec(), Vec::<&String>::new());
}

#[test]
fn the_headers_refuse_what_the_list_does_and_for_its_reason() {
    let (narrow, wide) =
        (declared(&ON_32_LANES.device_headers), declared(&preprocess(WIDE).device_headers));
    for (name, entry) in LISTED.iter() {
        let reason = format!("hipshim: {}", entry.reason.trim_end_matches('.'));
        let Some(refusal) = narrow.get(name) else {
            // An argument is refused by the function that takes it.
            assert!(
                entry.shim != "refuses" || ON_32_LANES.device_headers.contains(&reason),
                "{name}"
            );
            continue;
        };
        assert_eq!(refusal.is_some(), entry.shim == "refuses", "{name}");
        assert!(
            refusal.as_ref().is_none_or(|said| said.starts_with(&reason)),
            "{name}: {refusal:?}"
        );
        assert_eq!(wide[name] != *refusal, entry.refused_on.is_some(), "{name} on 64 lanes");
    }
}

#[test]
fn port_points_at_each_name_that_the_shim_corrects_refuses_or_makes_up() {
    let porter = Porter::default();
    for (name, entry) in LISTED.iter() {
        let is_made_up = entry.shim == "adds" && entry.hip.is_none();
        if is_made_up || matches!(&*entry.shim, "corrects" | "refuses") {
            let member = if name == "cooperative_groups" { "::sync" } else { "" };
            let source = format!("\nx = {name}{member}(a, b);");
            let said = porter.port(source.as_bytes(), SourceKind::Cuda).unwrap().diagnostics;
            assert_eq!(said.iter().map(|diagnostic| diagnostic.line).collect_vec(), [2], "{name}");
        }
    }
}

/// CUDA's headers in the shim. Those that go on to ROCm's file of the same name need no port.
fn provided_headers() -> Vec<String> {
    let generated = repository().join("generated/include");
    let is_cudas = |file: &String| {
        !file.starts_with("hipshim") && !read(generated.join(file)).contains("#include_next")
    };
    tree(&generated).into_keys().filter(is_cudas).collect()
}

#[test]
fn port_knows_every_header_that_the_shim_provides() {
    let names = read(repository().join("generated/names.txt"));
    let unknown =
        provided_headers().into_iter().filter(|file| !names.contains(&format!("<{file}> ")));
    assert_eq!(unknown.collect_vec(), Vec::<String>::new());
}

#[test]
fn report_misses_exactly_the_listed_headers_that_are_not_written() {
    let provided = provided_headers();
    let names = read(repository().join("generated/names.txt"));
    let listed = names.lines().filter_map(|line| Some(line.strip_prefix('<')?.split_once('>')?.0));
    let listed = listed.map(String::from).collect_vec();
    let includes = listed.iter().map(|file| format!("#include <{file}>\n")).join("");
    let report = Project::empty().with("all.cu", includes).hipshim(&["report", "all.cu"]);
    let missing = &report.succeeds().stdout;
    for file in &listed {
        assert_ne!(provided.contains(file), missing.contains(&format!("<{file}>")), "{file}");
    }
}
