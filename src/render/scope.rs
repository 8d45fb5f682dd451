//! What every part of one library's header is rendered against.

use std::borrow::Borrow;

use super::guard::Axis;
use crate::model::{Declarations, Function, Ty};
use crate::plan::{Direction, EnumPair, LibraryPlan, Plan, untagged};
use crate::rules::{Library, Status};

pub struct Scope<'a> {
    pub plan: &'a Plan<'a>,
    pub own: &'a LibraryPlan<'a>,
    pub axis: Axis,
}

impl<'a> Scope<'a> {
    pub fn new(plan: &'a Plan<'a>, own: &'a LibraryPlan<'a>) -> Self {
        Self { plan, own, axis: axis(plan, own.library) }
    }

    pub fn cuda(&self) -> &'a Declarations {
        &self.own.cuda.declarations
    }

    pub fn status(&self) -> &'a Status {
        &self.own.library.status
    }

    pub fn axis_of(&self, library: &str) -> Axis {
        self.plan
            .library(library)
            .map_or_else(|| self.axis.clone(), |it| axis(self.plan, it.library))
    }

    /// The statement with which `function` gives up.
    pub fn give_up(&self, function: &Function) -> String {
        let returns = function.returns.ty();
        if self.cuda().resolve(returns) == self.cuda().resolve(Ty::new(&self.status().ty)) {
            format!("return {};", self.status().unsupported)
        } else if returns.name() == Some("void") {
            "return;".to_owned()
        } else {
            format!("return ({})0;", returns.declare(""))
        }
    }

    /// Libraries may limit a shared enum differently, so each has converters of its own.
    pub fn converter_name(&self, pair: &EnumPair, direction: impl Borrow<Direction>) -> String {
        let direction = direction.borrow();
        let way = if *direction == Direction::ToHip { "to" } else { "from" };
        let hip = untagged(&pair.hip);
        let hip = hip.strip_suffix("_t").unwrap_or(hip);
        let library = self.own.library.hip.title.to_lowercase();
        let mut name = if hip.starts_with(&library) {
            format!("hipshim_{way}_{hip}")
        } else {
            format!("hipshim_{library}_{way}_{hip}")
        };
        let mut namesakes = self.own.converters.iter().filter(|other| {
            other.pair.hip == pair.hip && (other.direction == Direction::ToHip) == (way == "to")
        });
        if namesakes
            .next()
            .is_some_and(|first| (&first.pair, &first.direction) != (pair, direction))
        {
            name = format!("{name}_{}", untagged(&pair.cuda));
        }
        name
    }
}

fn axis(plan: &Plan<'_>, library: &Library) -> Axis {
    Axis { library: library.version_macro(), hip: plan.libraries[0].library.version_macro() }
}
