//! Turns a plan into C.

mod call;
mod converter;
mod definitions;
mod device;
mod dialect;
mod fitted;
mod function;
mod guard;
mod header;
pub mod label;
mod prelude;
mod redeclared;
mod scope;
mod text;
mod types;

use std::path::Path;

use askama::Template;
use itertools::Itertools;
use rayon::prelude::*;

use crate::base::diag::{Result, trace};
use crate::base::files::File;
use crate::base::marks::{BANNER, MARK, seal};
use crate::base::parallel::in_order;
use crate::shim::plan::{LibraryPlan, Plan};
use prelude::Base;
use scope::Scope;

pub use prelude::default_cuda_arch;
pub use scope::STORAGE;

/// Holds what all the headers of whole libraries share.
pub const BASE_HEADER: &str = "hipshim_base.h";

#[derive(Template)]
#[template(path = "shim/base_header.h")]
struct BaseHeader<'a> {
    base: Base<'a>,
}

pub fn render(plan: &Plan<'_>) -> Result<Vec<File>> {
    let _stage = trace::stage("rendering");
    let files: Vec<_> = plan.libraries.par_iter().map(|own| render_library(plan, own)).collect();
    let mut files: Vec<File> = files.into_iter().flatten_ok().try_collect()?;
    files.par_iter_mut().for_each(|file| {
        label::finish(&mut file.text);
        seal(&mut file.text);
    });
    Ok(files)
}

fn render_library(plan: &Plan<'_>, own: &LibraryPlan<'_>) -> Result<Vec<File>> {
    let scope = Scope::new(plan, own);
    if let Some(output) = own.surface.output {
        // The configuration names these files, so they are replaced whoever wrote them.
        let files = fitted::render_output(plan, &scope, output)?.into_iter();
        return Ok(files
            .map(|(path, text)| File { path: path.clone(), text, mark: None })
            .collect());
    }
    let file = |path, text| File { path, text, mark: Some(MARK) };
    let headers = std::iter::zip(&own.surface.files, &own.library.headers).collect_vec();
    let mut files = in_order(&headers, |&(path, (name, header))| {
        Ok(file(path.clone(), header::render_header(&scope, name, header)?))
    })?;
    let beside = |name: &Path| own.surface.files[0].with_file_name(name);
    let for_kernels = device::render_device_headers(own.library)?;
    files.extend(for_kernels.into_iter().map(|(name, text)| file(beside(name), text)));
    if own.library.is_runtime() {
        let base = BaseHeader { base: Base::new(plan, true) }.render()?;
        files.push(file(beside(BASE_HEADER.as_ref()), base));
    }
    Ok(files)
}
