//! How much of any input is read. `docs/limits.md` states the same figures.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

#[derive(Clone, Copy)]
pub struct Limit {
    what: &'static str,
    pub most: u64,
    is_bytes: bool,
}

const fn mebibytes(what: &'static str, most: u64) -> Limit {
    Limit { what, most: most << 20, is_bytes: true }
}

const fn count(what: &'static str, most: u64) -> Limit {
    Limit { what, most, is_bytes: false }
}

pub const YAML_SIZE: Limit = mebibytes("its size", 1);
pub const YAML_EXPANDED: Limit = mebibytes("its size with aliases expanded", 4);
pub const YAML_BRACKETS: Limit = count("the nesting of its brackets", 128);

pub const RULE_FILE_SIZE: Limit = mebibytes("its size", 1);

pub const JSON_SIZE: Limit = mebibytes("its size", 32);
/// In a header and in a snapshot alike.
pub const TYPE_DEPTH: Limit = count("its nesting", 128);

pub const ARCHIVE_SIZE: Limit = mebibytes("its size", 16 << 10);
pub const EXPANDED_SIZE: Limit = mebibytes("its expanded size", 64 << 10);
/// What anything may expand to, before [`EXPANSION_RATIO`] counts.
pub const FREE_EXPANSION: u64 = 256 << 20;
pub const EXPANSION_RATIO: Limit = count("its expanded size, as a multiple of its size,", 200);
pub const ENTRIES: Limit = count("the number of its files", 500_000);
pub const NAMES: Limit = mebibytes("the length of its files' names", 64);
pub const HEADERS: Limit = count("the number of its headers", 100_000);
pub const HEADER_SIZE: Limit = mebibytes("the size of its headers", 2 << 10);
pub const TAR_METADATA: Limit = mebibytes("the name or metadata of an entry", 1);
pub const ZIP_DIRECTORY: Limit = mebibytes("its directory is missing, or", 16);
pub const XZ_WINDOW: u64 = 256 << 20;
/// conda's packages declare this, which is also the most that `zstd` takes by default.
pub const ZSTD_WINDOW: u64 = 128 << 20;

pub const INDEX_SIZE: Limit = mebibytes("its size", 256);
pub const INDEX_EXPANDED: Limit = mebibytes("its expanded size", 4 << 10);
pub const INDEX_PAGE: Limit = mebibytes("its expanded size", 8);
pub const INDEX_RECORD: Limit = mebibytes("one of its records", 1);
pub const INDEX_MATCHES: Limit = count("the number of its matching packages", 100_000);

impl Limit {
    pub fn check(self, amount: u64) -> io::Result<()> {
        let Self { what, most, is_bytes } = self;
        if amount <= most {
            return Ok(());
        }
        let most = if is_bytes { format!("{} MiB", most >> 20) } else { most.to_string() };
        Err(io::Error::other(format!("{what} is over the limit of {most}")))
    }

    /// Stops at the limit, since a pipe or a device has no size to ask for.
    pub fn read(self, path: &Path) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(self.most + 1).read_to_end(&mut bytes)?;
        self.check(bytes.len() as u64).map(|()| bytes)
    }
}
