//! One CUDA function, with a branch for each range of releases.

use std::borrow::Cow;

use askama::Template;
use itertools::Itertools;

use super::call::CallView;
use super::guard::Branch;
use super::scope::Scope;
use super::{label, text};
use crate::shim::plan::{Binding, Call, FunctionPlan};

#[derive(Template)]
#[template(path = "shim/function.h")]
pub struct FunctionView<'a> {
    scope: &'a Scope<'a>,
    function: &'a FunctionPlan,
    branches: Vec<Branch<&'a Binding>>,
    give_up: String,
    /// Why it is unsupported wherever no branch applies; empty if one always does.
    reason: String,
}

impl<'a> FunctionView<'a> {
    pub fn new(scope: &'a Scope<'a>, function: &'a FunctionPlan) -> Self {
        let bindings = &function.bindings;
        let supported = bindings.map(|binding| binding.is_supported().then_some(&**binding));
        let reasons = bindings.values().filter_map(|binding| binding.unsupported());
        Self {
            scope,
            function,
            branches: scope.axis.branches(&supported),
            give_up: scope.give_up(&function.export.signature),
            reason: reasons.map(|unsupported| unsupported.reason.to_string()).unique().join("; "),
        }
    }

    /// The finished text. Keeping the status comes last, so that hand-written C need not see to it.
    pub fn definition(&self) -> askama::Result<String> {
        let code = self.render()?;
        Ok(match self.scope.kept_status(&self.function.export) {
            Some(kept) => text::returning_through(&kept.by, &code),
            None => code,
        })
    }

    fn condition(&self) -> Option<&str> {
        let name = &self.function.export.cuda;
        let condition = self.scope.surface.cuda.conditions.get(name)?;
        // An overload with a name of its own is C, so what it calls must be there in C.
        let mut in_c = self
            .scope
            .own
            .functions
            .iter()
            .filter(|it| it.export.is_overload && it.export.has_c_linkage);
        let is_needed_in_c = in_c.any(|caller| caller.adapters().any(|it| it.uses.contains(name)));
        (!is_needed_in_c).then_some(condition)
    }

    fn unsupported_when(&self) -> Option<String> {
        self.scope.axis.condition(&self.function.bindings.map(|binding| !binding.is_supported()))
    }

    fn head(&self) -> String {
        let export = &self.function.export;
        let storage = self.scope.storage(export.has_c_linkage && !self.function.is_private);
        let mut signature = Cow::Borrowed(&export.signature);
        for (back, value) in export.signature.defaults.iter().rev().enumerate() {
            let param = &mut signature.to_mut().params[export.signature.params.len() - 1 - back];
            let cast = if self.scope.cuda().enumerators(param.ty.ty()).is_some() {
                format!("({})", param.ty)
            } else {
                String::new()
            };
            param.name = format!("{} HIPSHIM_DEFAULT({cast}{value})", param.name).into();
        }
        let head = text::wrap(&format!("{storage} {} {{", signature.declare(&export.name)), 0);
        let supported = label::supported(&self.function.bindings, |binding| binding.is_supported());
        label::function(&head, &export.name, &supported)
    }

    fn call(&'a self, call: &'a Call) -> CallView<'a> {
        CallView { scope: self.scope, call, give_up: &self.give_up }
    }

    fn has_directives(&self) -> bool {
        self.branches.first().is_some_and(|branch| !branch.directive.is_empty())
    }
}
