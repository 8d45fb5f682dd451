//! Symbols that cannot be exported, since their structs would not be laid out as callers expect.

use std::fmt;

use crate::model::config::{Backend, Output};
use crate::model::rules::Library;
use crate::model::{Declarations, Name, Ty, TypeDef, untagged};
use crate::shim::catalog::Catalog;
use crate::shim::union::by_precedence;

pub enum ForeignLayout<'a> {
    /// A program that asks for a function which the presented release lacks was built for a release
    /// that has it, and passes that release's structs.
    OtherRelease { record: &'a Name, release: String },
    /// HIP defines a struct of the same name, so no file can have CUDA's beside it.
    Hips { record: &'a Name },
}

pub struct LayoutCheck<'a> {
    pub catalog: &'a Catalog,
    pub library: &'a Library,
    pub output: &'a Output,
    pub ours: &'a Declarations,
}

impl<'a> LayoutCheck<'a> {
    /// What keeps the function or type `symbol` out of the output.
    pub fn of(&self, symbol: &str) -> Option<ForeignLayout<'a>> {
        self.of_another_release(symbol).or_else(|| self.of_hip(symbol))
    }

    fn of_another_release(&self, symbol: &str) -> Option<ForeignLayout<'a>> {
        let (release, api) = by_precedence(self.catalog, self.library)
            .find(|(_, api)| api.declarations.functions.contains_key(symbol))?;
        let theirs = &api.declarations;
        let mut types = self.types_in(theirs, symbol).into_iter();
        let record = types.find(|name| self.differs_from(theirs, name))?;
        Some(ForeignLayout::OtherRelease { record, release: release.version.major_minor() })
    }

    fn of_hip(&self, symbol: &str) -> Option<ForeignLayout<'a>> {
        if self.output.backend == Backend::Stub {
            return None;
        }
        let is_hips = |name: &&Name| {
            let mut apis = self.catalog.rocm.iter().filter_map(|rocm| rocm.api(&self.library.name));
            matches!(self.ours.type_def(name), Some(TypeDef::Record(_)))
                && apis.any(|api| self.differs_from(&api.declarations, name))
        };
        let record = self.types_in(self.ours, symbol).into_iter().find(is_hips)?;
        Some(ForeignLayout::Hips { record })
    }

    /// Those that `symbol` is built from, apart from the host's own.
    fn types_in(&self, all: &'a Declarations, symbol: &str) -> Vec<&'a Name> {
        let is_ours =
            |name: &Name| self.output.defined_types.iter().all(|host| host != untagged(name));
        match all.functions.get(symbol) {
            Some(function) => all.in_dependency_order(function.type_names(), is_ours),
            None => all.in_dependency_order([symbol], is_ours),
        }
    }

    /// Whether `name` is a record on both sides, and what `theirs` has in it lies elsewhere in ours.
    fn differs_from(&self, theirs: &Declarations, name: &str) -> bool {
        let ty = Ty::new(name);
        self.ours.record(ty).zip(theirs.record(ty)).is_some_and(|(our, their)| {
            our != their && {
                let members = self.ours.members(our);
                (our.size, our.align) != (their.size, their.align)
                    || theirs.members(their).iter().any(|member| !members.contains(member))
            }
        })
    }
}

impl fmt::Display for ForeignLayout<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherRelease { record, release } => write!(
                f,
                "the presented CUDA lacks it, and its callers pass `{record}` as CUDA {release} lays \
                 it out. Set `cuda: '{release}'`, or leave it out."
            ),
            Self::Hips { record } => write!(
                f,
                "HIP has a `{record}` of its own, with another layout. To take that one, add `{}` to \
                 `defined_types`.",
                untagged(record)
            ),
        }
    }
}
