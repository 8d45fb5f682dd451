//! Compares what a call did with what it had to do.

use itertools::Itertools;

use super::choice::{Arrives, Choice, Value, Verdict, enumerator, integer};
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
            Expectation::Unsupported => self.gives_up(),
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
                )
            }
            Expectation::Forward { forward, choices, varied, result } => {
                self.forwards(forward, choices, *varied, result).map_err(|mut complaint| {
                    let circumstance = match varied {
                        Some(position) => {
                            let name = &self.function.params[*position].name;
                            complaint.argument.get_or_insert_with(|| name.clone());
                            format!("{name}: {}", choices[*position].about)
                        }
                        None => format!("HIP returns {}", result.name),
                    };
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
        self.status()
            == Some(&integer(self.oracle.status(&self.oracle.library.status.success).1, 4))
    }

    fn called(&self) -> String {
        let names = self.seen.calls.iter().map(|call| self.hip_names[call.function]).join(", ");
        if names.is_empty() { "no call".into() } else { format!("a call of {names}") }
    }

    fn gives_up(&self) -> Ruling {
        require(self.seen.calls.is_empty(), || "no call".into(), || self.called())?;
        let unsupported = enumerator(&self.oracle.status(&self.oracle.library.status.unsupported));
        self.status().map_or(Ok(()), |status| one_of(&[unsupported], status))
    }

    fn forwards(
        &self,
        forward: &Forward<'_>,
        choices: &[&Choice],
        varied: Option<usize>,
        result: &Mapping,
    ) -> Ruling {
        let verdict = varied.map_or(Verdict::Succeeds, |position| choices[position].verdict);
        if verdict == Verdict::Refused {
            return self.gives_up();
        }
        let expected = || format!("a call of {}", forward.callee);
        if self.gives_up().is_ok() {
            let is_excused =
                varied.is_some() && forward.rule.is_some_and(|rule| rule.require.is_some());
            let loss = require(is_excused, expected, || "no call".into());
            return loss.map_err(|complaint| Complaint { is_loss: true, ..complaint });
        }
        let does_more =
            forward.rule.is_some_and(|rule| rule.first.is_some() || rule.then.is_some());
        let call =
            self.seen.calls.iter().find(|call| self.hip_names[call.function] == forward.callee);
        let Some(call) = call.filter(|_| does_more || self.seen.calls.len() == 1) else {
            return require(false, expected, || self.called());
        };
        let hip_succeeded = self.status().is_none() || result.from == 0;
        for (position, (choice, (place, _))) in std::iter::zip(choices, &forward.params).enumerate()
        {
            let leaves = if hip_succeeded && verdict == Verdict::Succeeds {
                &choice.leaves[..]
            } else {
                &[]
            };
            let is_settled =
                !does_more && (verdict == Verdict::Succeeds || varied == Some(position));
            place
                .map_or(Ok(()), |place| self.arrives(choice, call, place))
                .and_then(|()| {
                    if is_settled || !leaves.is_empty() {
                        leaves_one_of(leaves, &self.seen.changes[position])
                    } else {
                        Ok(())
                    }
                })
                .map_err(|it| Complaint {
                    argument: Some(self.function.params[position].name.clone()),
                    ..it
                })?;
        }
        if verdict == Verdict::Fails {
            return require(!self.succeeded(), || "an error".into(), || "success".into());
        }
        self.returns(self.function.returns.ty(), result)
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

/// The caller's memory must hold one of `values`, and nothing beside that may have changed.
fn leaves_one_of(values: &[Value], change: &Change) -> Ruling {
    let (size, changed) = (values.first().map_or(0, |value| value.bytes.len()), &change.bytes.0);
    let mut memory = vec![GARBAGE; size];
    if !changed.is_empty() {
        let start = usize::try_from(change.offset).ok();
        let inside = start.and_then(|start| memory.get_mut(start..start + changed.len()));
        let Some(inside) = inside else {
            let seen = || format!("{} bytes written at offset {}", changed.len(), change.offset);
            return require(false, || format!("{size} bytes written"), seen);
        };
        inside.copy_from_slice(changed);
    }
    match values {
        [] => Ok(()),
        _ if changed.is_empty() => {
            require(false, || values[0].label.clone(), || "nothing written".into())
        }
        _ => one_of(values, &memory),
    }
}
