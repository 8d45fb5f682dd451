//! The manual: its commands run, its configurations load, and its links lead somewhere.

mod commands;
mod links;

use crate::support::{read, repository, tree};
use regex::Regex;

/// Each page at the root or under `docs/`, by its path from the repository's root.
fn pages() -> Vec<(String, String)> {
    let names = tree(&repository().join("docs")).into_keys().map(|name| format!("docs/{name}"));
    let names = names.chain(["README.md", "CONTRIBUTING.md", "CHANGELOG.md"].map(String::from));
    names.map(|name| (name.clone(), read(repository().join(name)))).collect()
}

fn blocks(page: &str, language: &str) -> Vec<String> {
    let block = Regex::new(&format!("(?s)```{language}\n(.*?)```")).unwrap();
    block.captures_iter(page).map(|found| found[1].to_owned()).collect()
}
