//! Some functions, with the converters and the support code that they call.

use askama::Template;
use itertools::Itertools;

use super::converter::ConverterView;
use super::function::FunctionView;
use super::scope::Scope;
use super::{label, text};
use crate::base::diag::Result;
use crate::model::{Map, Name, Set};
use crate::shim::plan::{Direction, FunctionPlan, Timeline};

#[derive(Template)]
#[template(path = "shim/definitions.h")]
pub struct Definitions<'a> {
    scope: &'a Scope<'a>,
    functions: Vec<&'a FunctionPlan>,
    support: Vec<Support<'a>>,
}

struct Support<'a> {
    file: &'a Name,
    needed: Option<String>,
    code: &'a str,
}

impl Support<'_> {
    /// Without the checksum that ends the name of a user's file, so that an edit is one change.
    fn label(&self) -> String {
        text::macro_name(self.file.rsplit_once(' ').map_or(self.file, |(name, _)| name))
    }
}

impl<'a> Definitions<'a> {
    pub fn new(
        scope: &'a Scope<'a>,
        functions: impl Iterator<Item = &'a FunctionPlan>,
    ) -> Result<Self> {
        let functions = callees_first(functions);
        let support = support_files(scope, &functions).into_iter().map(|(file, needed)| {
            Ok(Support {
                file,
                needed: scope.axis.condition(&needed),
                code: scope.libraries.support_text(file)?,
            })
        });
        Ok(Self { scope, support: support.collect::<Result<_>>()?, functions })
    }

    pub fn is_empty(&self) -> bool {
        self.functions.is_empty()
    }

    fn converters(&self) -> Vec<ConverterView<'_>> {
        let bindings = self.functions.iter().flat_map(|function| function.bindings.values());
        let mut used: Set<_> = bindings.flat_map(|binding| binding.conversions()).collect();
        used.retain(|(_, way)| {
            *way != Direction::Status || !self.scope.surface.keeps_hip_statuses()
        });
        let converters =
            self.scope.own.converters.iter().filter(|it| used.contains(&(&it.pair, it.direction)));
        converters.map(|converter| ConverterView { scope: self.scope, converter }).collect()
    }

    /// By preprocessor condition, the HIP functions to call as if no macro had their names.
    fn plain_callees(&self) -> Map<&Name, Set<&Name>> {
        let mut callees = Map::<_, Set<_>>::default();
        for binding in self.functions.iter().flat_map(|function| function.bindings.values()) {
            for condition in binding.throughs().flat_map(|through| &through.plain_callee_when) {
                callees.entry(condition).or_default().extend(binding.twin());
            }
        }
        callees
    }

    fn function_views(&self, c_linkage: bool) -> Vec<FunctionView<'_>> {
        let functions = self.functions.iter().filter(|it| it.export.has_c_linkage == c_linkage);
        functions.map(|function| FunctionView::new(self.scope, function)).collect()
    }
}

/// Keeps the order, except that a function goes before the adapters that call it.
fn callees_first<'a>(functions: impl Iterator<Item = &'a FunctionPlan>) -> Vec<&'a FunctionPlan> {
    fn place<'a>(
        index: usize,
        waiting: &mut [Option<&'a FunctionPlan>],
        order: &mut Vec<&'a FunctionPlan>,
    ) {
        let Some(function) = waiting[index].take() else {
            return;
        };
        for used in function.adapters().flat_map(|adapter| &adapter.uses) {
            if let Some(callee) =
                waiting.iter().position(|it| it.is_some_and(|it| it.export.is(used)))
            {
                place(callee, waiting, order);
            }
        }
        order.push(function);
    }
    let (mut waiting, mut order) = (functions.map(Some).collect::<Vec<_>>(), Vec::new());
    (0..waiting.len()).for_each(|index| place(index, &mut waiting, &mut order));
    order
}

fn support_files<'a>(
    scope: &Scope<'a>,
    functions: &[&'a FunctionPlan],
) -> Map<&'a Name, Timeline<bool>> {
    let mut files = Map::<&Name, Timeline<bool>>::default();
    for function in functions {
        if let Some(kept) = scope.kept_status(&function.export) {
            files.insert(&kept.support, Timeline::always(true));
        }
        for file in function.bindings.values().flat_map(|binding| binding.support()) {
            let here = function.bindings.map(|binding| binding.support().contains(file));
            files.entry(file).and_modify(|needed| *needed = needed.or(&here)).or_insert(here);
        }
    }
    files
}
