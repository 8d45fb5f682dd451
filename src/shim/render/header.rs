//! One header that stands in for one of CUDA's.

use askama::Template;
use itertools::Itertools;

use super::definitions::Definitions;
use super::prelude::HipInclude;
use super::scope::Scope;
use super::types::{MacroView, TypeView};
use super::{BANNER, BASE_HEADER, text};
use crate::base::diag::Result;
use crate::model::Name;
use crate::model::rules::{Header, built_in_library, built_in_text};

#[derive(Template)]
#[template(path = "shim/header.h")]
struct HeaderView<'a> {
    scope: &'a Scope<'a>,
    file: &'a Name,
    header: &'a Header,
    hip_includes: Vec<HipInclude<'a>>,
    definitions: Definitions<'a>,
    text: &'static str,
}

pub fn render_header(scope: &Scope<'_>, file: &Name, header: &Header) -> Result<String> {
    let own = scope.own;
    let definitions = Definitions::new(
        scope,
        own.functions.iter().filter(|it| it.export.signature.file == *file),
    )?;
    // Read afresh, so that the header is the same whichever libraries are generated with it.
    let first: Vec<_> = header.hip_first.iter().map(|name| built_in_library(name)).try_collect()?;
    let mut hip_includes = first
        .iter()
        .map(|library| HipInclude { library, known: None, snapshots: &[] })
        .collect_vec();
    if !definitions.is_empty() && !own.library.is_runtime() {
        hip_includes.push(HipInclude {
            library: own.library,
            known: own.known,
            snapshots: &own.snapshots,
        });
    }
    let text = header.text.as_deref().map_or(Ok(""), built_in_text)?;
    Ok(HeaderView { scope, file, header, hip_includes, definitions, text }.render()?)
}

impl HeaderView<'_> {
    fn is_here(&self, file: &str) -> bool {
        file == self.file && self.scope.own.library.writes(file)
    }

    fn macros(&self) -> impl Iterator<Item = MacroView<'_>> {
        let macros = self.scope.cuda().macros.iter().filter(|(_, it)| self.is_here(&it.file));
        macros.map(|(name, it)| MacroView { name, value: &it.is })
    }

    fn types(&self) -> Vec<TypeView<'_>> {
        let all = self.scope.cuda();
        let is_here = |name: &Name| self.is_here(&all.types[name].file);
        let ordered = all.in_dependency_order(all.types.keys(), is_here);
        ordered.into_iter().map(|name| TypeView::new(self.scope, name)).collect()
    }
}
