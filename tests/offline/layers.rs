//! Who may import whom. docs/architecture.md gives the reasons.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use regex::Regex;

/// Each layer, and those that it imports. It may also import whatever they may.
const LAYERS: [(&str, &[&str]); 8] = [
    ("base", &[]),
    ("model", &["base"]),
    ("ingest", &["model"]),
    ("shim", &["ingest"]),
    ("toolchain", &["shim"]),
    ("verify", &["toolchain"]),
    ("port", &["toolchain"]),
    ("cli", &["verify", "port"]),
];

/// Modules that another must not import, though its layer may.
const FORBIDDEN: [(&str, &str); 4] = [
    ("verify", "shim::plan"),
    ("verify", "shim::render"),
    ("shim", "ingest::fetch"),
    ("shim", "ingest::sync"),
];

type ModulePath = Vec<String>;

/// What each module's source names, in full.
struct Sources {
    paths: BTreeMap<ModulePath, Vec<ModulePath>>,
}

impl Sources {
    fn read() -> Self {
        let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let mut paths = BTreeMap::new();
        for entry in ignore::Walk::new(&root).flatten().filter(|entry| entry.path().is_file()) {
            let relative = entry.path().strip_prefix(&root).unwrap().with_extension("");
            let parts = relative.iter().map(|part| part.to_str().unwrap().to_owned());
            let module: ModulePath = parts.filter(|part| part != "mod").collect();
            if module != ["lib"] && module != ["main"] {
                let text = std::fs::read_to_string(entry.path()).unwrap();
                paths.insert(module.clone(), paths_in(&module, &text));
            }
        }
        Self { paths }
    }

    /// The module that defines what `path` names, through a parent's `use` of a child's item.
    fn home_of(&self, path: &[String]) -> Option<ModulePath> {
        let length = (1..=path.len()).rfind(|&length| self.paths.contains_key(&path[..length]))?;
        let (module, item) = (&path[..length], path.get(length));
        let passed_on = self.paths[module].iter().find(|other| {
            other.len() > path.len().min(length + 1)
                && other.starts_with(module)
                && other.last() == item
                && self.paths.contains_key(&other[..=length])
        });
        passed_on.map_or(Some(module.to_vec()), |other| self.home_of(other))
    }

    fn imports(&self) -> BTreeSet<(ModulePath, ModulePath)> {
        let imports = self.paths.iter().flat_map(|(module, paths)| {
            paths.iter().filter_map(|path| Some((module.clone(), self.home_of(path)?)))
        });
        imports.collect()
    }
}

/// The paths in a module's `use` items and expressions, apart from its unit tests and comments.
fn paths_in(module: &[String], text: &str) -> Vec<ModulePath> {
    let code = text.split("#[cfg(test)]\nmod tests").next().unwrap();
    let code = Regex::new(r"(?m)^\s*//.*$").unwrap().replace_all(code, "");
    let mention =
        Regex::new(r"(?m)^\s*(?:pub\S* )?use ([^;]+);|\b((?:crate|super)(?:::\w+)+)").unwrap();
    let trees = mention.captures_iter(&code).map(|found| found.extract::<1>().1[0].to_owned());
    trees.flat_map(|tree| leaves(&tree)).map(|path| absolute(module, &path)).collect()
}

/// `a::{b, c::d}` has `a::b` and `a::c::d`.
fn leaves(tree: &str) -> Vec<String> {
    let (mut leaves, mut stems, mut word) = (Vec::new(), Vec::new(), String::new());
    for character in tree.chars().chain([',']) {
        match character {
            '{' => stems.push(std::mem::take(&mut word)),
            ',' | '}' => {
                let name = word.split(" as ").next().unwrap().trim();
                if !name.is_empty() {
                    leaves.push((stems.concat() + name).split_whitespace().collect());
                }
                word.clear();
                stems.truncate(stems.len() - usize::from(character == '}'));
            }
            _ => word.push(character),
        }
    }
    leaves
}

fn absolute(module: &[String], path: &str) -> ModulePath {
    let mut absolute = module.to_vec();
    for part in path.split("::") {
        match part {
            "crate" => absolute.clear(),
            "super" => drop(absolute.pop()),
            "self" => {}
            _ => absolute.push(part.to_owned()),
        }
    }
    absolute
}

fn may_import(layer: &str, other: &str) -> bool {
    let (_, imported) = LAYERS.iter().find(|(name, _)| *name == layer).expect(layer);
    layer == other || imported.iter().any(|imported| may_import(imported, other))
}

#[test]
fn each_layer_imports_only_those_below_it() {
    let imports = Sources::read().imports();
    assert!(imports.iter().any(|(from, to)| from[0] == "shim" && to[0] == "model"));
    for (from, to) in imports {
        let (importer, imported) = (from.join("::"), to.join("::"));
        let is_forbidden = FORBIDDEN
            .iter()
            .any(|(from, to)| importer.starts_with(from) && imported.starts_with(to));
        assert!(may_import(&from[0], &to[0]) && !is_forbidden, "{importer} imports {imported}");
    }
}

/// A module and its children are one unit, so the cycles to look for are among siblings.
#[test]
fn no_modules_import_each_other() {
    let mut edges = BTreeSet::new();
    for (from, to) in Sources::read().imports() {
        if let Some(fork) = std::iter::zip(&from, &to).position(|(one, other)| one != other) {
            edges.insert((from[..=fork].join("::"), to[..=fork].join("::")));
        }
    }
    assert!(edges.contains(&("shim::render".into(), "shim::plan".into())));
    // What has no way in, or no way out, is in no cycle.
    loop {
        let before = edges.clone();
        edges.retain(|(from, to)| {
            before.iter().any(|edge| edge.1 == *from) && before.iter().any(|edge| edge.0 == *to)
        });
        if edges == before {
            break;
        }
    }
    assert!(edges.is_empty(), "these imports form cycles: {edges:#?}");
}
