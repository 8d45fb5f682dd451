//! The calls to make of one function.

use itertools::Itertools;

use super::choice::{Arrives, Choice, Kind, Verdict, integer};
use super::chooser::Chooser;
use super::contract::{Contract, Forward};
use super::oracle::{Mapping, Oracle};
use super::protocol::{Action, Bytes, Input, Request};
use crate::model::{Function, Name, Ty};

/// Any HIP status but success.
const HIP_FAILURE: i64 = 1;
/// How many trials of a function vary all its enums at once.
const COMBINATIONS: usize = 4;

pub struct Trial<'a> {
    pub inputs: Vec<Input>,
    pub answer: Bytes,
    pub expectation: Expectation<'a>,
}

pub enum Expectation<'a> {
    Unsupported,
    Text(&'a str),
    /// Of hand-written C it is known only that its status follows from those of its HIP calls.
    Honest {
        hip_fails: bool,
        needs_hip: bool,
    },
    Forward {
        forward: &'a Forward<'a>,
        choices: Vec<&'a Choice>,
        /// The parameters whose choice is not their first. Where there are several, all succeed.
        varied: Vec<usize>,
        result: &'a Mapping,
    },
}

/// The first trial is the plainest.
pub fn trials<'a>(
    oracle: &'a Oracle<'a>,
    function: &'a Function,
    contract: &'a Contract<'a>,
) -> Vec<Trial<'a>> {
    let harmless = |input: fn(Chooser<'_>, Ty<'_>) -> Input, answer, expectation| {
        let params = function.params.iter().enumerate();
        let inputs = params.map(|(position, it)| input(Chooser { oracle, position }, it.ty.ty()));
        Trial { inputs: inputs.collect(), answer: integer(answer, 4), expectation }
    };
    let (strings, needs_hip) = match contract {
        Contract::Unsupported => {
            return vec![harmless(|it, ty| it.unchecked(ty).input, 0, Expectation::Unsupported)];
        }
        Contract::Forward(forward) => return forward_trials(function, forward),
        Contract::Strings(strings) => (Some(*strings), false),
        Contract::HandWritten { needs_hip } => (None, *needs_hip),
    };
    let described =
        function.params.first().and_then(|param| oracle.cuda.enumerators(param.ty.ty()));
    let returned = strings.filter(|_| function.params.len() == 1);
    if let Some((strings, enumerators)) = returned.zip(described) {
        let enumerators: Vec<_> = if oracle.is_status(function.params[0].ty.ty())
            && oracle.surface.keeps_hip_statuses()
        {
            let renumbered = enumerators.keys().map(|name| (name, oracle.status(name)));
            renumbered
                .filter(|(name, seen_as)| **name != seen_as.0)
                .map(|(name, seen_as)| (name, seen_as.1))
                .collect()
        } else {
            enumerators.iter().map(|(name, value)| (name, *value)).collect()
        };
        let first_name = |value| enumerators.iter().find(|it| it.1 == value).map(|it| it.0);
        let text = |name: &'a Name| strings.of.get(name).map_or(name.as_str(), String::as_str);
        let trial = |value| {
            let expectation = Expectation::Text(first_name(value).map_or(&strings.otherwise, text));
            Trial {
                inputs: vec![Input::Value(integer(value, 4))],
                answer: Bytes::new(),
                expectation,
            }
        };
        return enumerators.iter().map(|it| it.1).chain([-7]).map(trial).collect();
    }
    [(0, false), (HIP_FAILURE, true)]
        .map(|(answer, hip_fails)| {
            harmless(|it, ty| it.zeroed(ty), answer, Expectation::Honest { hip_fails, needs_hip })
        })
        .into()
}

/// A parameter's position, and a choice that is not its first.
type Variation<'a> = (usize, &'a Choice);

/// Each result and each choice with all else at its first; then enums together; then retries.
fn forward_trials<'a>(function: &Function, forward: &'a Forward<'a>) -> Vec<Trial<'a>> {
    let trial = |variations: &[Variation<'a>], result: &'a Mapping| {
        let mut choices: Vec<&Choice> =
            forward.params.iter().map(|(_, choices)| &choices[0]).collect();
        for &(position, choice) in variations {
            choices[position] = choice;
            for (other, choice) in &choice.with {
                choices[*other] = choice;
            }
        }
        Trial {
            inputs: choices.iter().map(|choice| choice.input.clone()).collect(),
            answer: integer(result.from, 8),
            expectation: Expectation::Forward {
                forward,
                choices,
                varied: variations.iter().map(|it| it.0).collect(),
                result,
            },
        }
    };
    let variations = forward.params.iter().enumerate().flat_map(|(position, (_, choices))| {
        choices[1..].iter().map(move |choice| (position, choice))
    });
    let Some((success, failures)) = forward.results.split_first() else {
        return Vec::new();
    };
    let enumerators = variations
        .clone()
        .filter(|(_, it)| it.kind == Kind::Enumerator && it.verdict == Verdict::Succeeds)
        .collect_vec();
    // An adapter calls again only where a value that it looks at meets a failure.
    let retried = enumerators
        .iter()
        .filter(|(position, _)| forward.then.mentions(&function.params[*position].name));
    itertools::chain!(
        forward.results.iter().map(|result| trial(&[], result)),
        variations.map(|it| trial(&[it], success)),
        combinations(&enumerators).into_iter().map(|it| trial(&it, success)),
        retried.cartesian_product(failures).map(|(it, failure)| trial(&[*it], failure)),
    )
    .collect()
}

/// Sets of one variation for each parameter: first in step, so that like enums agree, then not.
fn combinations<'a>(variations: &[Variation<'a>]) -> Vec<Vec<Variation<'a>>> {
    let by_param = variations.chunk_by(|one, other| one.0 == other.0).collect_vec();
    let combination = |round: usize| {
        let params = by_param.iter().enumerate();
        params.map(|(nth, all)| all[(round + round / 2 * nth) % all.len()]).collect()
    };
    (0..COMBINATIONS).filter(|_| by_param.len() > 1).map(combination).collect()
}

impl Trial<'_> {
    /// `index_of` numbers the HIP functions as the stand-in does.
    pub fn request(
        &self,
        function: usize,
        index_of: impl Fn(&Name) -> Option<usize>,
    ) -> Request<'_> {
        let mut request = Request {
            function,
            returns_text: matches!(self.expectation, Expectation::Text(_)),
            awaited: None,
            answer: &self.answer,
            inputs: self.inputs.iter().collect(),
            actions: Vec::new(),
        };
        if let Expectation::Forward { forward, choices, .. } = &self.expectation {
            request.awaited = index_of(forward.callee);
            for ((place, _), choice) in std::iter::zip(&forward.params, choices) {
                let read = match &choice.arrives {
                    Arrives::PointingToOneOf(values) => {
                        values.first().map_or(0, |it| it.bytes.len())
                    }
                    _ => 0,
                };
                if let Some(position) = place.filter(|_| read + choice.hip_writes.len() > 0) {
                    request.actions.push(Action { position, read, write: &choice.hip_writes });
                }
            }
        }
        request
    }
}
