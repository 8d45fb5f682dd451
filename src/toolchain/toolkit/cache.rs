//! Toolkits that parallel builds share. Each appears whole, by a rename, and only a lost file is
//! ever written again.

use std::fs;
use std::path::Path;

use super::{Choice, MANIFEST, Rocm, Toolkit, layout};
use crate::base::diag::{Error, Result, error};
use crate::base::environment::cache_dir;
use crate::base::fingerprint::{self, identity};
use crate::model::Vendor;
use crate::model::release::ReleaseChoice;

impl Toolkit {
    /// The one in the cache, which is written if need be.
    pub fn cached(choice: &Choice) -> Result<Self> {
        let rocm = Rocm::find(choice.rocm.as_deref())?;
        let parent = cache_dir()?.join("toolkits");
        let parent = std::path::absolute(&parent).map_err(Error::io("write in", &parent))?;
        let root = parent.join(key(choice, &rocm, &parent)?);
        // Asked first, so that one which appears meanwhile is not taken for a damaged one.
        let was_there = root.exists();
        let can_be_repaired = match Self::open(&root) {
            Ok(toolkit) if toolkit.missing_entries().is_empty() => return Ok(toolkit),
            opened => opened.is_ok(),
        };
        let staging = fs::create_dir_all(&parent)
            .and_then(|()| tempfile::TempDir::with_prefix_in(".staging-", &parent))
            .map_err(|error| {
                let parent = parent.display();
                error!(Environment, "cannot write in {parent}: {error}", help = "set HIPSHIM_CACHE")
            })?;
        let staged = staging.path().join("new");
        let toolkit = layout::write(choice, rocm, &staged, &root)?;
        if can_be_repaired {
            // One by one, since other builds may be reading the rest.
            for entry in toolkit.missing_entries() {
                let place = root.join(entry);
                fs::create_dir_all(place.parent().unwrap_or(&root))
                    .and_then(|()| fs::rename(staged.join(entry), &place))
                    .map_err(Error::io("write", &place))?;
            }
            return Ok(toolkit);
        }
        if was_there && Self::open(&root).is_err() {
            // If this fails, another build has moved it already.
            let _ = fs::rename(&root, staging.path().join("damaged"));
        }
        match fs::rename(&staged, &root) {
            Err(error) if !root.join(MANIFEST).exists() => Err(Error::io("write", &root)(error)),
            _ => Ok(toolkit),
        }
    }
}

/// Covers all that a toolkit's contents depend on, its own place included.
fn key(choice: &Choice, rocm: &Rocm, parent: &Path) -> Result<String> {
    let cuda = choice.cuda.as_deref().map(|word| match ReleaseChoice::new(word) {
        ReleaseChoice::Named(word) => {
            word.version_of(Vendor::Cuda).map_or(word.to_string(), |version| version.to_string())
        }
        ReleaseChoice::Path(path) => {
            format!("{} {}", identity(&path), identity(&path.join("include")))
        }
    });
    let binary = identity(&layout::binary()?);
    Ok(fingerprint::key((binary, cuda, rocm, rocm.version_header()?, rocm.parts(), parent)))
}
