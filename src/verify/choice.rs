//! The values to try in each parameter, and what each must do.

use itertools::Itertools;

use super::oracle::{Mapping, Oracle};
use super::protocol::{BUFFER, Bytes, Input, MARGIN};
use super::records::Way;
use crate::model::{Declarations, Enumerators, Name, Scalar, Shape, Ty};
use crate::rules::{FunctionRule, Payload};

/// Bytes, and what to call them in a message.
#[derive(Clone, Debug)]
pub struct Value {
    pub bytes: Bytes,
    pub label: String,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub about: String,
    pub input: Input,
    pub arrives: Arrives,
    /// What HIP writes through the pointer that it gets.
    pub hip_writes: Bytes,
    /// What the caller's memory may hold afterwards. If empty, it must be untouched.
    pub leaves: Vec<Value>,
    pub verdict: Verdict,
    pub kind: Kind,
    /// Other parameters that must change with this one.
    pub with: Vec<(usize, Choice)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Ordinary,
    Enumerator,
    /// Zero, or an integer at the end of a type's range.
    Edge,
}

#[derive(Clone, Debug)]
pub enum Arrives {
    Anyhow,
    AsOneOf(Vec<Value>),
    SameAddress,
    PointingToOneOf(Vec<Value>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    Succeeds,
    /// No HIP call is made.
    Refused,
    /// No HIP call is made, and the caller is told of their mistake.
    Invalid,
    /// HIP is called, but what it wrote cannot be handed back.
    Fails,
}

pub fn integer(value: i64, size: u8) -> Bytes {
    value.to_le_bytes()[..size.into()].to_vec()
}

pub fn number(value: i128, scalar: Scalar) -> Value {
    let (bytes, fraction) = match scalar {
        Scalar::Float(4) => {
            ((value as f32 + 0.5f32.copysign(value as f32)).to_le_bytes().to_vec(), ".5")
        }
        Scalar::Float(_) => {
            ((value as f64 + 0.5f64.copysign(value as f64)).to_le_bytes().to_vec(), ".5")
        }
        _ => (integer(value as i64, scalar.size()), ""),
    };
    Value { bytes, label: format!("{value}{fraction}") }
}

pub fn enumerator((name, value): &(Name, i64)) -> Value {
    Value { bytes: integer(*value, 4), label: format!("{name} ({value})") }
}

fn targets(mapping: &Mapping) -> Vec<Value> {
    mapping.to.iter().map(enumerator).collect()
}

impl Choice {
    pub(super) fn new(about: impl Into<String>, input: Input, arrives: Arrives) -> Self {
        let (hip_writes, leaves) = (Bytes::new(), Vec::new());
        Self {
            about: about.into(),
            input,
            arrives,
            hip_writes,
            leaves,
            verdict: Verdict::Succeeds,
            kind: Kind::Ordinary,
            with: Vec::new(),
        }
    }

    pub fn value(sent: Value, arrives: Value) -> Self {
        Self::new(
            format!("it is {}", sent.label),
            Input::Value(sent.bytes),
            Arrives::AsOneOf(vec![arrives]),
        )
    }

    pub(super) fn null() -> Self {
        let null = Value { bytes: integer(0, 8), label: "NULL".into() };
        Self::value(null.clone(), null)
    }

    pub(super) fn constant(number: i64, size: u8) -> Self {
        let value = Value { bytes: integer(number, size), label: number.to_string() };
        Self::value(value.clone(), value)
    }

    fn of(self, kind: Kind) -> Self {
        Self { kind, ..self }
    }

    pub(super) fn judged(self, succeeds: bool, otherwise: Verdict) -> Self {
        Self { verdict: if succeeds { Verdict::Succeeds } else { otherwise }, ..self }
    }
}

/// Makes the choices for the parameter at `position`. The first of each list succeeds.
#[derive(Clone, Copy)]
pub struct Chooser<'a> {
    pub oracle: &'a Oracle<'a>,
    pub position: usize,
}

impl<'a> Chooser<'a> {
    fn hip(self) -> &'a Declarations {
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

    fn enumerators(self, ty: Ty<'_>, hip: &Enumerators) -> Vec<Choice> {
        let choice = |it: &Mapping| {
            Choice::new(
                format!("it is {}", it.name),
                Input::Value(integer(it.from, 4)),
                Arrives::AsOneOf(targets(it)),
            )
            .of(Kind::Enumerator)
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

    fn enumerators_out(self, cuda: &Enumerators, hip: &Enumerators) -> Vec<Choice> {
        let mappings = self.oracle.to_cuda(hip, cuda).into_iter();
        mappings.map(|it| self.out(enumerator(&(it.name.clone(), it.from)), targets(&it))).collect()
    }

    fn integers_out(self, cuda: Scalar, hip: Scalar) -> Vec<Choice> {
        let leaves = |value| holds(cuda, value).then(|| number(value, cuda)).into_iter().collect();
        self.samples(hip, cuda)
            .map(|(value, _)| self.out(number(value, hip), leaves(value)))
            .collect()
    }

    /// For each key that makes a `void *` an enumerator, each value of that enumerator, and sizes
    /// that are not its own.
    pub fn payloads(
        self,
        rule: &Payload,
        is_out: bool,
        key: (usize, &[Choice]),
        size: (usize, Scalar),
    ) -> Option<Vec<Choice>> {
        let mut choices = vec![Choice::null()];
        for (key_name, ty) in &rule.types {
            let cuda = self.oracle.cuda.enumerators(Ty::new(ty))?;
            let mut twins = self.oracle.libraries.twin_names(self.oracle.library, ty);
            let hip = twins.find_map(|twin| {
                self.hip().enumerators(Ty::new(self.hip().types.get_key_value(twin.as_str())?.0))
            })?;
            let Some(key_choice) = key.1.iter().find(|it| {
                it.about.ends_with(key_name.as_str()) && it.verdict == Verdict::Succeeds
            }) else {
                continue;
            };
            let values = if is_out {
                self.enumerators_out(cuda, hip)
            } else {
                self.enumerators(Ty::new(ty), hip)
            };
            let first = choices.len();
            choices.extend(values.into_iter().map(|choice| {
                let choice = self.behind_pointer(choice);
                Choice { with: vec![(key.0, key_choice.clone())], kind: Kind::Ordinary, ..choice }
            }));
            for wrong in [0, 2, 8].map(|bytes| number(bytes, size.1)) {
                let mut choice = choices[first].clone().judged(false, Verdict::Invalid);
                choice.about = format!("its size is given as {}", wrong.label);
                choice.with.push((size.0, Choice::value(wrong.clone(), wrong)));
                choices.push(choice);
            }
        }
        Some(choices)
    }

    /// For a pointer that a rule says more of: to one struct, or to an enumerator that HIP also reads.
    pub fn by_rule(
        self,
        rule: &FunctionRule,
        name: &Name,
        ty: Ty<'_>,
        hip_ty: Ty<'_>,
    ) -> Option<Option<Vec<Choice>>> {
        let (cuda, hip) = (self.oracle.cuda, self.hip());
        let (to, hip_to) = (cuda.resolve(ty).pointee()?, hip.resolve(hip_ty).pointee()?);
        let is_read = cuda.is_const(to) || rule.reads.contains(name);
        let choices = match hip.enumerators(hip_to) {
            Some(theirs) if is_read => first_succeeds(
                self.enumerators(to, theirs)
                    .into_iter()
                    .map(|it| self.behind_pointer(it))
                    .collect(),
            ),
            None if rule.single_structs && self.is_converted(to, hip_to) => {
                self.records(to, hip_to, if is_read { Way::In } else { Way::Out }, None)
            }
            _ => return None,
        };
        Some(choices.map(|choices| choices.into_iter().chain([Choice::null()]).collect()))
    }

    fn behind_pointer(self, mut choice: Choice) -> Choice {
        if let (Input::Value(sent), Arrives::AsOneOf(twins)) = (&choice.input, &choice.arrives) {
            (choice.input, choice.arrives) =
                (self.pointer(sent.clone()), Arrives::PointingToOneOf(twins.clone()));
        }
        choice
    }

    /// The one value of a payload's size parameter.
    pub fn payload_size(self, ty: Ty<'_>, hip_ty: Ty<'_>) -> Option<Vec<Choice>> {
        let (from, to) = (self.oracle.cuda.scalar(ty)?, self.hip().scalar(hip_ty)?);
        Some(vec![Choice::value(number(4, from), number(4, to))])
    }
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

fn first_succeeds(choices: Vec<Choice>) -> Option<Vec<Choice>> {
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
