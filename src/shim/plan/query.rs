//! Reads a plan release by release.

use super::{Binding, Direction, FunctionPlan, LibraryPlan};
use crate::model::release::Release;
use crate::model::{Name, Point, Ty};

/// Where `release` stands in the history of `library`: at zero if it lacks the library.
pub fn point_of(release: &Release, library: &str) -> Point {
    let api = release.apis.get(library);
    api.map(|api| Point { library: api.version, hip: release.version }).unwrap_or_default()
}

impl LibraryPlan<'_> {
    pub fn binding_on<'p>(&self, function: &'p FunctionPlan, release: &Release) -> &'p Binding {
        function.bindings.at(point_of(release, &self.library.name))
    }

    /// Such as `hipBLAS 2.4.0`.
    pub fn hip_library_on(&self, release: &Release) -> String {
        let title = &self.library.hip.title;
        let api = release.apis.get(&self.library.name);
        api.map_or_else(|| format!("no {title}"), |api| format!("{title} {}", api.version))
    }

    /// What HIP receives for a CUDA enumerator, or why it is refused. `None` if no function of
    /// this library passes its enum on `release`.
    pub fn enumerator_on(
        &self,
        enumerator: &str,
        release: &Release,
    ) -> Option<Result<&Name, String>> {
        let (all, point) = (&self.surface.cuda.declarations, point_of(release, &self.library.name));
        let passing = self
            .converters
            .iter()
            .filter(|it| it.direction == Direction::ToHip && *it.needed.at(point));
        let (converter, values) = passing
            .filter_map(|it| Some((it, all.enumerators(Ty::new(&it.pair.cuda))?)))
            .find(|(_, values)| values.contains_key(enumerator))?;
        let is_same = |other: &Name| values.get(other) == values.get(enumerator);
        let mut limits = converter.limits.iter().filter(|limit| *limit.applies.at(point));
        if let Some(limit) = limits.find(|limit| !limit.only.iter().any(is_same)) {
            return Some(Err(limit.reason.clone()));
        }
        let arm = converter.arms.iter().find(|arm| is_same(&arm.cuda));
        let twin = arm.and_then(|arm| arm.hip.at(point_of(release, &converter.owner)).as_ref());
        Some(twin.ok_or_else(|| format!("{} has no twin of it", converter.pair.hip)))
    }
}

impl Binding {
    /// What it does, or why it does nothing, in a line.
    pub fn describe(&self) -> String {
        match (self, self.adapter()) {
            (Self::Unsupported(unsupported), _) => unsupported.reason.to_string(),
            (Self::Call(call), Some(adapter)) => format!("{}: {}", call.callee, adapter.reason),
            (Self::Call(call), None) => call.callee.to_string(),
            (_, adapter) => adapter.map(|it| it.reason.clone()).unwrap_or_default(),
        }
    }
}
