//! Pairs the enumerators of two enums, by name, across all versions of the HIP enum.

use itertools::Itertools;

use super::history::{Evidence, History};
use super::{Direction, EnumPair, Timeline};
use crate::model::rules::{Libraries, Library, within};
use crate::model::{Api, Declarations, Enumerators, Name, Point, Ty};

#[derive(Debug)]
pub struct Converter {
    pub pair: EnumPair,
    pub direction: Direction,
    /// The releases of the calling library on which some function calls it.
    pub needed: Timeline<bool>,
    /// The library that declares the HIP enum. The arms follow that library's version.
    pub owner: Name,
    pub arms: Vec<Arm>,
    pub limits: Vec<Limit>,
}

/// One CUDA enumerator, and the HIP enumerator that it is paired with on each release.
#[derive(Debug)]
pub struct Arm {
    pub cuda: Name,
    pub hip: Timeline<Option<Name>>,
}

/// On some releases of the calling library, only these CUDA enumerators may be passed.
#[derive(Debug)]
pub struct Limit {
    pub applies: Timeline<bool>,
    pub only: Vec<Name>,
    pub reason: String,
}

pub struct ConverterPlanner<'a> {
    pub libraries: &'a Libraries,
    pub library: &'a Library,
    pub cuda: &'a Declarations,
    /// That of `library`, then those of the libraries it needs.
    pub histories: &'a [History<'a>],
}

impl ConverterPlanner<'_> {
    pub fn plan(&self, pair: &EnumPair, direction: Direction, needed: Timeline<bool>) -> Converter {
        let owner = self.owner(&pair.hip);
        let none = Enumerators::default();
        let enumerators = self.cuda.enumerators(Ty::new(&pair.cuda)).unwrap_or(&none);
        let present = |name: &str| presence(owner, &pair.hip, name);
        let (mut arms, limits) = match direction {
            Direction::ToHip => {
                (self.arms_to_hip(enumerators, present), self.limits(pair, enumerators))
            }
            _ => (self.arms_from_hip(enumerators, direction, present), Vec::new()),
        };
        let matters = if owner.library.name == self.library.name {
            needed.clone()
        } else {
            let oldest = owner.known().map(|known| Point::from(known.0)).unwrap_or_default();
            owner.timeline(|era| era.since >= oldest)
        };
        arms.iter_mut().for_each(|arm| arm.hip = arm.hip.given(&matters));
        arms.retain(|arm| arm.hip.values().any(Option::is_some));
        Converter {
            pair: pair.clone(),
            direction,
            needed,
            owner: owner.library.name.clone(),
            arms,
            limits,
        }
    }

    fn owner(&self, hip_type: &str) -> &History<'_> {
        let own = &self.histories[0];
        let file = own.snapshots.iter().find_map(|it| it.api.declarations.types.get(hip_type));
        let owns = |history: &&History<'_>| {
            file.is_some_and(|it| history.library.hip.files.matches(&it.file))
        };
        self.histories.iter().find(owns).unwrap_or(own)
    }

    /// One arm for each value: several CUDA names may share it, and any of them may have the twin.
    fn arms_to_hip(
        &self,
        enumerators: &Enumerators,
        present: impl Fn(&str) -> Timeline<bool>,
    ) -> Vec<Arm> {
        let arm = |(cuda, value): (&Name, &i64)| {
            let twins = candidates(self.libraries, self.library, enumerators, *value)
                .flat_map(|(name, _)| self.libraries.twin_names(self.library, name));
            let hip = twins.fold(Timeline::always(None), |found: Timeline<Option<Name>>, twin| {
                found.zip(&present(&twin), |found, &is_there| {
                    found.clone().or_else(|| is_there.then(|| twin.as_str().into()))
                })
            });
            Arm { cuda: cuda.clone(), hip }
        };
        enumerators.iter().unique_by(|(_, value)| **value).map(arm).collect()
    }

    /// One arm for each HIP name.
    fn arms_from_hip(
        &self,
        enumerators: &Enumerators,
        direction: Direction,
        present: impl Fn(&str) -> Timeline<bool>,
    ) -> Vec<Arm> {
        let twins = enumerators.keys().flat_map(|cuda| {
            self.libraries.twin_names(self.library, cuda).map(move |hip| (Name::from(hip), cuda))
        });
        let extra = self.library.statuses_from_hip().filter(|_| direction == Direction::Status);
        twins
            .chain(extra.map(|(hip, cuda)| (hip.clone(), cuda)))
            .unique_by(|(hip, _)| hip.clone())
            .map(|(hip, cuda)| Arm {
                cuda: cuda.clone(),
                hip: present(&hip).map(|it| it.then(|| hip.clone())),
            })
            .collect()
    }

    fn limits(&self, pair: &EnumPair, enumerators: &Enumerators) -> Vec<Limit> {
        let rules = self.library.rules.accepts.iter();
        let mut decided = Timeline::always(false);
        rules
            .filter(|rule| {
                self.cuda.resolve(Ty::new(&rule.ty)) == self.cuda.resolve(Ty::new(&pair.cuda))
            })
            .map(|rule| {
                let points =
                    [Some(Point::default()), rule.since, rule.before].into_iter().flatten();
                let applies =
                    points.sorted().dedup().map(|at| (at, within(rule.since, rule.before, at)));
                let applies =
                    Timeline::new(applies).zip(&decided, |covers, decided| *covers && !decided);
                decided = decided.or(&applies);
                Limit {
                    applies,
                    only: enumerators
                        .keys()
                        .filter(|name| rule.only.matches(name))
                        .cloned()
                        .collect(),
                    reason: rule.reason.clone(),
                }
            })
            .collect()
    }
}

/// The enumerators whose twins may stand for `value`: those that have it, and then for a hint the
/// default algorithm, with the reason.
pub fn candidates<'a>(
    libraries: &'a Libraries,
    library: &'a Library,
    enumerators: &'a Enumerators,
    value: i64,
) -> impl Iterator<Item = (&'a Name, Option<&'a str>)> {
    let names = enumerators.iter().filter(|it| *it.1 == value).map(|it| it.0).collect_vec();
    let default = (libraries.chain(library).flat_map(|it| &it.rules.hints))
        .filter(|rule| enumerators.contains_key(&rule.default))
        .find(|rule| names.iter().all(|name| rule.matches(name)))
        .map(|rule| (&rule.default, Some(rule.reason.as_str())));
    names.into_iter().map(|name| (name, None)).chain(default)
}

/// Where the HIP enum is certain to have `enumerator`, given that the enum itself is there.
fn presence(history: &History<'_>, hip_enum: &str, enumerator: &str) -> Timeline<bool> {
    let has =
        |api: &Api| Some(api.declarations.enumerators(Ty::new(hip_enum))?.contains_key(enumerator));
    let answers = history.snapshots.iter().map(|snapshot| has(snapshot.api)).collect_vec();
    if !answers.contains(&Some(true)) {
        return Timeline::always(false);
    }
    let is_told = history.library.rules.history.iter().any(|rule| rule.matches(enumerator));
    history.by_evidence(
        |_| Some(enumerator),
        |era, evidence| match evidence {
            Evidence::One(index) => answers[index] == Some(true),
            Evidence::None if is_told => false,
            // A neighbour without the enum says nothing about its enumerators.
            _ => history.neighbours(era).is_some_and(|(last, next)| {
                [last.and_then(has), has(next)].into_iter().flatten().reduce(|a, b| a && b)
                    == Some(true)
            }),
        },
    )
}
