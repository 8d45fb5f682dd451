//! Plans each function across all versions of the HIP library.

use std::cell::LazyCell;
use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;
use smol_str::format_smolstr;

use super::call::{Attempt, only_gains_fields, still_fits};
use super::history::{Era, Evidence, History};
use super::reason::Reason;
use super::synonyms::Synonyms;
use super::types::TypeMatcher;
use super::{Binding, FunctionPlan, Timeline};
use crate::model::rules::{Action, Call, FunctionRule, Libraries, Library};
use crate::model::{Declarations, Function, Name};
use crate::shim::surface::{Export, Surface};

/// Adapters may call each other this deep; more is a cycle.
const MAX_NESTING: usize = 8;

pub type Bindings = Timeline<Arc<Binding>>;

pub struct FunctionPlanner<'a> {
    libraries: &'a Libraries,
    library: &'a Library,
    cuda: &'a Declarations,
    history: &'a History<'a>,
    /// One for each snapshot.
    matchers: Vec<TypeMatcher<'a>>,
    no_rule: &'a FunctionRule,
}

impl<'a> FunctionPlanner<'a> {
    pub fn new(
        libraries: &'a Libraries,
        cuda_names: &'a Synonyms<'a>,
        history: &'a History<'a>,
        no_rule: &'a FunctionRule,
    ) -> Self {
        let (library, cuda) = (history.library, cuda_names.all);
        let snapshots = history.snapshots.iter();
        let matchers = snapshots.map(|it| TypeMatcher::new(libraries, library, cuda_names, it.api));
        Self { libraries, library, cuda, history, matchers: matchers.collect(), no_rule }
    }

    /// The functions of `surface`, and then those that only their adapters call.
    pub fn plan_all(&self, surface: &'a Surface<'a>) -> Vec<FunctionPlan> {
        let plan = |name, function, is_overload| {
            let bindings = self.name_needed_versions(self.choose(name, function, is_overload, 0));
            if surface.is_stub() { stubbed(bindings) } else { bindings }
        };
        let public = surface.functions.par_iter().map(|export| FunctionPlan {
            bindings: plan(&export.cuda, &export.signature, export.is_overload),
            export: export.clone(),
            is_private: false,
        });
        let mut functions: Vec<_> = public.collect();
        let mut next = 0;
        while let Some(caller) = functions.get(next) {
            let used = caller.adapters().flat_map(|adapter| &adapter.uses);
            for (name, function) in
                used.filter_map(|it| self.cuda.functions.get_key_value(it)).collect_vec()
            {
                if !functions.iter().any(|known| known.export.is(name)) {
                    let export = Export {
                        name: format_smolstr!("hipshim_{name}"),
                        ..Export::new(name, function, false)
                    };
                    functions.push(FunctionPlan {
                        export,
                        is_private: true,
                        bindings: plan(name, function, false),
                    });
                }
            }
            next += 1;
        }
        functions
    }

    /// In each era the first rule that covers it decides, else the plain forward, else a fallback.
    fn choose(
        &self,
        name: &'a Name,
        function: &'a Function,
        is_overload: bool,
        depth: usize,
    ) -> Bindings {
        let rules = self.library.rules.functions.iter();
        let rules = rules.filter(|rule| rule.selector.applies_to(name, function, is_overload));
        let (fallbacks, corrections): (Vec<_>, Vec<_>) =
            rules.partition(|rule| rule.selector.fallback);
        let (library, cuda) = (self.library, self.cuda);
        let attempt = |rule: &'a FunctionRule| {
            let uses = rule.uses(name, is_overload, cuda, |used| self.is_hip_function(used));
            let attempt = Attempt { library, cuda, name, function, rule, uses };
            (rule, self.attempt(&attempt, depth))
        };
        let plain = || attempt(self.no_rule).1;
        if corrections.is_empty() && fallbacks.is_empty() {
            return plain();
        }
        // Most corrections decide in every era.
        let plain = LazyCell::new(plain);
        let corrections = corrections.into_iter().map(attempt).collect_vec();
        let fallbacks = fallbacks.into_iter().map(attempt).collect_vec();
        self.history.timeline(|era| {
            let decides = |(rule, binding): &(&FunctionRule, &Arc<Binding>)| {
                !rule.selector.only_where_it_fits || binding.is_supported()
            };
            let decided = covering(&corrections, era).find(decides);
            let chosen = decided.map_or_else(|| plain.at(era.since), |(_, binding)| binding);
            if decided.is_some_and(|(rule, _)| matches!(rule.action, Action::Unsupported)) {
                return chosen.clone();
            }
            let fallbacks = covering(&fallbacks, era).map(|it| it.1);
            let mut choices = [chosen].into_iter().chain(fallbacks);
            choices.find(|binding| binding.is_supported()).unwrap_or(chosen).clone()
        })
    }

    fn attempt(&self, attempt: &Attempt<'a>, depth: usize) -> Bindings {
        let always = |binding| Timeline::always(Arc::new(binding));
        let mut bindings = match &attempt.rule.action {
            Action::Unsupported => always(attempt.refusal()),
            Action::Strings(strings) => always(attempt.strings(strings)),
            Action::Body(body) => always(attempt.body(body)),
            Action::Call(call) => self.across_eras(&self.bind_snapshots(attempt, call)),
        };
        for used in &attempt.uses {
            let missing = Arc::new(Binding::missing(Reason::NeedsFunction(used.clone())));
            bindings = bindings.zip(&self.availability(used, depth), |binding, &is_there| {
                if is_there || !binding.is_supported() { binding } else { &missing }.clone()
            });
        }
        bindings
    }

    fn is_hip_function(&self, name: &str) -> bool {
        let mut snapshots = self.history.snapshots.iter();
        snapshots.any(|snapshot| snapshot.api.declarations.functions.contains_key(name))
    }

    /// Where an adapter can call the CUDA or HIP function `name`.
    fn availability(&self, name: &str, depth: usize) -> Timeline<bool> {
        match self.cuda.functions.get_key_value(name) {
            Some(_) if depth == MAX_NESTING => Timeline::always(false),
            Some((name, function)) => {
                self.choose(name, function, false, depth + 1).map(|it| it.is_supported())
            }
            None => self.history.presence(name, |api| {
                Some(api.declarations.functions.get(name)?.types().collect_vec())
            }),
        }
    }

    fn bind_snapshots(&self, attempt: &Attempt<'a>, call: &'a Call) -> Vec<Arc<Binding>> {
        let twins = match &call.callee {
            Some(callee) => vec![attempt.expand(callee)],
            None => self.libraries.twin_names(self.library, attempt.name).collect(),
        };
        let mut bindings: Vec<Arc<Binding>> = Vec::new();
        for types in &self.matchers {
            let binding = attempt.bind(call, &twins, types);
            let earlier = bindings.last().filter(|earlier| match (&***earlier, &binding) {
                (Binding::Call(earlier), Binding::Call(call)) => still_fits(earlier, call, types),
                (earlier, binding) => earlier == binding,
            });
            bindings.push(earlier.cloned().unwrap_or_else(|| Arc::new(binding)));
        }
        bindings
    }

    fn across_eras(&self, bindings: &[Arc<Binding>]) -> Bindings {
        // Where no release can be called, the newest one's reason is the best for all.
        let unknown =
            Arc::new(Binding::missing(match bindings.last().and_then(|it| it.unsupported()) {
                Some(newest) if !bindings.iter().any(|it| it.is_supported()) => {
                    newest.reason.clone()
                }
                _ => Reason::NoSnapshot { library: self.library.hip.title.clone() },
            }));
        let twin_in = |index: usize| bindings[index].twin().map(Name::as_str);
        self.history.by_evidence(twin_in, |_, evidence| {
            match evidence {
                Evidence::One(index) => &bindings[index],
                Evidence::Both(last, next) if bindings[last] == bindings[next] => &bindings[next],
                Evidence::Both(last, next)
                    if only_gains_fields(&bindings[last], &bindings[next]) =>
                {
                    &bindings[last]
                }
                _ => &unknown,
            }
            .clone()
        })
    }

    /// Before the first release that has a function, the way out is to upgrade to that release.
    fn name_needed_versions(&self, bindings: Bindings) -> Bindings {
        let Some((first, _)) = bindings.spans().find(|(_, binding)| binding.is_supported()) else {
            return bindings;
        };
        let needs = Arc::new(Binding::missing(Reason::NeedsVersion {
            library: self.library.hip.title.clone(),
            since: first.since,
        }));
        Timeline::new(bindings.spans().map(|(span, binding)| {
            let is_missing = binding.unsupported().is_some_and(|it| it.is_missing);
            (
                span.since,
                if is_missing && span.since < first.since { &needs } else { binding }.clone(),
            )
        }))
    }
}

/// A function that describes a status still does: its callers would not survive a null pointer.
fn stubbed(bindings: Bindings) -> Bindings {
    if bindings.values().all(|binding| matches!(**binding, Binding::Strings { .. })) {
        return bindings;
    }
    Timeline::always(Arc::new(Binding::refused(Reason::NoBackend, None)))
}

fn covering<'b>(
    attempts: &'b [(&'b FunctionRule, Bindings)],
    era: &'b Era<'_>,
) -> impl Iterator<Item = (&'b FunctionRule, &'b Arc<Binding>)> {
    let attempts = attempts.iter().filter(|(rule, _)| rule.selector.covers(era.since));
    attempts.map(|(rule, bindings)| (*rule, bindings.at(era.since)))
}
