//! Works out which of a library's symbols one configured output holds.

use std::path::Path;

use itertools::Itertools;

use super::foreign_layout::LayoutCheck;
use super::scan::{Mentions, matching_files, scan};
use super::twin_signature::from_twin;
use super::{Export, Surface};
use crate::base::diag::{Error, Result, bail, error};
use crate::base::marks::is_generated;
use crate::model::config::{Config, Linkage, Output, Statuses};
use crate::model::rules::Library;
use crate::model::{Map, Name, Set, Ty, Type};
use crate::shim::catalog::Catalog;
use crate::shim::union::{CudaApi, OtherFields};

struct Selector<'a> {
    catalog: &'a Catalog,
    library: &'a Library,
    output: &'a Output,
    cuda: CudaApi,
    known: Set<Name>,
    selected: Set<Name>,
}

pub fn select<'a>(
    catalog: &'a Catalog,
    config: &Config,
    library: &'a Library,
    output: &'a Output,
) -> Result<Surface<'a>> {
    // Outputs share their types, so an inline one must agree with one that exports.
    let is_exported = config.outputs.iter().any(|other| {
        other.linkage != Linkage::Inline && other.library.eq_ignore_ascii_case(&library.name)
    });
    let other_fields = if is_exported { OtherFields::Omitted } else { OtherFields::InReserve };
    let cuda = CudaApi::union(catalog, library, other_fields);
    let known = cuda.declarations.symbols().cloned().collect();
    let mut selector = Selector { catalog, library, output, cuda, known, selected: Set::default() };
    let run = || {
        if library.same_names {
            bail!(
                InvalidSelection,
                "{} has CUDA's own names, so include its header instead",
                library.hip.title
            );
        }
        if output.statuses == Statuses::Hip {
            library.required_status().map_err(Error::within("`statuses: hip`"))?;
        }
        selector.gather(&mentions(config, output)?)?;
        selector.drop_foreign_layouts()?;
        selector.drop_hosts_tags();
        selector.finish()
    };
    run()
        .map_err(|error| config.spot_of(output).blame(error))
        .map_err(Error::within(format_args!("in the output {}", output.header.display())))
}

fn mentions(config: &Config, output: &Output) -> Result<Mentions> {
    let written = config.outputs.iter().flat_map(Output::files).collect_vec();
    // The shims of whole libraries mention every name, and this run is about to write them.
    let shims = config.include_dir().and_then(|dir| dir.canonicalize().ok());
    let is_shim = |file: &Path| {
        let is_in = |dir| file.canonicalize().is_ok_and(|real| real.starts_with(dir));
        shims.as_ref().is_some_and(is_in) && is_generated(file)
    };
    let mut mentions = Mentions::default();
    for pattern in output.select_from.iter().flatten() {
        let files = matching_files(&output.base, pattern, &written)
            .map_err(|error| error.under("select_from").about(pattern))?;
        files
            .iter()
            .filter(|file| !is_shim(file))
            .try_for_each(|file| scan(file, &mut mentions))?;
    }
    Ok(mentions)
}

impl<'a> Selector<'a> {
    fn unknown(&self, name: &str) -> Error {
        Error::unknown(&format!("{} name", self.library.cuda.title), name, &self.known)
    }

    /// Gives `name` its HIP twin's signature. False if there is no twin.
    fn adopt(&mut self, name: &Name) -> Result<bool> {
        let all = &mut self.cuda.declarations;
        let name = all.alias_target(name).unwrap_or(name).clone();
        let Some(function) = from_twin(self.catalog, self.library, all, &name)? else {
            return Ok(false);
        };
        all.functions.insert(name.clone(), function.into());
        self.known.insert(name);
        Ok(true)
    }

    fn gather(&mut self, mentions: &Mentions) -> Result<()> {
        let output = self.output;
        for name in &output.hip_signatures {
            if !self.adopt(name)? {
                let error = error!(
                    InvalidSelection,
                    "`hip_signatures` has `{name}`, of which no ROCm release has a twin"
                );
                return Err(error.under("hip_signatures").about(name));
            }
        }
        if output.select.is_none() && output.select_from.is_none() {
            let all = &self.cuda.declarations;
            self.selected = self
                .known
                .iter()
                .filter(|name| all.file_of(name).is_some_and(|file| self.library.writes(file)))
                .cloned()
                .collect();
        }
        for glob in output.select.iter().flat_map(|globs| &globs.0) {
            if !self.known.iter().any(|name| glob.matches(name))
                && !self.adopt(&glob.as_str().into())?
            {
                return Err(self.unknown(glob.as_str()).under("select"));
            }
            self.selected.extend(self.known.iter().filter(|name| glob.matches(name)).cloned());
        }
        for (name, mention) in mentions {
            let looks_like_ours = self.library.prefixes.claims(name);
            if output.exclude.matches(name) || output.functions.contains_key(name) {
                continue;
            }
            if self.known.contains(name) || (looks_like_ours && self.adopt(name)?) {
                self.selected.insert(name.clone());
            } else if let Some(call) = mention.call_site().filter(|_| looks_like_ours) {
                let help = "if the name is the project's own, add it to `exclude`";
                return Err(self.unknown(name).with_help(help).at(call.place()?));
            }
        }
        let mut excluded = output.exclude.0.iter();
        if let Some(idle) = excluded
            .find(|it| !self.known.iter().chain(mentions.keys()).any(|name| it.matches(name)))
        {
            return Err(self.unknown(idle.as_str()).under("exclude"));
        }
        Ok(())
    }

    /// What a pattern or a file selects is left out. To ask for such a symbol by name is an error.
    fn drop_foreign_layouts(&mut self) -> Result<()> {
        let (output, all) = (self.output, &self.cuda.declarations);
        if output.linkage == Linkage::Inline {
            return Ok(());
        }
        let check = LayoutCheck { catalog: self.catalog, library: self.library, output, ours: all };
        let mut dropped = Set::default();
        for name in self.selected.iter().filter(|name| !output.exclude.matches(name)) {
            let real = all.alias_target(name).unwrap_or(name);
            if [name, real].iter().any(|name| output.hip_signatures.contains(name)) {
                continue;
            }
            if let Some(foreign) = check.of(real) {
                if output.select.iter().flat_map(|globs| &globs.0).any(|glob| glob.as_str() == name)
                {
                    let error = error!(InvalidSelection, "`{name}` cannot be exported: {foreign}");
                    return Err(error.under("select").about(name));
                }
                dropped.insert(name.clone());
            }
        }
        self.selected.retain(|name| !dropped.contains(name));
        Ok(())
    }

    /// The host's enum has no tag, so `enum tag` in a signature becomes the host's name for it.
    fn drop_hosts_tags(&mut self) {
        let all = &mut self.cuda.declarations;
        for defined in &self.output.defined_types {
            let tag = all.resolve(Ty::new(defined)).to_type();
            if tag.ty().as_str().starts_with("enum ") {
                let functions =
                    all.functions.values_mut().chain(all.overloads.iter_mut().map(|it| &mut it.1));
                for param in
                    functions.flat_map(|function| &mut function.params).filter(|it| it.ty == tag)
                {
                    param.ty = Type::new(defined.clone());
                }
            }
        }
    }

    fn finish(self) -> Result<Surface<'a>> {
        let (output, all) = (self.output, &self.cuda.declarations);
        if let Some(name) = output.defined_types.iter().find(|name| !self.is_type(name)) {
            return Err(Error::unknown("CUDA type", name, all.types.keys()).under("defined_types"));
        }
        let real = |name: &Name| all.alias_target(name).unwrap_or(name).clone();
        let excluded: Set<_> =
            self.known.iter().filter(|name| output.exclude.matches(name)).map(real).collect();
        let symbols: Set<_> =
            self.selected.iter().map(real).filter(|name| !excluded.contains(name)).collect();

        let aliases = all.macros.keys().filter_map(|alias| Some((all.alias_target(alias)?, alias)));
        let aliases: Map<_, _> = aliases.filter(|_| output.plain_names).collect();
        let mut functions = Vec::new();
        for (cuda, signature, is_overload) in
            self.cuda.functions().filter(|it| symbols.contains(it.0))
        {
            let name = aliases.get(cuda).copied().unwrap_or(cuda);
            // A shared library has one symbol for a name.
            if !(output.functions.contains_key(name)
                || is_overload && output.linkage == Linkage::Library)
            {
                functions.push(Export {
                    name: name.clone(),
                    ..Export::new(cuda, signature, is_overload)
                });
            }
        }
        for (name, extra) in &output.functions {
            let Some(like) = extra.like.as_ref().map(real) else { continue };
            let mut candidates = self.cuda.functions().filter(|it| it.2 == extra.overload);
            let Some((cuda, signature, is_overload)) = candidates.find(|it| *it.0 == like) else {
                return Err(if extra.overload {
                    error!(InvalidSelection, "`{like}` has no overload")
                        .under("functions")
                        .about(name)
                } else {
                    self.unknown(&like).under("functions")
                });
            };
            functions.push(Export {
                name: name.clone(),
                has_c_linkage: true,
                ..Export::new(cuda, signature, is_overload)
            });
        }
        if functions.is_empty() && symbols.is_empty() && output.functions.is_empty() {
            bail!(InvalidSelection, "nothing of {} is selected", self.library.cuda.title);
        }
        Ok(Surface {
            library: self.library,
            output: Some(output),
            files: vec![output.header.clone()],
            functions,
            symbols,
            cuda: self.cuda,
        })
    }

    fn is_type(&self, name: &Name) -> bool {
        let releases = self.catalog.cuda.iter().flat_map(|release| release.apis.values());
        releases.into_iter().any(|api| {
            let types = &api.declarations.types;
            types.contains_key(name) || types.contains_key(format!("struct {name}").as_str())
        })
    }
}
