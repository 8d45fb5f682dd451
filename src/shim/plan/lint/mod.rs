//! Finds rules that match nothing, which would otherwise fail to act in silence.

mod function;

use itertools::Itertools;

use crate::base::diag::{Code, Error, Result, error};
use crate::model::config::Spot;
use crate::model::rules::{Glob, Globs, Rules};
use crate::model::{Name, Set, TypeDef, untagged};
use crate::shim::catalog::Catalog;
use crate::shim::surface::Surface;

struct Linter<'a> {
    surface: &'a Surface<'a>,
    cuda: Set<&'a Name>,
    hip: Set<&'a Name>,
    /// Where the rules stand.
    spot: &'a Spot,
}

pub fn check_rules(
    catalog: &Catalog,
    surface: &Surface<'_>,
    rules: &Rules,
    spot: &Spot,
) -> Result<()> {
    let libraries = || catalog.libraries.chain(surface.library);
    let hip_apis =
        catalog.rocm.iter().flat_map(|it| libraries().filter_map(|lib| it.apis.get(&lib.name)));
    let linter = Linter {
        surface,
        cuda: surface.cuda.declarations.symbols().collect(),
        hip: hip_apis.flat_map(|api| api.declarations.symbols()).collect(),
        spot,
    };
    linter.check(rules).map_err(
        Code::InvalidRule.within(format_args!("in the rules for {}", surface.library.name)),
    )
}

fn find<'a>(kind: &str, glob: &Glob, known: impl Iterator<Item = &'a Name> + Clone) -> Result<()> {
    if known.clone().any(|name| glob.matches(name) || glob.matches(untagged(name))) {
        return Ok(());
    }
    Err(Error::unknown(kind, glob.as_str(), known))
}

fn find_name<'a>(
    kind: &str,
    name: &str,
    known: impl Iterator<Item = &'a Name> + Clone,
) -> Result<()> {
    let glob = Glob::try_from(name.to_owned());
    find(kind, &glob.map_err(|fault| error!(InvalidRule, "{fault}").about(name))?, known)
}

impl Linter<'_> {
    fn cuda_globs(&self, globs: &Globs) -> Result<()> {
        globs.0.iter().try_for_each(|glob| find("CUDA name", glob, self.cuda.iter().copied()))
    }

    fn cuda_name(&self, name: &str) -> Result<()> {
        find_name("CUDA name", name, self.cuda.iter().copied())
    }

    /// `name` is `struct.field`.
    fn field(&self, name: &str) -> Result<()> {
        let records =
            self.surface.cuda.declarations.types.iter().filter_map(|(name, decl)| match &decl.is {
                TypeDef::Record(record) => Some((untagged(name), record)),
                _ => None,
            });
        let fields = records.flat_map(|(owner, it)| {
            it.fields.iter().map(move |field| format!("{owner}.{}", field.name).into())
        });
        find_name("CUDA field", name, fields.collect::<Vec<Name>>().iter())
    }

    fn hip_name(&self, name: &str) -> Result<()> {
        find_name("HIP name", name, self.hip.iter().copied())
    }

    /// Some CUDA name must match `cuda`, and `hip` must make a HIP name of one of them.
    fn rewrite(&self, cuda: &Glob, hip: &str) -> Result<()> {
        find("CUDA name", cuda, self.cuda.iter().copied())?;
        let twins =
            self.cuda.iter().filter_map(|name| cuda.rewrite(untagged(name), hip)).collect_vec();
        if twins.iter().any(|twin| self.hip.contains(&Name::from(twin))) {
            return Ok(());
        }
        self.hip_name(twins.first().map_or(hip, String::as_str)).map_err(|error| error.about(hip))
    }

    /// Any error that `check` gives points into its rule.
    fn each<R>(&self, list: &str, rules: &[R], check: impl Fn(&R) -> Result<()>) -> Result<()> {
        rules.iter().enumerate().try_for_each(|(index, rule)| {
            check(rule).map_err(|error| self.spot.rule(list, index).blame(error))
        })
    }

    fn check(&self, rules: &Rules) -> Result<()> {
        self.each("names", &rules.names, |rule| self.rewrite(&rule.cuda, &rule.hip))?;
        self.each("types", &rules.types, |rule| {
            self.cuda_name(&rule.cuda).map_err(|error| error.under("cuda"))?;
            self.hip_name(&rule.hip).map_err(|error| error.under("hip"))
        })?;
        self.each("arguments", &rules.arguments, |rule| {
            self.cuda_name(&rule.ty)?;
            rule.functions.iter().try_for_each(|functions| self.cuda_globs(functions))
        })?;
        self.each("fields", &rules.fields, |rule| self.field(&rule.cuda))?;
        self.each("unions", &rules.unions, |rule| {
            rule.members.iter().try_for_each(|(member, enumerator)| {
                self.field(&format!("{}.{member}", rule.ty))
                    .map_err(|error| error.about(member))?;
                self.cuda_name(enumerator)
            })
        })?;
        self.each("numbered", &rules.numbered, |rule| {
            [&rule.cuda, &rule.unknown, &rule.no_memory]
                .into_iter()
                .try_for_each(|name| self.cuda_name(name))?;
            [&rule.hip, &rule.destroy].into_iter().try_for_each(|name| self.hip_name(name))
        })?;
        self.each("opaque", &rules.opaque, |rule| self.cuda_globs(&rule.types))?;
        self.each("hints", &rules.hints, |rule| {
            self.cuda_globs(&rule.enumerators)?;
            self.cuda_globs(&rule.except)?;
            self.cuda_name(&rule.default)
        })?;
        self.each("accepts", &rules.accepts, |rule| {
            self.cuda_name(&rule.ty)?;
            self.cuda_globs(&rule.only)
        })?;
        self.each("history", &rules.history, |rule| {
            let mut globs = rule.symbols.0.iter().chain(&rule.except.0);
            globs.try_for_each(|glob| find("HIP name", glob, self.hip.iter().copied()))
        })?;
        self.each("notes", &rules.notes, |rule| self.cuda_globs(&rule.symbols))?;
        self.each("functions", &rules.functions, |rule| self.function_rule(rule))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::config::Config;

    #[test]
    fn every_built_in_rule_matches_something() {
        let config = Config::default();
        let catalog = Catalog::load(&config).unwrap();
        for surface in &crate::shim::surface::surfaces(&catalog, &config).unwrap() {
            check_rules(&catalog, surface, &surface.library.rules, &Spot::default()).unwrap();
        }
    }
}
