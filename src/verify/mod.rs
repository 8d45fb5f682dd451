//! Compiles generated headers as they are on disk, and runs them against a recording HIP.
//!
//! Nothing here may use `plan` or `render`: a fault in either has to show.

mod alone;
mod c_text;
mod choice;
mod chooser;
mod contract;
mod judge;
mod layouts;
mod numbered;
mod oracle;
mod program;
mod protocol;
mod records;
mod report;
mod ruled;
mod session;
mod toolchain;
mod trial;

use std::path::{Path, PathBuf};

pub use report::{Fault, Verdict, Verification};

use crate::base::diag::{Result, bail};
use crate::base::files::Temporary;
use crate::ingest::headers::{Headers, installed_rocm, read_release};
use crate::model::Vendor;
use crate::model::config::Config;
use crate::shim::catalog::Catalog;
use crate::shim::surface::{Surface, surfaces};
use session::Session;
use toolchain::Toolchain;

/// Checks the headers that `config` names on each ROCm that it names, or else on the installed one.
pub fn verify(config: &Config) -> Result<Verdict> {
    let cuda = config.cuda.clone().or_else(|| presented_cuda(&config.include_dir()?));
    let catalog = Catalog::load(&Config { cuda, rocm: Vec::new(), ..config.clone() })?;
    let surfaces = surfaces_on_disk(&catalog, config)?;

    let scratch = Temporary::directory()?;
    let toolchain = Toolchain::find(scratch.path())?;
    // A known release has no headers to compile against.
    let choices = config.rocm_choices();
    let mut prefixes: Vec<_> =
        choices.filter_map(|choice| choice.path().map(Path::to_owned)).collect();
    if prefixes.is_empty() {
        prefixes.push(installed_rocm(&catalog.libraries)?);
    }
    let mut verifications = Vec::new();
    for prefix in &prefixes {
        let headers = Headers::open(Vendor::Rocm, prefix, &catalog.libraries)?;
        let rocm_include = &headers.include_dir;
        let rocm = &read_release(Vendor::Rocm, rocm_include, &catalog.libraries)?;
        for surface in &surfaces {
            let (catalog, toolchain) = (&catalog, &toolchain);
            verifications.push(Session { catalog, toolchain, surface, rocm, rocm_include }.run()?);
        }
    }
    Ok(Verdict { sanitized: !toolchain.sanitizers.is_empty(), verifications })
}

/// Where no library is named, those that were not generated are left out.
fn surfaces_on_disk<'a>(catalog: &'a Catalog, config: &'a Config) -> Result<Vec<Surface<'a>>> {
    let wanted = config.library_names()?;
    let mut surfaces = surfaces(catalog, config)?;
    surfaces.retain(|surface| wanted.contains(&surface.library.name));
    let exists = |surface: &Surface<'_>| surface.files.iter().any(|file| file.exists());
    if config.libraries.is_empty() && surfaces.iter().any(exists) {
        surfaces.retain(|surface| surface.output.is_some() || exists(surface));
    }
    if let Some(missing) = surfaces.iter().find(|surface| !exists(surface)) {
        bail!(
            MissingHeaders,
            "there is no {}",
            missing.files[0].display(),
            help = "run `hipshim generate`, or give `--out`"
        );
    }
    Ok(surfaces)
}

/// The release that the headers in `dir` say they present.
fn presented_cuda(dir: &Path) -> Option<PathBuf> {
    let text = std::fs::read_to_string(dir.join("hipshim_base.h")).ok()?;
    let number =
        text.lines().find_map(|line| line.strip_prefix("#define HIPSHIM_CUDA_VERSION "))?;
    let number: u32 = number.trim().parse().ok()?;
    Some(format!("{}.{}", number / 1000, number % 1000 / 10).into())
}
