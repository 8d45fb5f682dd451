//! Preprocessor conditions on a library's version.

use itertools::Itertools;

use crate::model::Point;
use crate::shim::plan::{Span, Timeline};

/// One arm of an `#if` chain.
pub struct Branch<T> {
    /// `#if …`, `#elif …` or `#else`; empty where the value holds everywhere.
    pub directive: String,
    pub value: T,
}

/// The macros that hold the versions of a library and of HIP.
#[derive(Clone)]
pub struct Axis {
    pub library: String,
    pub hip: String,
}

impl Axis {
    /// `None` if it always holds.
    pub fn condition(&self, holds: &Timeline<bool>) -> Option<String> {
        if holds.is_always() {
            return None;
        }
        let spans = holds.spans().filter(|(_, holds)| **holds);
        let terms = spans.map(|(span, _)| self.span(span)).collect_vec();
        Some(match terms.as_slice() {
            [] => "0".to_owned(),
            [only] => only.clone(),
            _ => terms
                .iter()
                .map(|term| if term.contains("&&") { format!("({term})") } else { term.clone() })
                .join(" || "),
        })
    }

    fn span(&self, Span { since, before }: Span) -> String {
        let lower = (since != Point::default()).then(|| self.compare(since, ">=", ">"));
        lower.into_iter().chain(before.map(|before| self.compare(before, "<", "<"))).join(" && ")
    }

    fn compare(&self, point: Point, relation: &str, strictly: &str) -> String {
        let (library, number) = (&self.library, point.library.number());
        if !point.breaks_a_tie() {
            return format!("{library} {relation} {number}");
        }
        let tie =
            format!("{library} == {number} && {} {relation} {}", self.hip, point.hip.number());
        format!("({library} {strictly} {number} || ({tie}))")
    }

    /// The chain that picks each of `timeline`'s values, newest first. `None` gets no branch.
    pub fn branches<T: PartialEq + Copy>(&self, timeline: &Timeline<Option<T>>) -> Vec<Branch<T>> {
        let mut branches: Vec<Branch<T>> = Vec::new();
        let mut remaining = Timeline::always(true);
        for &value in timeline.values().rev().flatten() {
            if branches.iter().any(|branch| branch.value == value) {
                continue;
            }
            let here = timeline.map(|other| *other == Some(value));
            let directive = match (self.condition(&here.given(&remaining)), branches.is_empty()) {
                (Some(condition), true) => format!("#if {condition}"),
                (Some(condition), false) => format!("#elif {condition}"),
                (None, true) => String::new(),
                (None, false) => "#else".to_owned(),
            };
            remaining = remaining.zip(&here, |remaining, here| *remaining && !here);
            branches.push(Branch { directive, value });
        }
        branches
    }
}
