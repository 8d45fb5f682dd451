//! What comes before the declarations: HIP's headers, and the macros that all shims share.

use askama::Template;

use super::redeclared::Redeclared;
use crate::model::rules::Library;
use crate::model::{Api, Version};
use crate::shim::plan::{Known, Plan};

/// `__CUDA_ARCH__` as that release's nvcc chooses it, but at least 600: below that, programs do
/// without halves and atomics that every AMD GPU has.
pub fn default_cuda_arch(cuda: &Version) -> u32 {
    if cuda.major() >= 13 { 750 } else { 600 }
}

/// Includes a HIP library, if ROCm has it, and defines the macro that holds its version.
#[derive(Template)]
#[template(path = "shim/hip_include.h")]
pub struct HipInclude<'a> {
    pub library: &'a Library,
    pub known: Known,
    pub snapshots: &'a [&'a Api],
}

impl HipInclude<'_> {
    fn redeclared(&self) -> Option<Redeclared<'_>> {
        Redeclared::new(self.library, self.snapshots)
    }
}

#[derive(Template)]
#[template(path = "shim/base.h")]
pub struct Base<'a> {
    /// `None` in a header that must compile without ROCm.
    runtime: Option<HipInclude<'a>>,
    cuda: Version,
}

impl<'a> Base<'a> {
    pub fn new(plan: &Plan<'a>, with_hip: bool) -> Self {
        let catalog = plan.catalog;
        let runtime = HipInclude {
            library: catalog.libraries.runtime(),
            known: plan.known_runtime,
            snapshots: &[],
        };
        let cuda = catalog.cuda.get(catalog.presented).map(|release| release.version);
        Self { runtime: with_hip.then_some(runtime), cuda: cuda.unwrap_or_default() }
    }
}
