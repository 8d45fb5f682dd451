use itertools::Itertools;

use crate::model::Point;
use crate::model::rules::within;

/// A value for every version of a HIP library. Equal neighbours are merged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Timeline<T>(Vec<(Point, T)>);

/// From `since` up to, and without, `before`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    /// Zero for "from the start", which includes a ROCm without the library.
    pub since: Point,
    pub before: Option<Point>,
}

impl Span {
    pub fn contains(self, point: Point) -> bool {
        within(Some(self.since), self.before, point)
    }
}

impl<T: PartialEq> Timeline<T> {
    /// Each value holds from its point on. The points ascend from zero.
    pub fn new(changes: impl IntoIterator<Item = (Point, T)>) -> Self {
        Self(changes.into_iter().dedup_by(|a, b| a.1 == b.1).collect())
    }

    pub fn always(value: T) -> Self {
        Self(vec![(Point::default(), value)])
    }

    pub fn at(&self, point: Point) -> &T {
        &self.0[self.0.partition_point(|(since, _)| *since <= point) - 1].1
    }

    pub fn values(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.0.iter().map(|(_, value)| value)
    }

    pub fn spans(&self) -> impl Iterator<Item = (Span, &T)> {
        self.0.iter().enumerate().map(|(index, (since, value))| {
            (Span { since: *since, before: self.0.get(index + 1).map(|next| next.0) }, value)
        })
    }

    pub fn map<'a, U: PartialEq>(&'a self, mut change: impl FnMut(&'a T) -> U) -> Timeline<U> {
        Timeline::new(self.0.iter().map(|(since, value)| (*since, change(value))))
    }

    pub fn zip<'a, U: PartialEq, V: PartialEq>(
        &'a self,
        other: &'a Timeline<U>,
        combine: impl Fn(&'a T, &'a U) -> V,
    ) -> Timeline<V> {
        let points = self.0.iter().map(|it| it.0).merge(other.0.iter().map(|it| it.0)).dedup();
        Timeline::new(points.map(|point| (point, combine(self.at(point), other.at(point)))))
    }
}

impl<T: PartialEq + Clone> Timeline<T> {
    /// The simplest timeline that agrees with this one wherever `matters` holds.
    pub fn given(&self, matters: &Timeline<bool>) -> Self {
        let known = self.zip(matters, |value, matters| matters.then_some(value));
        let mut changes = known.0.into_iter().filter_map(|(at, value)| Some((at, value?.clone())));
        match changes.next() {
            Some((_, first)) => Self::new([(Point::default(), first)].into_iter().chain(changes)),
            None => self.clone(),
        }
    }
}

impl Timeline<bool> {
    pub fn or(&self, other: &Self) -> Self {
        self.zip(other, |a, b| *a || *b)
    }

    pub fn not(&self) -> Self {
        self.map(|holds| !holds)
    }

    pub fn is_ever(&self) -> bool {
        self.values().any(|holds| *holds)
    }

    pub fn is_always(&self) -> bool {
        self.values().all(|holds| *holds)
    }
}
