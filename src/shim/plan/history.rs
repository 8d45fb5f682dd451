//! What is known about each version of a HIP library, with a snapshot or without one.

use itertools::Itertools;

use super::Timeline;
use crate::model::release::Release;
use crate::model::rules::{HistoryRule, Library};
use crate::model::{Api, Point, Version};

pub struct Snapshot<'a> {
    pub point: Point,
    pub release: &'a Release,
    pub api: &'a Api,
}

/// A range of versions inside which no snapshot and no rule makes a difference.
pub struct Era<'a> {
    pub since: Point,
    place: Place<'a>,
}

enum Place<'a> {
    /// ROCm lacks the library.
    Absent,
    At(usize),
    /// Before snapshot `next` and after the one before it, if any. `changes` are the rules
    /// about that gap, oldest first.
    Gap {
        next: usize,
        changes: Vec<&'a HistoryRule>,
    },
}

/// Which snapshots tell the form of a symbol in an era.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Evidence {
    /// Nothing is known to be there.
    None,
    One(usize),
    /// Only what is the same in both is certain.
    Both(usize, usize),
}

pub struct History<'a> {
    pub library: &'a Library,
    /// Oldest first.
    pub snapshots: Vec<Snapshot<'a>>,
    pub eras: Vec<Era<'a>>,
}

impl<'a> History<'a> {
    pub fn new(library: &'a Library, releases: &'a [Release]) -> Self {
        let mut history = Self { library, snapshots: snapshots(library, releases), eras: vec![] };
        let starts = history.era_starts();
        let ends = starts.iter().skip(1).copied().map(Some).chain([None]);
        history.eras = std::iter::zip(&starts, ends)
            .map(|(&since, before)| Era { since, place: history.place(since, before) })
            .collect();
        history
    }

    fn era_starts(&self) -> Vec<Point> {
        let rules = &self.library.rules;
        let versions = self.snapshots.iter().map(|it| it.point.library).chain([Version::default()]);
        let ties = self.snapshots.iter().map(|it| it.point).tuple_windows();
        let windows =
            rules.functions.iter().flat_map(|rule| [rule.selector.since, rule.selector.before]);
        versions
            .flat_map(|version| [version.into(), version.next_patch().into()])
            .chain(ties.filter_map(|(a, b)| (a.library == b.library).then_some(b)))
            .chain(rules.history.iter().map(|rule| rule.since))
            .chain(windows.flatten())
            .sorted()
            .dedup()
            .collect()
    }

    fn place(&self, since: Point, before: Option<Point>) -> Place<'a> {
        if since == Point::default() || self.snapshots.is_empty() {
            return Place::Absent;
        }
        let next = self.snapshots.partition_point(|snapshot| snapshot.point < since);
        let Some(following) = self.snapshots.get(next) else {
            return Place::At(next - 1);
        };
        if before.is_none_or(|before| following.point < before) {
            return Place::At(next);
        }
        let start = next.checked_sub(1).map(|last| self.snapshots[last].point).unwrap_or_default();
        let rules = self.library.rules.history.iter();
        let changes = rules.filter(|rule| start < rule.since && rule.since <= following.point);
        Place::Gap { next, changes: changes.sorted_by_key(|rule| rule.since).collect() }
    }

    /// A value for each era, from the evidence about one symbol there. `symbol_in` gives the name
    /// that the symbol goes by in a snapshot, if it has one.
    pub fn by_evidence<'s, T: PartialEq>(
        &self,
        symbol_in: impl Fn(usize) -> Option<&'s str>,
        mut value: impl FnMut(&Era<'a>, Evidence) -> T,
    ) -> Timeline<T> {
        // The eras of one gap follow each other, and the same rules speak of the symbol in all.
        let (mut gap, mut told) = (None, Vec::new());
        self.timeline(|era| {
            let evidence = match &era.place {
                Place::Absent => Evidence::None,
                Place::At(index) => Evidence::One(*index),
                Place::Gap { next, changes } => {
                    if gap.replace(*next) != Some(*next) {
                        let names = [next.checked_sub(1).and_then(&symbol_in), symbol_in(*next)];
                        let names = || names.iter().flatten().dedup();
                        told.clear();
                        told.extend(
                            changes.iter().filter(|it| names().any(|name| it.matches(name))),
                        );
                    }
                    self.evidence_in_gap(era.since, *next, &told)
                }
            };
            value(era, evidence)
        })
    }

    /// `told` are the rules about the symbol in the gap before snapshot `next`, oldest first.
    fn evidence_in_gap(&self, at: Point, next: usize, told: &[&HistoryRule]) -> Evidence {
        let last = next.checked_sub(1);
        let (past, to_come) = told.split_at(told.partition_point(|rule| rule.since <= at));
        let (latest, more_to_come) = (past.last(), !to_come.is_empty());
        match (latest.map(|rule| rule.like), more_to_come) {
            (None, false) => last.map_or(Evidence::None, |last| Evidence::Both(last, next)),
            (None, true) => last.map_or(Evidence::None, Evidence::One),
            (Some(Some(like)), _) => {
                let index = self.snapshots.iter().position(|it| it.point.library >= like);
                index.map_or(Evidence::None, Evidence::One)
            }
            (Some(None), false) => Evidence::One(next),
            (Some(None), true) => Evidence::None,
        }
    }

    /// Where `symbol` is certain to exist. `find` gives its form in a snapshot.
    pub fn presence<T: PartialEq>(
        &self,
        symbol: &str,
        find: impl Fn(&'a Api) -> Option<T>,
    ) -> Timeline<bool> {
        let forms = self.snapshots.iter().map(|snapshot| find(snapshot.api)).collect_vec();
        self.by_evidence(
            |_| Some(symbol),
            |_, evidence| match evidence {
                Evidence::None => false,
                Evidence::One(index) => forms[index].is_some(),
                Evidence::Both(last, next) => forms[last].is_some() && forms[last] == forms[next],
            },
        )
    }

    /// The snapshots on either side of an era that has none of its own.
    pub fn neighbours(&self, era: &Era<'_>) -> Option<(Option<&'a Api>, &'a Api)> {
        let Place::Gap { next, .. } = era.place else {
            return None;
        };
        Some((next.checked_sub(1).map(|last| self.snapshots[last].api), self.snapshots[next].api))
    }

    pub fn timeline<T: PartialEq>(&self, mut value: impl FnMut(&Era<'a>) -> T) -> Timeline<T> {
        Timeline::new(self.eras.iter().map(|era| (era.since, value(era))))
    }

    /// The oldest version that anything is known of, and the first major version after the newest.
    pub fn known(&self) -> Option<(Version, Version)> {
        let told = self.library.rules.history.iter().map(|rule| rule.since);
        let oldest = told.chain([self.snapshots.first()?.point]).min()?;
        Some((oldest.library, self.snapshots.last()?.point.library.next_major()))
    }
}

fn snapshots<'a>(library: &Library, releases: &'a [Release]) -> Vec<Snapshot<'a>> {
    let mut snapshots: Vec<Snapshot<'a>> = Vec::new();
    for release in releases {
        if let Some(api) = release.apis.get(&library.name) {
            let point = Point { library: api.version, hip: release.version };
            snapshots.retain(|earlier| {
                let yields = earlier.release.is_built_in && !release.is_built_in;
                earlier.point != point && !(yields && earlier.point.library == point.library)
            });
            snapshots.push(Snapshot { point, release, api });
        }
    }
    snapshots.sort_by_key(|snapshot| snapshot.point);
    snapshots
}
