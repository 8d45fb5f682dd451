//! The plan's renames as sorted lines of text, which can be searched without being parsed.

use std::borrow::Cow;
use std::fmt::Write;
use std::ops::Range;

use super::cache::cached;
use crate::base::diag::{Result, Warnings};
use crate::model::config::Config;
use crate::model::lock::Lock;
use crate::model::rules::PortRule;
use crate::shim::catalog::Catalog;
use crate::shim::plan::{DevicePlan, Rename, header_keys, plan, renames};
use crate::shim::surface::surfaces;

/// What [`planned`] gives by default, as planning takes longer than porting a whole project.
const BUILT_IN: &str = include_str!("../../generated/names.txt");

pub struct Names {
    /// Each line is a name, a space, and a [`Rename`] as JSON.
    text: Cow<'static, str>,
    lines: Vec<Range<usize>>,
    /// Whether any name starts with two bytes. Most identifiers are told apart by that.
    starts: Vec<bool>,
}

fn start_of(name: &[u8]) -> Option<usize> {
    name.first_chunk().map(|bytes| u16::from_le_bytes(*bytes).into())
}

/// `warnings` become those of the configuration and of the releases that it names.
pub fn planned(config: &Config, warnings: &mut Warnings) -> Result<String> {
    let config = Config { libraries: Vec::new(), outputs: Vec::new(), out: None, ..config.clone() };
    let (catalog, chosen) = Catalog::load_choosing(&config)?;
    warnings.clone_from(&catalog.warnings);
    let surfaces = surfaces(&catalog, &config)?;
    let plan = plan(&catalog, &surfaces)?;
    let release = &catalog.rocm[chosen.last().copied().unwrap_or_default()];
    let listed = DevicePlan::new(&catalog.libraries)?.renames_on(release);
    let mut text = String::new();
    for (name, rename) in renames(&plan, release, &PortRule::built_in()?, listed) {
        let _ = writeln!(text, "{name} {}", serde_json::json!(rename));
    }
    Ok(text)
}

impl Default for Names {
    fn default() -> Self {
        Self::new(BUILT_IN.into())
    }
}

impl Names {
    pub fn of(config: &Config, warnings: &mut Warnings) -> Result<Self> {
        let lock = Lock::read(config.snapshot_dir())?;
        let is_default = config.rules.is_empty()
            && config.rocm.is_empty()
            && config.cuda.is_none()
            && (lock.releases.is_empty() || lock.releases == Lock::built_in()?.releases);
        if is_default {
            return Ok(Self::default());
        }
        Ok(Self::new(cached(config, &lock, || planned(config, warnings))?.into()))
    }

    fn new(text: Cow<'static, str>) -> Self {
        let (mut lines, mut starts, mut start) = (Vec::new(), vec![false; 1 << 16], 0);
        for end in memchr::memchr_iter(b'\n', text.as_bytes()) {
            starts[start_of(&text.as_bytes()[start..]).unwrap_or_default()] = true;
            lines.push(start..end);
            start = end + 1;
        }
        Self { text, lines, starts }
    }

    /// What follows `start` in the first line that begins with it.
    fn after(&self, start: &[u8]) -> Option<&[u8]> {
        start_of(start).filter(|&index| self.starts[index])?;
        let line = |span: &Range<usize>| &self.text.as_bytes()[span.clone()];
        let first = self.lines.partition_point(|span| line(span) < start);
        line(self.lines.get(first)?).strip_prefix(start)
    }

    pub fn get(&self, name: &[u8]) -> Option<Rename> {
        // A space sorts before all that a longer name can go on with.
        serde_json::from_slice(self.after(name)?.strip_prefix(b" ")?).ok()
    }

    /// What becomes of a vendor's header, or of the directory that it is in.
    pub fn header(&self, file: &[u8]) -> Option<Rename> {
        header_keys(file).find_map(|key| self.get(&key))
    }

    pub fn any_starts_with(&self, start: &[u8]) -> bool {
        self.after(start).is_some()
    }
}
