//! The main job: plan, render, write.

use std::fmt;
use std::path::PathBuf;

use itertools::Itertools;
use serde::Serialize;

use crate::base::diag::{Result, Warnings};
use crate::base::files;
use crate::model::Name;
use crate::model::config::Config;
use crate::shim::catalog::Catalog;
use crate::shim::inputs::refuse_outputs_over_inputs;
use crate::shim::plan::{LibraryPlan, Outcome, plan};
use crate::shim::render;
use crate::shim::surface::surfaces;

/// What [`generate`] did.
#[derive(Debug, Serialize)]
pub struct Summary {
    pub coverage: Vec<Coverage>,
    pub written: Vec<PathBuf>,
    pub unchanged: usize,
    #[serde(flatten, serialize_with = "Warnings::in_both_forms")]
    pub warnings: Warnings,
}

/// What became of one library's C functions on one ROCm release.
#[derive(Debug, Serialize)]
pub struct Coverage {
    pub library: Name,
    pub release: Name,
    pub hip_library: String,
    pub forwarded: usize,
    pub adapted: usize,
    pub unsupported: usize,
}

/// Writes the headers that `config` asks for. Files that would not change are left untouched.
pub fn generate(config: &Config) -> Result<Summary> {
    let catalog = Catalog::load(config)?;
    let surfaces = surfaces(&catalog, config)?;
    refuse_outputs_over_inputs(config, &catalog)?;
    let plan = plan(&catalog, &surfaces)?;
    let files = render::render(&plan)?;
    // Freeing the plan takes a good part of the time that writing does.
    let summarize = move || plan.libraries.into_iter().flat_map(|own| coverage(&own)).collect();
    let (written, coverage) = rayon::join(|| files::write_all(&files), summarize);
    let written: Vec<_> = written?.iter().map(|it| it.path.clone()).collect();
    Ok(Summary {
        coverage,
        unchanged: files.len() - written.len(),
        written,
        warnings: catalog.warnings.clone(),
    })
}

fn coverage(plan: &LibraryPlan<'_>) -> Vec<Coverage> {
    let functions = plan.functions.iter();
    let in_c: Vec<_> = functions
        .filter(|it| {
            it.export.has_c_linkage
                && !it.is_private
                && !plan.surface.cuda.conditions.contains_key(&it.export.cuda)
        })
        .collect();
    let releases = plan.releases.iter().filter(|_| !in_c.is_empty());
    releases
        .map(|(release, point)| {
            let count = |outcome| {
                in_c.iter().filter(|it| it.bindings.at(*point).outcome() == outcome).count()
            };
            Coverage {
                library: plan.library.name.clone(),
                release: release.clone(),
                hip_library: format!("{} {}", plan.library.hip.title, point.library),
                forwarded: count(Outcome::Forward),
                adapted: count(Outcome::Adapter),
                unsupported: count(Outcome::Unsupported),
            }
        })
        .collect()
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{:<40} forwarded  adapted  unsupported", "")?;
        for row in &self.coverage {
            let Coverage { library, release, hip_library, forwarded, adapted, unsupported } = row;
            let place = format!("{library} on {release} ({hip_library})");
            writeln!(f, "{place:<40} {forwarded:>9} {adapted:>8} {unsupported:>12}")?;
        }
        write!(f, "Files: {} written", self.written.len())?;
        if let Ok(Some(dir)) = self.written.iter().map(|path| path.parent()).all_equal_value()
            && dir != ""
        {
            write!(f, " in {}", dir.display())?;
        }
        write!(f, ", {} unchanged", self.unchanged)
    }
}
