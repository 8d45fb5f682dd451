//! Compiles generated headers as they are on disk, and runs them against a recording HIP.
//!
//! Nothing here may use `plan` or `render`: a fault in either has to show.

mod choice;
mod contract;
mod judge;
mod oracle;
mod program;
mod protocol;
mod report;
mod session;
mod toolchain;
mod trial;

use std::path::{Path, PathBuf};

use itertools::Itertools;

pub use report::{Fault, Verdict, Verification};

use crate::catalog::Catalog;
use crate::config::Config;
use crate::diag::{Error, Result, bail};
use crate::model::Vendor;
use crate::release::{Release, include_dir, installed_rocm};
use crate::surface::Surface;
use crate::union::CudaApi;
use session::Session;
use toolchain::Toolchain;

/// Checks the headers that `config` names on each ROCm that it names, or else on the installed one.
pub fn verify(config: &Config) -> Result<Verdict> {
    let dir = std::path::absolute(config.include_dir()).map_err(Error::io("read", &config.out))?;
    if !dir.is_dir() {
        bail!("there are no headers in {}; run `hipshim generate`, or give `--out`", dir.display());
    }
    let cuda = config.cuda.clone().or_else(|| presented_cuda(&dir));
    let catalog = Catalog::load(&Config { cuda, rocm: Vec::new(), ..config.clone() })?;
    let wanted = config.library_names()?;
    let libraries = catalog.libraries.iter().filter(|library| wanted.contains(&library.name));
    let apis = libraries.map(|library| (library, CudaApi::union(&catalog, library))).collect_vec();
    let mut subjects = apis
        .iter()
        .map(|(library, cuda)| (library, cuda, Surface::whole(library, cuda, &dir)))
        .collect_vec();
    if config.libraries.is_empty() {
        subjects.retain(|(.., surface)| surface.files.iter().any(|file| file.exists()));
    }
    if subjects.is_empty() || subjects.iter().any(|it| !it.2.files.iter().any(|file| file.exists()))
    {
        bail!(
            "{} lacks the headers to verify; run `hipshim generate`, or give `--out`",
            dir.display()
        );
    }

    let scratch = tempfile::tempdir().map_err(Error::io("write in", &std::env::temp_dir()))?;
    let toolchain = Toolchain::find(scratch.path())?;
    let prefixes = if config.rocm.is_empty() {
        vec![installed_rocm(&catalog.libraries)?]
    } else {
        config.rocm.clone()
    };
    let mut verifications = Vec::new();
    for prefix in &prefixes {
        let rocm = &Release::read(Vendor::Rocm, prefix, &catalog.libraries)?;
        let rocm_include = &include_dir(Vendor::Rocm, prefix, &catalog.libraries)?;
        for (library, cuda, surface) in &subjects {
            let (catalog, toolchain) = (&catalog, &toolchain);
            verifications.push(
                Session { catalog, toolchain, library, cuda, surface, rocm, rocm_include }.run()?,
            );
        }
    }
    Ok(Verdict { sanitized: !toolchain.sanitizers.is_empty(), verifications })
}

/// The release that the headers in `dir` say they present.
fn presented_cuda(dir: &Path) -> Option<PathBuf> {
    let text = std::fs::read_to_string(dir.join("hipshim_base.h")).ok()?;
    let number =
        text.lines().find_map(|line| line.strip_prefix("#define HIPSHIM_CUDA_VERSION "))?;
    let number: u32 = number.trim().parse().ok()?;
    Some(format!("{}.{}", number / 1000, number % 1000 / 10).into())
}
