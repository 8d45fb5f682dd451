//! Writes a first `hipshim.yaml`.

use std::path::{Path, PathBuf};

use crate::base::diag::{Result, bail};
use crate::base::files::{File, write_all};
use crate::model::config::FILE_NAME;
use crate::model::rules::preset;

/// Writes the preset of this name, or a commented default, in `dir`. Never replaces another file.
pub fn init(name: Option<&str>, dir: &Path) -> Result<PathBuf> {
    let text = preset(name.unwrap_or("default"))?.to_owned();
    let file = File { path: dir.join(FILE_NAME), text, mark: None };
    if crate::base::files::read_existing(&file.path)?.is_some_and(|old| old != file.text.as_bytes())
    {
        bail!(
            WouldOverwrite,
            "{} exists already",
            file.path.display(),
            help = "move it away to start afresh"
        );
    }
    write_all(std::slice::from_ref(&file))?;
    Ok(file.path)
}
