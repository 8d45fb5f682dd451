//! The calls to make of one function.

use super::choice::{Arrives, Choice, Chooser, integer};
use super::contract::{Contract, Forward};
use super::oracle::{Mapping, Oracle};
use super::protocol::{Action, Bytes, GARBAGE, Input, Request};
use crate::model::{Function, Name};

/// Any HIP status but success.
const HIP_FAILURE: i64 = 1;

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
        /// The parameter whose choice is not its first.
        varied: Option<usize>,
        result: &'a Mapping,
    },
}

/// The first trial is the plainest.
pub fn trials<'a>(
    oracle: &'a Oracle<'a>,
    function: &'a Function,
    contract: &'a Contract<'a>,
) -> Vec<Trial<'a>> {
    let harmless = |answer, expectation| {
        let params = function.params.iter().enumerate();
        let inputs =
            params.map(|(position, it)| Chooser { oracle, position }.unchecked(it.ty.ty()).input);
        Trial { inputs: inputs.collect(), answer: integer(answer, 4), expectation }
    };
    let rule = match contract {
        Contract::Unsupported => return vec![harmless(0, Expectation::Unsupported)],
        Contract::Forward(forward) => return forward_trials(forward),
        Contract::HandWritten(rule) => rule,
    };
    let described =
        function.params.first().and_then(|param| oracle.cuda.enumerators(param.ty.ty()));
    if let Some((strings, enumerators)) = rule.strings.as_ref().zip(described) {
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
    let needs_hip = !rule.uses.is_empty();
    [(0, false), (HIP_FAILURE, true)]
        .map(|(answer, hip_fails)| harmless(answer, Expectation::Honest { hip_fails, needs_hip }))
        .into()
}

/// Each choice of each parameter, and each result, with all else at its first.
fn forward_trials<'a>(forward: &'a Forward<'a>) -> Vec<Trial<'a>> {
    let trial = |variation: Option<(usize, &'a Choice)>, result: &'a Mapping| {
        let mut choices: Vec<&Choice> =
            forward.params.iter().map(|(_, choices)| &choices[0]).collect();
        if let Some((position, choice)) = variation {
            choices[position] = choice;
            if let Some((other, choice)) = &choice.with {
                choices[*other] = choice;
            }
        }
        Trial {
            inputs: choices.iter().map(|choice| choice.input.clone()).collect(),
            answer: integer(result.from, 8),
            expectation: Expectation::Forward {
                forward,
                choices,
                varied: variation.map(|it| it.0),
                result,
            },
        }
    };
    let variations = forward.params.iter().enumerate().flat_map(|(position, (_, choices))| {
        choices[1..].iter().map(move |choice| (position, choice))
    });
    let by_result = forward.results.iter().map(|result| trial(None, result));
    by_result
        .chain(variations.filter_map(|it| Some(trial(Some(it), forward.results.first()?))))
        .collect()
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
            // Hand-written C may follow what its pointers point to, and zeros lead nowhere.
            filling: if matches!(self.expectation, Expectation::Honest { .. }) {
                0
            } else {
                GARBAGE
            },
            awaited: None,
            answer: &self.answer,
            inputs: self.inputs.iter().collect(),
            actions: Vec::new(),
        };
        if let Expectation::Forward { forward, choices, .. } = &self.expectation {
            request.awaited = index_of(forward.callee);
            for ((place, _), choice) in std::iter::zip(&forward.params, choices) {
                let read =
                    if matches!(choice.arrives, Arrives::PointingToOneOf(_)) { 4 } else { 0 };
                if let Some(position) = place.filter(|_| read + choice.hip_writes.len() > 0) {
                    request.actions.push(Action { position, read, write: &choice.hip_writes });
                }
            }
        }
        request
    }
}
