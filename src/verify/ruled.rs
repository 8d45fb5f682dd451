//! The values to try in a pointer that a rule says more of than its type does.

use super::choice::{Arrives, Choice, Kind, Verdict, number};
use super::chooser::{Chooser, Way, first_succeeds};
use super::protocol::Input;
use crate::model::rules::{Call, Payload};
use crate::model::{Name, Scalar, Ty};

impl Chooser<'_> {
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
                it.enumerator.as_ref() == Some(key_name) && it.verdict == Verdict::Succeeds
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
        rule: &Call,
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
