//! Compares what a call did with what it had to do.

use itertools::Itertools;

use super::choice::{Arrives, Choice, Kind, Value, Verdict, enumerator, integer};
use super::contract::Forward;
use super::oracle::{Mapping, Oracle};
use super::protocol::{Change, GARBAGE, HipCall, Input, Observation};
use super::trial::{Expectation, Trial};
use crate::model::{Function, Name, Ty};

/// A difference between the two.
#[derive(Debug)]
pub struct Complaint {
    pub argument: Option<Name>,
    pub expected: String,
    pub seen: String,
    /// The shim gave up where HIP could have served. That loses something, but is not wrong.
    pub is_loss: bool,
}

pub struct Judge<'a> {
    pub oracle: &'a Oracle<'a>,
    pub function: &'a Function,
    /// In the stand-in's order.
    pub hip_names: &'a [&'a Name],
    pub seen: &'a Observation,
}

type Ruling = Result<(), Complaint>;

fn require(
    holds: bool,
    expected: impl FnOnce() -> String,
    seen: impl FnOnce() -> String,
) -> Ruling {
    if holds {
        return Ok(());
    }
    Err(Complaint { argument: None, expected: expected(), seen: seen(), is_loss: false })
}

fn one_of(values: &[Value], bytes: &[u8]) -> Ruling {
    let labels = || values.iter().map(|value| &value.label).join(" or ");
    require(values.iter().any(|value| value.bytes == bytes), labels, || describe(bytes))
}

fn describe(bytes: &[u8]) -> String {
    match (bytes.try_into(), bytes.try_into()) {
        (Ok(four), _) => i32::from_le_bytes(four).to_string(),
        (_, Ok(eight)) => i64::from_le_bytes(eight).to_string(),
        _ => format!("the bytes {}", hex::encode(bytes)),
    }
}

impl Judge<'_> {
    pub fn rule_on(&self, trial: &Trial<'_>) -> Ruling {
        match &trial.expectation {
            Expectation::Unsupported => self.gives_up().and_then(|()| self.writes_nothing()),
            Expectation::Text(text) => {
                let seen = String::from_utf8_lossy(&self.seen.result.0);
                require(seen == *text, || format!("{text:?}"), || format!("{seen:?}"))
            }
            Expectation::Honest { hip_fails, needs_hip } => {
                let is_earned = if self.seen.calls.is_empty() { !needs_hip } else { !hip_fails };
                require(
                    is_earned || !self.succeeded(),
                    || "an error, as HIP did no work".into(),
                    || "success".into(),
                )?;
                self.writes_within_pointees()
            }
            Expectation::Forward { forward, choices, varied, result } => {
                self.forwards(forward, choices, varied, result).map_err(|mut complaint| {
                    let name = |position: usize| &self.function.params[position].name;
                    complaint.argument =
                        complaint.argument.or(varied.first().map(|&it| name(it).clone()));
                    let values =
                        varied.iter().map(|&it| format!("{}: {}", name(it), choices[it].about));
                    let answer = (varied.is_empty() || result.from != 0)
                        .then(|| format!("HIP returns {}", result.name));
                    let circumstance = values.chain(answer).join("; ");
                    complaint.seen += &format!(" ({circumstance})");
                    complaint
                })
            }
        }
    }

    fn status(&self) -> Option<&[u8]> {
        self.seen.result.0.get(..4).filter(|_| self.oracle.is_status(self.function.returns.ty()))
    }

    fn succeeded(&self) -> bool {
        let seen = self.status().zip(self.oracle.library.status.as_ref());
        seen.is_some_and(|(seen, status)| seen == integer(self.oracle.status(&status.success).1, 4))
    }

    fn called(&self) -> String {
        let names = self.seen.calls.iter().map(|call| self.hip_names[call.function]).join(", ");
        if names.is_empty() { "no call".into() } else { format!("a call of {names}") }
    }

    /// The first complaint of `check` about a parameter, which it gets by position.
    fn each_param(&self, check: impl Fn(usize) -> Ruling) -> Ruling {
        self.function.params.iter().enumerate().try_for_each(|(position, param)| {
            check(position).map_err(|it| Complaint { argument: Some(param.name.clone()), ..it })
        })
    }

    fn writes_nothing(&self) -> Ruling {
        self.each_param(|position| writes_within(0, &self.seen.changes[position]))
    }

    fn writes_within_pointees(&self) -> Ruling {
        let cuda = self.oracle.cuda;
        self.each_param(|position| {
            let to = cuda.resolve(self.function.params[position].ty.ty()).pointee();
            let size = to.and_then(|to| if cuda.is_const(to) { Some(0) } else { cuda.size_of(to) });
            size.map_or(Ok(()), |size| writes_within(size as usize, &self.seen.changes[position]))
        })
    }

    fn calls_nothing(&self) -> Ruling {
        require(self.seen.calls.is_empty(), || "no call".into(), || self.called())
    }

    fn fails(&self) -> Ruling {
        require(!self.succeeded(), || "an error".into(), || "success".into())
    }

    fn gives_up(&self) -> Ruling {
        self.calls_nothing()?;
        let Some(status) = &self.oracle.library.status else { return Ok(()) };
        let unsupported = enumerator(&self.oracle.status(&status.unsupported));
        self.status().map_or(Ok(()), |status| one_of(&[unsupported], status))
    }

    fn forwards(
        &self,
        forward: &Forward<'_>,
        choices: &[&Choice],
        varied: &[usize],
        result: &Mapping,
    ) -> Ruling {
        let verdict = varied.first().map_or(Verdict::Succeeds, |&it| choices[it].verdict);
        let name = |position: usize| &self.function.params[position].name;
        let is_screened =
            |&it: &usize| choices[it].kind == Kind::Edge && forward.may_stop_at(name(it));
        if self.seen.calls.is_empty() && varied.iter().any(is_screened) {
            return Ok(());
        }
        match verdict {
            Verdict::Refused => return self.gives_up(),
            Verdict::Invalid => {
                return self.calls_nothing().and(self.fails()).and(self.writes_nothing());
            }
            Verdict::Succeeds | Verdict::Fails => {}
        }
        let expected = || format!("a call of {}", forward.callee);
        if self.gives_up().is_ok() {
            let is_excused = !varied.is_empty() && forward.has_requirement;
            let loss = require(is_excused, expected, || "no call".into());
            return loss.map_err(|complaint| Complaint { is_loss: true, ..complaint });
        }
        let does_more = forward.does_more();
        let mut calls =
            self.seen.calls.iter().filter(|call| self.hip_names[call.function] == forward.callee);
        let Some(call) = calls.next().filter(|_| does_more || self.seen.calls.len() == 1) else {
            return require(false, expected, || self.called());
        };
        let hip_succeeded = self.status().is_none() || result.from == 0;
        self.each_param(|position| {
            let choice = choices[position];
            if let Some(place) = forward.params[position].0 {
                self.arrives(choice, call, place)?;
                // The stand-in reads through pointers only on the first call.
                let is_repeated = !matches!(choice.arrives, Arrives::PointingToOneOf(_))
                    && forward.then.passes_unchanged(name(position));
                for retry in calls.clone().filter(|_| is_repeated) {
                    self.arrives(choice, retry, place)
                        .map_err(|it| Complaint { seen: it.seen + " on a later call", ..it })?;
                }
            }
            let is_written = hip_succeeded && verdict == Verdict::Succeeds;
            let leaves = if is_written { &choice.leaves[..] } else { &[] };
            let is_settled =
                !does_more && (verdict == Verdict::Succeeds || varied.contains(&position));
            if is_settled || !leaves.is_empty() {
                leaves_one_of(leaves, &self.seen.changes[position])?;
            }
            Ok(())
        })?;
        let success = self.oracle.library.status.as_ref().map(|status| &status.success);
        match verdict {
            Verdict::Fails => self.fails(),
            _ if !hip_succeeded
                && result.to.iter().any(|to| {
                    success.is_some_and(|success| forward.may_forgive(&to.0, success))
                }) =>
            {
                Ok(())
            }
            // What an adapter makes of a failure with this value, only its rule knows.
            _ if !hip_succeeded && !varied.is_empty() => Ok(()),
            _ => self.returns(self.function.returns.ty(), result),
        }
    }

    fn arrives(&self, choice: &Choice, call: &HipCall, place: usize) -> Ruling {
        let argument = &call.args[place].0;
        match (&choice.arrives, &choice.input) {
            (Arrives::AsOneOf(values), _) => one_of(values, argument),
            (Arrives::PointingToOneOf(values), _) => one_of(values, &call.pointees[place].0),
            (Arrives::SameAddress, Input::Pointer { buffer, .. }) => {
                let is_address_of =
                    |buffer| self.seen.address_of(buffer).to_le_bytes()[..] == *argument;
                let other =
                    || self.function.params.iter().enumerate().find(|it| is_address_of(it.0));
                let seen =
                    || other().map_or_else(|| describe(argument), |it| format!("`{}`", it.1.name));
                require(
                    is_address_of(*buffer),
                    || format!("this pointer as HIP's argument {}", place + 1),
                    seen,
                )
            }
            _ => Ok(()),
        }
    }

    fn returns(&self, ty: Ty<'_>, result: &Mapping) -> Ruling {
        let size = self.oracle.cuda.size_of(ty).unwrap_or(0).min(8) as u8;
        let value = |to: &(Name, i64)| Value {
            bytes: integer(to.1, size),
            label: format!("to get {} ({})", to.0, to.1),
        };
        let values = result.to.iter().map(value).collect_vec();
        if values.is_empty() { Ok(()) } else { one_of(&values, &self.seen.result.0[..size.into()]) }
    }
}

fn writes_within(size: usize, change: &Change) -> Ruling {
    let count = change.bytes.0.len();
    require(
        count == 0 || usize::try_from(change.offset).is_ok_and(|start| start + count <= size),
        || format!("at most {size} bytes written"),
        || format!("{count} bytes written at offset {}", change.offset),
    )
}

/// The caller's memory must hold one of `values`, and nothing beside that may have changed.
fn leaves_one_of(values: &[Value], change: &Change) -> Ruling {
    let (size, changed) = (values.first().map_or(0, |value| value.bytes.len()), &change.bytes.0);
    writes_within(size, change)?;
    let mut memory = vec![GARBAGE; size];
    if !changed.is_empty() {
        memory[change.offset as usize..][..changed.len()].copy_from_slice(changed);
    }
    match values {
        [] => Ok(()),
        _ if changed.is_empty() => {
            require(false, || values[0].label.clone(), || "nothing written".into())
        }
        _ => one_of(values, &memory),
    }
}
