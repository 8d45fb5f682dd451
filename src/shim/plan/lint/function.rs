//! Checks a function rule against the functions that it matches.

use super::{Linter, find, find_name};
use crate::base::diag::{Result, bail};
use crate::model::rules::{FunctionRule, built_in_text};
use crate::model::{Function, Name};

impl Linter<'_> {
    pub(super) fn function_rule(&self, rule: &FunctionRule) -> Result<()> {
        let all = &self.surface.cuda.declarations;
        let forms = self.surface.cuda.functions().filter(|(_, function, is_overload)| {
            rule.with
                .as_ref()
                .map_or(rule.overload == *is_overload, |it| function.param(it).is_some())
        });
        let functions: Vec<(&Name, &Function)> = forms.map(|it| (it.0, &**it.1)).collect();
        for glob in &rule.functions.0 {
            find("CUDA function", glob, functions.iter().map(|it| it.0))?;
            if let Some(call) = &rule.call {
                self.rewrite(glob, call)?;
            }
        }
        self.cuda_globs(&rule.except)?;
        for (name, function) in functions.into_iter().filter(|(name, _)| rule.matches(name)) {
            let Some(glob) = rule.functions.find(name) else { continue };
            let payload = rule.payload.iter().flat_map(|it| [&it.key, &it.data, &it.size]);
            for param in
                rule.out.iter().chain(rule.replace.keys()).chain(payload).chain(&rule.reads).chain(
                    rule.equal
                        .iter()
                        .flat_map(<[_; 2]>::from)
                        .filter(|it| FunctionRule::constant(it).is_none()),
                )
            {
                find_name(
                    &format!("parameter of {name}"),
                    param,
                    function.params.iter().map(|it| &it.name),
                )?;
            }
            for used in rule.uses.iter().filter_map(|used| glob.rewrite(name, used)) {
                let known = self.cuda.iter().chain(&self.hip).copied();
                find_name("function", &used.replace("$NAME", name), known)?;
            }
            let describes_an_enum = || all.enumerators(function.params.first()?.ty.ty());
            if rule.strings.is_some() && describes_an_enum().is_none() {
                bail!("{name} takes no enum for `strings` to describe");
            }
        }
        for (key, ty) in rule.payload.iter().flat_map(|payload| &payload.types) {
            self.cuda_name(key)?;
            self.cuda_name(ty)?;
        }
        rule.strings
            .iter()
            .flat_map(|it| it.of.keys())
            .try_for_each(|name| self.cuda_name(name))?;
        rule.support.iter().try_for_each(|file| built_in_text(file).map(drop))
    }
}
