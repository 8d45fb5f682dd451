//! What `port` has written in a directory, so that it replaces nothing else there.

use std::collections::BTreeSet;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use crate::base::diag::{Result, bail};
use crate::base::files::{Staged, Turn, read_existing};

pub const FILE_NAME: &str = ".hipshim-port";

const HEADING: &str = "# What `hipshim port` wrote here and may replace: CRC-32, size, name.";

/// One text of one file.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Entry {
    name: String,
    checksum: String,
}

impl Entry {
    pub fn of(name: &Path, text: &[u8]) -> Self {
        Self {
            name: name.as_os_str().as_bytes().escape_ascii().to_string(),
            checksum: format!("{:08x} {}", crc32fast::hash(text), text.len()),
        }
    }

    fn parse(line: &str) -> Option<Self> {
        let (end, _) = line.match_indices(' ').nth(1)?;
        Some(Self { name: line[end + 1..].into(), checksum: line[..end].into() })
    }
}

/// While it is open, other ports to the directory wait.
pub struct Record {
    path: PathBuf,
    entries: BTreeSet<Entry>,
    _turn: Turn,
}

impl Record {
    pub fn open(directory: &Path) -> Result<Self> {
        let _turn = Turn::in_dir(directory);
        let path = directory.join(FILE_NAME);
        let bytes = read_existing(&path)?.unwrap_or_default();
        let text = String::from_utf8_lossy(&bytes);
        let mut lines = text.lines();
        if lines.next().is_some_and(|first| !first.ends_with(HEADING)) {
            bail!(
                WouldOverwrite,
                "{} was not written by hipshim",
                path.display(),
                help = "move it away"
            );
        }
        Ok(Self { entries: lines.filter_map(Entry::parse).collect(), path, _turn })
    }

    pub fn holds(&self, entry: &Entry) -> bool {
        self.entries.contains(entry)
    }

    /// While `write` runs, the old texts and the new are both on record, as it may be interrupted.
    pub fn update(mut self, new: Vec<Entry>, write: impl FnOnce() -> Result<()>) -> Result<()> {
        let names: FxHashSet<_> = new.iter().map(|entry| &entry.name).collect();
        let others = self.entries.iter().filter(|entry| !names.contains(&entry.name));
        let after = others.chain(&new).cloned().collect();
        self.save(&self.entries | &after)?;
        write()?;
        self.save(after)
    }

    fn save(&mut self, entries: BTreeSet<Entry>) -> Result<()> {
        if entries == self.entries {
            return Ok(());
        }
        let mut text = format!("{HEADING}\n");
        for Entry { name, checksum } in &entries {
            text.extend([checksum, " ", name, "\n"]);
        }
        self.entries = entries;
        Staged::new(&self.path, text.as_bytes(), None)?.commit()
    }
}
