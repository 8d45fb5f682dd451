//! Checks a function rule against the functions that it matches.

use itertools::Itertools;

use super::{Linter, find, find_name};
use crate::base::diag::{Result, bail, error};
use crate::model::rules::{Action, AdapterSignature, FunctionRule};
use crate::model::{Function, Map, Name, Type};

impl Linter<'_> {
    pub(super) fn function_rule(&self, rule: &FunctionRule) -> Result<()> {
        let selector = &rule.selector;
        let forms = self.surface.cuda.functions().filter_map(|(name, function, is_overload)| {
            selector.takes_form(function, is_overload).then_some((name, &**function))
        });
        let forms: Vec<(&Name, &Function)> = forms.collect();
        for glob in &selector.functions.0 {
            find("CUDA function", glob, forms.iter().map(|(name, _)| *name))?;
        }
        self.action(rule)?;
        self.cuda_globs(&selector.except)?;
        let matched = forms.into_iter().filter(|(name, _)| selector.matches(name)).collect_vec();
        matched.iter().try_for_each(|(name, function)| self.fits(rule, name, function))?;
        rule.signature.iter().try_for_each(|signature| self.has_cudas_numbers(signature, &matched))
    }

    /// A test such as `offset < 0` would mean something else under CUDA's signature. Of a family,
    /// an adapter is written for one member.
    fn has_cudas_numbers(
        &self,
        signature: &AdapterSignature,
        family: &[(&Name, &Function)],
    ) -> Result<()> {
        let cuda = &self.surface.cuda.declarations;
        for param in signature.params.iter().filter(|param| param.is_used && param.scalar.is_some())
        {
            let types = family.iter().filter_map(|(_, function)| function.param(&param.name));
            let types = types.map(|cudas| &cudas.ty).collect_vec();
            let differs = |ty: &&Type| {
                cuda.scalar(ty.ty()).is_some_and(|scalar| Some(scalar) != param.scalar)
            };
            if let Some(ty) = types.first().filter(|_| types.iter().all(differs)) {
                let error = error!(
                    InvalidRule,
                    "CUDA declares `{}`",
                    ty.ty().declare(&param.name),
                    help = "give the parameter that type"
                );
                return Err(error.at(signature.place.clone()));
            }
        }
        Ok(())
    }

    fn action(&self, rule: &FunctionRule) -> Result<()> {
        match &rule.action {
            Action::Unsupported | Action::Body(_) => Ok(()),
            Action::Strings(strings) => strings.of.keys().try_for_each(|name| self.cuda_name(name)),
            Action::Call(call) => {
                for (glob, callee) in
                    rule.selector.functions.0.iter().cartesian_product(&call.callee)
                {
                    self.rewrite(glob, callee)?;
                }
                let types = call.payload.iter().flat_map(|payload| &payload.types);
                types.flat_map(<[_; 2]>::from).try_for_each(|name| self.cuda_name(name))
            }
        }
    }

    fn fits(&self, rule: &FunctionRule, name: &Name, function: &Function) -> Result<()> {
        parameters_named_by(rule)
            .into_iter()
            .try_for_each(|param| find_param(name, function, param))?;
        for used in &rule.listed_uses {
            let known = self.cuda.iter().chain(&self.hip).copied();
            find_name("function", &rule.selector.fill_in(name, used), known)?;
        }
        if let Some(signature) = &rule.signature {
            agrees(signature, name, function).map_err(|error| error.at(signature.place.clone()))?;
        }
        let described =
            || self.surface.cuda.declarations.enumerators(function.params.first()?.ty.ty());
        if matches!(rule.action, Action::Strings(_)) && described().is_none() {
            bail!(InvalidRule, "{name} takes no enum for `strings` to describe");
        }
        Ok(())
    }
}

fn find_param(name: &str, function: &Function, param: &str) -> Result<()> {
    let known = function.params.iter().map(|param| &param.name);
    find_name(&format!("parameter of {name}"), param, known)
}

fn parameters_named_by(rule: &FunctionRule) -> Vec<&Name> {
    let equal = rule.equal.iter().flat_map(<[_; 2]>::from);
    let mut params = equal.filter(|word| FunctionRule::constant(word).is_none()).collect_vec();
    params.extend(rule.action.replacements().into_iter().flat_map(Map::keys));
    if let Action::Call(call) = &rule.action {
        params.extend(call.out.iter().chain(&call.reads));
        params.extend(
            call.payload.iter().flat_map(|payload| [&payload.key, &payload.data, &payload.size]),
        );
    }
    params
}

/// An adapter's statements go under CUDA's signature, where a name must mean the same parameter.
fn agrees(signature: &AdapterSignature, name: &str, function: &Function) -> Result<()> {
    let position = |param: &str| function.params.iter().position(|known| known.name == param);
    for param in signature.params.iter().filter(|param| param.is_used).map(|param| &param.name) {
        let converted = param.strip_prefix("hip_").filter(|param| position(param).is_some());
        find_param(name, function, converted.unwrap_or(param))?;
    }
    if !signature.params.iter().filter_map(|param| position(&param.name)).is_sorted() {
        bail!(
            InvalidRule,
            "the parameters are not in CUDA's order, which is `{}`",
            function.declare(name)
        );
    }
    Ok(())
}
