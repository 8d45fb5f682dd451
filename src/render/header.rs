//! One header that stands in for one of CUDA's.

use askama::Template;
use itertools::Itertools;

use super::converter::ConverterView;
use super::function::FunctionView;
use super::scope::Scope;
use super::types::{TypeView, in_dependency_order};
use super::{BANNER, BASE_HEADER, HipInclude, text};
use crate::diag::Result;
use crate::model::{Macro, MacroValue, Map, Name, Set};
use crate::plan::{FunctionPlan, Timeline};
use crate::rules::{Header, built_in_text};

#[derive(Template)]
#[template(path = "shim/header.h")]
pub struct HeaderView<'a> {
    scope: &'a Scope<'a>,
    file: &'a Name,
    header: &'a Header,
    hip_includes: Vec<HipInclude<'a>>,
    functions: Vec<&'a FunctionPlan>,
    /// C text that adapters need, and the condition on which they do.
    support: Vec<(Option<String>, &'static str)>,
    text: &'static str,
}

impl<'a> HeaderView<'a> {
    pub fn new(
        scope: &'a Scope<'a>,
        file: &'a Name,
        header: &'a Header,
        hip_first: Vec<HipInclude<'a>>,
    ) -> Result<Self> {
        let functions =
            callees_first(scope.own.functions.iter().filter(|it| it.signature.file == *file));
        let mut hip_includes = hip_first;
        if !functions.is_empty() && !scope.own.library.is_runtime() {
            hip_includes.push(HipInclude::new(scope.own.library, scope.own.known));
        }
        let support = support_files(&functions).into_iter();
        let support =
            support.map(|(file, needed)| Ok((scope.axis.condition(&needed), built_in_text(file)?)));
        Ok(Self {
            scope,
            file,
            header,
            hip_includes,
            support: support.collect::<Result<_>>()?,
            functions,
            text: header.text.as_deref().map_or(Ok(""), built_in_text)?,
        })
    }

    fn is_here(&self, file: &str, name: &str) -> bool {
        file == self.file && self.scope.own.library.writes(file, name)
    }

    fn macros(&self) -> impl Iterator<Item = (&Name, &Macro)> {
        self.scope.cuda().macros.iter().filter(|(name, it)| self.is_here(&it.file, name))
    }

    fn types(&self) -> Vec<TypeView<'_>> {
        let all = self.scope.cuda();
        let is_here = |name: &&Name| self.is_here(&all.types[*name].file, name);
        let ordered = in_dependency_order(all, all.types.keys().filter(is_here).map(Name::as_str));
        let view = |name| TypeView { scope: self.scope, name, definition: &all.types[name].is };
        ordered.into_iter().filter(is_here).map(view).collect()
    }

    fn converters(&self) -> Vec<ConverterView<'_>> {
        let bindings = self.functions.iter().flat_map(|function| function.bindings.values());
        let used: Set<_> = bindings.flat_map(|binding| binding.conversions()).collect();
        let converters =
            self.scope.own.converters.iter().filter(|it| used.contains(&(&it.pair, it.direction)));
        converters.map(|converter| ConverterView { scope: self.scope, converter }).collect()
    }

    fn function_views(&self, overloads: bool) -> Vec<FunctionView<'_>> {
        let functions = self.functions.iter().filter(|function| function.is_overload == overloads);
        functions.map(|function| FunctionView::new(self.scope, function)).collect()
    }
}

/// Keeps the order, except that a function goes before the adapters that call it.
fn callees_first<'a>(functions: impl Iterator<Item = &'a FunctionPlan>) -> Vec<&'a FunctionPlan> {
    fn place<'a>(
        function: &'a FunctionPlan,
        waiting: &mut Map<&'a Name, Option<&'a FunctionPlan>>,
        order: &mut Vec<&'a FunctionPlan>,
    ) {
        for used in function.bindings.values().filter_map(|it| it.adapter()).flat_map(|it| &it.uses)
        {
            if let Some(callee) = waiting.get_mut(used).and_then(Option::take) {
                place(callee, waiting, order);
            }
        }
        order.push(function);
    }
    let (overloads, plain): (Vec<_>, Vec<_>) = functions.partition(|function| function.is_overload);
    let mut waiting: Map<_, _> = plain.iter().map(|it| (&it.name, Some(*it))).collect();
    let mut order = Vec::new();
    for index in 0..waiting.len() {
        if let Some(function) = waiting[index].take() {
            place(function, &mut waiting, &mut order);
        }
    }
    order.into_iter().chain(overloads).collect_vec()
}

fn support_files<'a>(functions: &[&'a FunctionPlan]) -> Map<&'a Name, Timeline<bool>> {
    let mut files = Map::<&Name, Timeline<bool>>::default();
    for bindings in functions.iter().map(|function| &function.bindings) {
        for file in bindings.values().filter_map(|it| it.adapter()).flat_map(|it| &it.support) {
            let here = bindings.map(|it| it.adapter().is_some_and(|it| it.support.contains(file)));
            files.entry(file).and_modify(|needed| *needed = needed.or(&here)).or_insert(here);
        }
    }
    files
}
