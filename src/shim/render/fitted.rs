//! One configured output: a header, and perhaps a source file, that need no other shim.

use std::path::{Path, PathBuf};

use askama::Template;
use itertools::Itertools;

use super::definitions::Definitions;
use super::dialect::Dialect;
use super::prelude::{Base, HipInclude};
use super::scope::Scope;
use super::types::{MacroView, TypeView};
use super::{BANNER, label, text};
use crate::base::diag::{Result, bail};
use crate::base::lexer::c_identifiers;
use crate::model::config::{Linkage, Output};
use crate::model::rules::built_in_text;
use crate::model::{MacroValue, Map, Name, Set, TypeDef, untagged};
use crate::shim::catalog::Catalog;
use crate::shim::plan::Plan;

#[derive(Template)]
#[template(path = "shim/fitted.h")]
struct FittedHeader<'a> {
    scope: &'a Scope<'a>,
    output: &'a Output,
    base: Base<'a>,
    hip: Option<HipInclude<'a>>,
    standard_headers: Set<&'a Name>,
    /// The text of each hand-written header that declares a type in use.
    companions: Map<&'a Name, &'static str>,
    macros: Vec<MacroView<'a>>,
    types: Vec<TypeView<'a>>,
    /// Empty where they are in a source file.
    definitions: &'a str,
}

#[derive(Template)]
#[template(path = "shim/fitted.c")]
struct FittedSource<'a> {
    base: Base<'a>,
    hip: Option<HipInclude<'a>>,
    header: PathBuf,
    definitions: &'a str,
}

#[derive(Template)]
#[template(path = "shim/own_functions.h")]
struct OwnFunctions<'a> {
    scope: &'a Scope<'a>,
    output: &'a Output,
}

pub fn render_output<'a>(
    plan: &Plan<'_>,
    scope: &Scope<'_>,
    output: &'a Output,
) -> Result<Vec<(&'a PathBuf, String)>> {
    if scope.surface.keeps_hip_statuses() && scope.status_converter().is_none() {
        bail!(
            InvalidConfig,
            "{}: `statuses: hip` needs a function that calls HIP",
            output.header.display()
        );
    }
    let generated = Definitions::new(scope, scope.own.functions.iter())?.render()?;
    let definitions =
        Dialect::new(scope).respell(&(generated + &OwnFunctions { scope, output }.render()?));
    let hip = |wanted: bool| {
        let (library, known, snapshots) =
            (scope.own.library, scope.own.known, &scope.own.snapshots);
        (wanted && !library.is_runtime()).then_some(HipInclude { library, known, snapshots })
    };
    let mut header = FittedHeader {
        scope,
        output,
        base: Base::new(plan, scope.header_has_hip()),
        hip: hip(scope.header_has_hip()),
        standard_headers: Set::default(),
        companions: Map::default(),
        macros: Vec::new(),
        types: Vec::new(),
        definitions: if output.source.is_some() { "" } else { &definitions },
    };
    header.declare_what_is_used(plan.catalog, &definitions)?;
    let mut files = vec![(&output.header, header.render()?)];
    if let Some(source) = &output.source {
        let with_hip = !scope.surface.is_stub();
        let header = pathdiff::diff_paths(&output.header, source.parent().unwrap_or(Path::new("")));
        let header = header.unwrap_or_else(|| output.header.clone());
        let (base, hip) = (Base::new(plan, with_hip), hip(with_hip));
        files.push((
            source,
            FittedSource { base, hip, header, definitions: &definitions }.render()?,
        ));
    }
    Ok(files)
}

impl<'a> FittedHeader<'a> {
    fn declare_what_is_used(&mut self, catalog: &'a Catalog, definitions: &str) -> Result<()> {
        let (scope, all) = (self.scope, self.scope.cuda());
        let mentioned = c_identifiers(definitions).map(|span| &definitions[span]);
        let used: Set<&str> =
            mentioned.chain(scope.surface.symbols.iter().map(|name| untagged(name))).collect();

        // cuBLASLt answers with cuBLAS's version.
        let presented = &catalog.cuda[catalog.presented];
        let needed = scope.own.library.needs.iter().filter_map(|need| presented.api(need));
        let macros = all.macros.iter().chain(needed.flat_map(|api| &api.declarations.macros));
        let macros = macros.unique_by(|(name, _)| *name).filter(|(name, it)| {
            !matches!(it.is, MacroValue::Alias(_)) && used.contains(name.as_str())
        });
        self.macros = macros.map(|(name, it)| MacroView { name, value: &it.is }).collect();

        let roots = all.types.iter().filter(|(name, decl)| {
            used.contains(untagged(name))
                || matches!(&decl.is, TypeDef::Enum(all) if all.keys().any(|it| used.contains(it.as_str())))
        });
        let mut hand_written = Set::default();
        let is_ours = |name: &Name| {
            let file = &all.types[name].file;
            let is_hosts = self.output.defined_types.iter().any(|it| it == untagged(name))
                || (scope.surface.host_enum(name).is_some() && !scope.is_status_name(name));
            let is_generated = scope.libraries.chain(scope.own.library).any(|it| it.cuda.files.matches(file))
                    // The hand-written headers leave these to HIP, which may not be there.
                    || (!scope.header_has_hip() && scope.own.declared_by_hip.contains_key(name));
            if !is_hosts && !is_generated {
                hand_written.insert(file);
            }
            !is_hosts && is_generated
        };
        let types = all.in_dependency_order(roots.map(|it| it.0), is_ours);
        self.types = types.into_iter().map(|name| TypeView::new(scope, name)).collect();

        let includes = scope.own.library.headers.values().flat_map(|header| &header.include);
        self.standard_headers.extend(includes.filter(|file| scope.header_rule(file).is_none()));
        hand_written.into_iter().try_for_each(|file| self.add_companion(file))
    }

    fn add_companion(&mut self, file: &'a Name) -> Result<()> {
        let Some(header) = self.scope.header_rule(file) else {
            self.standard_headers.insert(file);
            return Ok(());
        };
        header.include.iter().try_for_each(|file| self.add_companion(file))?;
        if let Some(text) = &header.text {
            self.companions.insert(file, built_in_text(text)?);
        }
        Ok(())
    }

    /// From the path as configured: files in two directories may share a name.
    fn guard(&self) -> String {
        let Output { header, base, .. } = self.output;
        text::macro_name(&header.strip_prefix(base).unwrap_or(header).to_string_lossy())
    }

    /// Each function's declaration, and the condition on which there is one.
    fn prototypes(&self) -> Vec<(Option<&Name>, String)> {
        let surface = self.scope.surface;
        let prototype =
            |name, declaration: &str| label::prototype(&text::wrap(declaration, 0), name);
        let exports = surface.functions.iter().map(|export| {
            let declaration = export.signature.declare(&export.name);
            (surface.cuda.conditions.get(&export.cuda), prototype(&export.name, &declaration))
        });
        let own = self.output.functions.iter().filter_map(|(name, function)| {
            Some((None, prototype(name, function.declaration.as_ref()?)))
        });
        exports.chain(own).collect_vec()
    }
}
