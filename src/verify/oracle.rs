//! The two vendors' names and values, and the rules' exceptions. Shares nothing with the planner.

use itertools::Itertools;

use crate::model::rules::{Libraries, Library, within};
use crate::model::{Api, Declarations, Enumerators, Function, Name, Point, Ty};
use crate::shim::surface::Surface;

pub struct Oracle<'a> {
    pub libraries: &'a Libraries,
    pub library: &'a Library,
    pub surface: &'a Surface<'a>,
    pub cuda: &'a Declarations,
    /// As parsed from the ROCm under test; empty if that lacks the library.
    pub hip: &'a Api,
    /// The library in every known ROCm, which tells a missing function from any other name.
    pub hip_releases: Vec<&'a Api>,
    pub point: Point,
}

/// A number, and the numbers that it may become on the other side: none if it has no twin.
pub struct Mapping {
    pub name: Name,
    pub from: i64,
    pub to: Vec<(Name, i64)>,
}

/// In no enum of either vendor.
const STRAY_NUMBER: i64 = 0x5eed_beef;

impl<'a> Oracle<'a> {
    /// The function that a C program reaches by this name, under the newest macro setting.
    pub fn hip_function(&self, name: &str) -> Option<(&'a Name, &'a Function)> {
        let settings = self.hip.variants.values().chain([&self.hip.declarations]);
        let names = settings.filter_map(|it| it.alias_target(name)).map(Name::as_str).chain([name]);
        names.into_iter().find_map(|name| self.hip.declarations.function(name))
    }

    fn twins(&self, cuda: &str, hip: &Enumerators) -> Vec<(Name, i64)> {
        let names = self.libraries.twin_names(self.library, cuda);
        names.filter_map(|name| Some((Name::from(&name), *hip.get(name.as_str())?))).collect()
    }

    pub fn to_hip(&self, ty: Ty<'_>, hip: &Enumerators) -> Vec<Mapping> {
        let Some(cuda) = self.cuda.enumerators(ty) else {
            return Vec::new();
        };
        let rules = &self.library.rules;
        let limit = rules.accepts.iter().find(|rule| {
            self.cuda.enumerators(Ty::new(&rule.ty)) == Some(cuda)
                && within(rule.since, rule.before, self.point)
        });
        let mapping = |(name, &from): (&Name, &i64)| {
            let names = cuda.iter().filter(|it| *it.1 == from).map(|it| it.0).collect_vec();
            let mut to = names.iter().flat_map(|name| self.twins(name, hip)).collect_vec();
            let hint = rules.hints.iter().find(|rule| names.iter().all(|name| rule.matches(name)));
            if let Some(hint) = hint.filter(|_| to.is_empty()) {
                to = self.twins(&hint.default, hip);
            }
            if limit.is_some_and(|rule| !names.iter().any(|name| rule.only.matches(name))) {
                to.clear();
            }
            Mapping { name: name.clone(), from, to }
        };
        cuda.iter().unique_by(|it| *it.1).map(mapping).chain([stray()]).collect()
    }

    pub fn to_cuda(&self, hip: &Enumerators, cuda: &Enumerators) -> Vec<Mapping> {
        let twins =
            cuda.iter().map(|(name, value)| (name, *value, self.twins(name, hip))).collect_vec();
        let mapping = |(name, &from): (&Name, &i64)| {
            let matching = twins.iter().filter(|it| it.2.iter().any(|twin| twin.1 == from));
            Mapping {
                name: name.clone(),
                from,
                to: matching.map(|it| (it.0.clone(), it.1)).collect(),
            }
        };
        hip.iter().unique_by(|it| *it.1).map(mapping).chain([stray()]).collect()
    }

    /// What each HIP status must come back as.
    pub fn statuses(&self, hip: &Enumerators) -> Vec<Mapping> {
        if self.surface.keeps_hip_statuses() {
            let kept = |(name, &from): (&Name, &i64)| Mapping {
                name: name.clone(),
                from,
                to: vec![(name.clone(), from)],
            };
            return hip.iter().map(kept).collect();
        }
        let Some(status) = &self.library.status else { return Vec::new() };
        let cuda = self.cuda.enumerators(Ty::new(&status.ty));
        let mut mappings = cuda.map(|cuda| self.to_cuda(hip, cuda)).unwrap_or_default();
        for mapping in mappings.iter_mut().filter(|mapping| mapping.to.is_empty()) {
            mapping
                .to
                .push(self.status(status.from_hip.get(&mapping.name).unwrap_or(&status.unknown)));
        }
        mappings
    }

    /// The name and number that callers see for a CUDA status.
    pub fn status(&self, name: &Name) -> (Name, i64) {
        let Some(status) = &self.library.status else { return (name.clone(), STRAY_NUMBER) };
        if self.surface.keeps_hip_statuses() {
            let stand_ins =
                status.from_hip.iter().filter(|it| it.1 == name && *name == status.unsupported);
            let mut names = stand_ins
                .map(|it| it.0.to_string())
                .chain(self.libraries.twin_names(self.library, name));
            let number =
                |name: &str| self.hip.declarations.enums().find_map(|it| it.1.get(name).copied());
            if let Some(status) = names.find_map(|name| Some((Name::from(&name), number(&name)?))) {
                return status;
            }
        }
        let statuses = self.cuda.enumerators(Ty::new(&status.ty));
        (name.clone(), statuses.and_then(|all| all.get(name).copied()).unwrap_or(STRAY_NUMBER))
    }

    pub fn is_status(&self, ty: Ty<'_>) -> bool {
        self.library.is_status(self.cuda, ty)
    }
}

fn stray() -> Mapping {
    Mapping { name: "a number outside the enum".into(), from: STRAY_NUMBER, to: Vec::new() }
}
