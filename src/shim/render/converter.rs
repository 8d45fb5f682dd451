//! One function that converts an enum in one direction.

use askama::Template;
use itertools::Itertools;

use super::guard::Branch;
use super::scope::Scope;
use super::{label, text};
use crate::model::Name;
use crate::shim::plan::{Arm, Converter, Direction, Timeline};

#[derive(Template)]
#[template(path = "shim/converter.h")]
pub struct ConverterView<'a> {
    pub scope: &'a Scope<'a>,
    pub converter: &'a Converter,
}

/// Neighbouring arms that change at the same releases, and so share an `#if` chain.
type Run<'a> = Vec<Branch<Vec<(&'a Arm, &'a Name)>>>;

impl ConverterView<'_> {
    fn name(&self) -> String {
        self.scope.converter_name(&self.converter.pair, self.converter.direction)
    }

    fn runs(&self) -> Vec<Run<'_>> {
        let axis = self.scope.axis_of(&self.converter.owner);
        let mut runs: Vec<Run<'_>> = Vec::new();
        for arm in &self.converter.arms {
            let branches = axis.branches(&arm.hip.map(Option::as_ref));
            let directives = || branches.iter().map(|branch| &branch.directive);
            match runs.iter_mut().find(|run| run.iter().map(|it| &it.directive).eq(directives())) {
                Some(run) => {
                    std::iter::zip(run, branches)
                        .for_each(|(to, new)| to.value.push((arm, new.value)));
                }
                None => runs.push(
                    branches
                        .into_iter()
                        .map(|it| Branch { directive: it.directive, value: vec![(arm, it.value)] })
                        .collect(),
                ),
            }
        }
        runs
    }

    fn label(&self, arm: &Arm) -> String {
        label::arm(&arm.cuda, &label::supported(&arm.hip, Option::is_some))
    }

    fn when(&self, holds: &Timeline<bool>) -> String {
        self.scope
            .axis
            .condition(&holds.given(&self.converter.needed))
            .unwrap_or_else(|| "1".into())
    }

    fn is_none_of(&self, enumerators: &[Name]) -> String {
        enumerators.iter().map(|name| format!("value != {name}")).join(" && ")
    }
}
