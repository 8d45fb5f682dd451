//! For C, the declarations of a HIP header that only C++ can read, made from its snapshots.

use askama::Template;
use itertools::Itertools;

use super::label;
use super::types::Fields;
use crate::model::rules::Library;
use crate::model::{Api, Function, Name, Shared, TypeDef, Version};

#[derive(Template)]
#[template(path = "shim/redeclared.h")]
pub struct Redeclared<'a> {
    library: &'a Library,
    includes: &'a [Name],
    /// Oldest first.
    snapshots: Vec<&'a Api>,
}

impl<'a> Redeclared<'a> {
    /// `None` where C can read the header.
    pub fn new(library: &'a Library, snapshots: &[&'a Api]) -> Option<Self> {
        let includes = &library.hip.cxx_only.as_ref()?.c_includes;
        let snapshots = snapshots.iter().copied().sorted_by_key(|api| api.version);
        Some(Self { library, includes, snapshots: snapshots.unique_by(|it| it.version).collect() })
    }

    /// The first version that a snapshot does not speak for. Between two snapshots an enum may be
    /// renumbered at any minor release; after the newest, the shim trusts the major version.
    fn end(&self, api: &Api) -> u32 {
        let (version, later) = (api.version, self.snapshots.iter().map(|it| it.version));
        let next_minor = Version::new(version.major(), version.minor() + 1, 0);
        let end = match later.into_iter().find(|it| *it > version) {
            Some(next) => next_minor.map_or(next, |minor| minor.min(next)),
            None => version.next_major(),
        };
        end.number()
    }

    fn types(&self, api: &'a Api) -> Vec<(&'a Name, &'a TypeDef)> {
        let all = &api.declarations;
        let is_wanted = |name: &Name| self.library.hip.include.contains(&all.types[name].file);
        let names = all.in_dependency_order(all.types.keys(), is_wanted);
        names.into_iter().map(|name| (name, &all.types[name].is)).collect()
    }

    fn functions(&self, api: &'a Api) -> impl Iterator<Item = (&'a Name, &'a Shared<Function>)> {
        api.declarations.functions.iter().filter(|(_, function)| !function.inline)
    }
}
