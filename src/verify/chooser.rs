//! The values to try in a parameter, as its type suggests them.

use itertools::Itertools;

use super::choice::{Arrives, Choice, Kind, Value, Verdict, enumerator, integer, number};
use super::oracle::{Mapping, Oracle};
use super::protocol::{BUFFER, Bytes, Input, MARGIN};
use crate::model::{Declarations, Enumerators, Scalar, Shape, Ty};

/// How a struct is passed: as it is, or by a pointer that HIP reads or writes.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Value,
    In,
    Out,
}

/// Makes the choices for the parameter at `position`. The first of each list succeeds.
#[derive(Clone, Copy)]
pub struct Chooser<'a> {
    pub oracle: &'a Oracle<'a>,
    pub position: usize,
}

impl<'a> Chooser<'a> {
    pub(super) fn hip(self) -> &'a Declarations {
        &self.oracle.hip.declarations
    }

    pub(super) fn pointer(self, content: Bytes) -> Input {
        Input::Pointer { buffer: self.position, content }
    }

    /// Differs from that of every other position, so that a swap shows.
    pub fn small_number(self) -> i128 {
        11 + 2 * self.position as i128
    }

    /// A harmless value for a parameter whose way to HIP is hand-written, or that has none.
    pub fn unchecked(self, ty: Ty<'_>) -> Choice {
        let cuda = self.oracle.cuda;
        let input = match (cuda.enumerators(ty), cuda.scalar(ty)) {
            (Some(all), _) => Input::Value(integer(all.values().next().copied().unwrap_or(0), 4)),
            (_, Some(Scalar::Bool)) => Input::Value(vec![1]),
            (_, Some(scalar)) => Input::Value(number(4, scalar).bytes),
            _ if cuda.resolve(ty).pointee().is_some() => self.pointer(Bytes::new()),
            _ => Input::Value(vec![0; cuda.size_of(ty).unwrap_or(0) as usize]),
        };
        Choice::new("", input, Arrives::Anyhow)
    }

    /// For hand-written C, which may follow what a pointer points to: zeros lead nowhere. Garbage
    /// stays behind a single value, so that a write of zeros beyond it shows.
    pub fn zeroed(self, ty: Ty<'_>) -> Input {
        let cuda = self.oracle.cuda;
        let Some(to) = cuda.resolve(ty).pointee() else {
            return self.unchecked(ty).input;
        };
        let is_number = cuda.scalar(to).is_some() || cuda.enumerators(to).is_some();
        let size = cuda.size_of(to).filter(|_| is_number && !cuda.is_const(to));
        self.pointer(vec![0; size.map_or(BUFFER - MARGIN, |size| size as usize)])
    }

    /// `None` if no value of the one type can reach the other. `is_out` is what a rule says.
    pub fn choices(self, ty: Ty<'_>, hip_ty: Ty<'_>, is_out: bool) -> Option<Vec<Choice>> {
        let (cuda, hip) = (self.oracle.cuda, self.hip());
        if let Some(choices) = self.numbered(ty) {
            return Some(choices);
        }
        if cuda.enumerators(ty).is_some() {
            return first_succeeds(self.enumerators(ty, hip.enumerators(hip_ty)?));
        }
        let rules = &self.oracle.library.rules.types;
        let is_bits = rules.iter().any(|rule| ty.name() == Some(&rule.cuda));
        if let Some(scalar) = cuda.scalar(ty).filter(|_| !is_bits) {
            return self.numbers(scalar, hip.scalar(hip_ty)?);
        }
        let is_opaque = |ty| self.oracle.library.rules.points_to_opaque(cuda, ty);
        match (cuda.resolve(ty).pointee(), hip.resolve(hip_ty).pointee()) {
            (Some(to), Some(_)) if [ty, to].into_iter().any(is_opaque) => {
                Some(vec![Choice::new("", self.pointer(Bytes::new()), Arrives::SameAddress)])
            }
            (Some(to), Some(hip_to)) => self.pointers(to, hip_to, is_out),
            (None, None) if self.is_converted(ty, hip_ty) => {
                self.records(ty, hip_ty, Way::Value, None)
            }
            (None, _) => {
                let size = cuda.size_of(ty).filter(|size| Some(*size) == hip.size_of(hip_ty))?;
                let bytes: Bytes = (0..size)
                    .map(|byte| (byte as usize + 7 * self.position) as u8 % 64 + 1)
                    .collect();
                let value = Value { label: format!("the bytes {}", hex::encode(&bytes)), bytes };
                Some(vec![Choice::value(value.clone(), value)])
            }
            _ => None,
        }
    }

    pub(super) fn enumerators(self, ty: Ty<'_>, hip: &Enumerators) -> Vec<Choice> {
        let choice = |it: &Mapping| {
            let (input, arrives) =
                (Input::Value(integer(it.from, 4)), Arrives::AsOneOf(targets(it)));
            let choice =
                Choice::new(format!("it is {}", it.name), input, arrives).of(Kind::Enumerator);
            Choice { enumerator: Some(it.name.clone()), ..choice }
                .judged(!it.to.is_empty(), Verdict::Refused)
        };
        self.oracle.to_hip(ty, hip).iter().map(choice).collect()
    }

    /// A small number, a negative one, one that needs 64 bits, zero, and the two sides of each end
    /// of both types, as far as `from` has them.
    fn samples(self, from: Scalar, to: Scalar) -> impl Iterator<Item = (i128, Kind)> {
        let small = self.small_number();
        let ends = [from, to].into_iter().filter(|it| it.is_integer()).map(range);
        let edges = ends.flat_map(|(min, max)| [max, max + 1, min, min - 1]).chain([0]);
        let ordinary = [small, -small, small + (1 << 40)].map(|value| (value, Kind::Ordinary));
        let all = ordinary.into_iter().chain(edges.unique().map(|value| (value, Kind::Edge)));
        all.filter(move |&(value, _)| holds(from, value))
    }

    fn numbers(self, from: Scalar, to: Scalar) -> Option<Vec<Choice>> {
        let choice = |(value, kind)| {
            Choice::value(number(value, from), number(value, to))
                .of(kind)
                .judged(holds(to, value), Verdict::Refused)
        };
        match (from, to) {
            (Scalar::Bool, Scalar::Bool) => {
                Some([1, 0].map(|value| choice((value, Kind::Ordinary))).into())
            }
            (Scalar::Float(narrow), Scalar::Float(wide)) if narrow <= wide => {
                Some(self.samples(from, to).map(choice).collect())
            }
            _ => (from.is_integer() && to.is_integer())
                .then(|| self.samples(from, to).map(choice).collect()),
        }
    }

    fn pointers(self, to: Ty<'_>, hip_to: Ty<'_>, is_out: bool) -> Option<Vec<Choice>> {
        let (cuda, hip) = (self.oracle.cuda, self.hip());
        let mut choices = match (cuda.enumerators(to), cuda.scalar(to), hip.scalar(hip_to)) {
            (Some(_), ..) if cuda.is_const(to) => return None,
            (Some(all), ..) => first_succeeds(self.enumerators_out(all, hip.enumerators(hip_to)?))?,
            (_, Some(narrow), Some(wide)) if narrow != wide => {
                (is_out && narrow.is_integer() && wide.is_integer())
                    .then(|| self.integers_out(narrow, wide))?
            }
            _ if self.is_converted(to, hip_to) => return None,
            _ if !have_same_size(cuda, to, hip, hip_to) => return None,
            _ => vec![Choice::new("", self.pointer(Bytes::new()), Arrives::SameAddress)],
        };
        choices.push(Choice::null());
        Some(choices)
    }

    pub(super) fn out(self, written: Value, leaves: Vec<Value>) -> Choice {
        let choice = Choice::new(
            format!("HIP writes {}", written.label),
            self.pointer(Bytes::new()),
            Arrives::Anyhow,
        );
        let succeeds = !leaves.is_empty();
        Choice { hip_writes: written.bytes, leaves, ..choice }.judged(succeeds, Verdict::Fails)
    }

    pub(super) fn enumerators_out(self, cuda: &Enumerators, hip: &Enumerators) -> Vec<Choice> {
        let mappings = self.oracle.to_cuda(hip, cuda).into_iter();
        mappings.map(|it| self.out(enumerator(&(it.name.clone(), it.from)), targets(&it))).collect()
    }

    fn integers_out(self, cuda: Scalar, hip: Scalar) -> Vec<Choice> {
        let leaves = |value| holds(cuda, value).then(|| number(value, cuda)).into_iter().collect();
        self.samples(hip, cuda)
            .map(|(value, _)| self.out(number(value, hip), leaves(value)))
            .collect()
    }
}

fn targets(mapping: &Mapping) -> Vec<Value> {
    mapping.to.iter().map(enumerator).collect()
}

/// The least and the greatest whole number to try in a type.
fn range(scalar: Scalar) -> (i128, i128) {
    match scalar {
        Scalar::Signed(size) => (-1 << (8 * size - 1), (1 << (8 * size - 1)) - 1),
        Scalar::Unsigned(size) => (0, (1 << (8 * size)) - 1),
        Scalar::Float(_) => (-1 << 20, 1 << 20),
        Scalar::Bool => (0, 1),
    }
}

fn holds(scalar: Scalar, value: i128) -> bool {
    let (min, max) = range(scalar);
    (min..=max).contains(&value)
}

pub(super) fn first_succeeds(choices: Vec<Choice>) -> Option<Vec<Choice>> {
    let choices =
        choices.into_iter().sorted_by_key(|it| it.verdict != Verdict::Succeeds).collect_vec();
    (choices.first()?.verdict == Verdict::Succeeds).then_some(choices)
}

/// Whether memory of the one type is as large as the other, at each level where both are known.
fn have_same_size(cuda: &Declarations, ty: Ty<'_>, hip: &Declarations, hip_ty: Ty<'_>) -> bool {
    match (cuda.resolve(ty).shape(), hip.resolve(hip_ty).shape()) {
        (Shape::Pointer(to), Shape::Pointer(hip_to)) => have_same_size(cuda, to, hip, hip_to),
        // Where both vendors define one tag, the shim leaves it to HIP.
        (Shape::Named(tag), Shape::Named(hip_tag)) if tag == hip_tag && tag.contains(' ') => true,
        _ => cuda.size_of(ty).zip(hip.size_of(hip_ty)).is_none_or(|(size, other)| size == other),
    }
}
