//! Planned names, kept between runs. A cache that cannot be read or written only costs time.

use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::base::diag::Result;
use crate::base::environment::cache_dir;
use crate::base::files::Staged;
use crate::base::fingerprint::{identity, key, stamp};
use crate::base::limits::RULE_FILE_SIZE;
use crate::base::marks::{seal, unseal};
use crate::model::config::Config;
use crate::model::lock::Lock;

/// Each edit of the rules makes another entry, of half a megabyte.
const MOST_ENTRIES: usize = 16;

/// What `plan` gave for the same inputs before, or gives now.
pub fn cached(
    config: &Config,
    lock: &Lock,
    plan: impl FnOnce() -> Result<String>,
) -> Result<String> {
    let Some(entry) = entry(config, lock) else {
        return plan();
    };
    if let Some(names) = read(&entry) {
        return Ok(names);
    }
    let names = plan()?;
    // Planned while a `sync` was under way, they may be neither the old names nor the new.
    if self::entry(config, lock).as_ref() == Some(&entry) {
        write(&entry, names.clone());
    }
    Ok(names)
}

/// `None` if the names depend on an installation, any of whose headers may change.
fn entry(config: &Config, lock: &Lock) -> Option<PathBuf> {
    if config.release_paths().next().is_some() {
        return None;
    }
    let home = config.snapshot_dir().canonicalize().unwrap_or_default();
    let dirs = lock.releases.keys().map(|name| home.join(name.as_str()));
    let files = dirs.flat_map(|dir| fs::read_dir(dir).into_iter().flatten().flatten());
    let snapshots = files.map(|file| (file.path(), stamp(&file.path()))).sorted().collect_vec();
    let binary = identity(&std::env::current_exe().ok()?);
    let rule_files = config.rule_files().into_iter().map(|file| RULE_FILE_SIZE.read(&file).ok());
    let rules = (&config.rules, rule_files.collect_vec());
    let facts = (binary, &config.cuda, &config.rocm, rules, &lock.releases, snapshots);
    Some(cache_dir().ok()?.join("names").join(key(facts)))
}

fn read(entry: &Path) -> Option<String> {
    let mut text = fs::read_to_string(entry).ok()?;
    let (names, is_intact) = unseal(&text);
    text.truncate(names.strip_suffix('\n').filter(|_| is_intact)?.len());
    Some(text)
}

fn write(entry: &Path, mut names: String) -> Option<()> {
    seal(&mut names);
    Staged::new(entry, names.as_bytes(), None).and_then(Staged::commit).ok()?;
    let entries = fs::read_dir(entry.parent()?).ok()?.flatten();
    let dated = entries.filter_map(|it| Some((it.metadata().ok()?.modified().ok()?, it.path())));
    dated.sorted().rev().skip(MOST_ENTRIES).try_for_each(|(_, old)| fs::remove_file(old).ok())
}
