//! What a set of generated files offers its callers, apart from how that maps to HIP.

mod foreign_layout;
mod scan;
mod select;
mod twin_signature;

use std::path::{Path, PathBuf};

use itertools::Itertools;
use rayon::prelude::*;

pub use scan::matching_files;
pub use select::select;

use crate::base::diag::{Result, bail, trace};
use crate::model::config::{Backend, Config, Output, Statuses};
use crate::model::rules::Library;
use crate::model::{Function, MacroValue, Name, Set, Shared, Ty};
use crate::shim::catalog::Catalog;
use crate::shim::union::{CudaApi, OtherFields};

pub struct Surface<'a> {
    pub library: &'a Library,
    /// `None` for the headers that stand in for the whole library.
    pub output: Option<&'a Output>,
    pub cuda: CudaApi,
    /// What a caller includes.
    pub files: Vec<PathBuf>,
    pub functions: Vec<Export>,
    /// What an output was asked to hold: functions, types, enumerators and macros.
    pub symbols: Set<Name>,
}

#[derive(Clone)]
pub struct Export {
    /// What callers call it.
    pub name: Name,
    /// The CUDA function that it is.
    pub cuda: Name,
    pub signature: Shared<Function>,
    pub is_overload: bool,
    pub has_c_linkage: bool,
}

pub enum Constant<'a> {
    Number(i64),
    Alias(&'a Name),
}

impl Export {
    pub fn new(name: &Name, signature: &Shared<Function>, is_overload: bool) -> Self {
        let (name, cuda, signature) = (name.clone(), name.clone(), signature.clone());
        Self { name, cuda, signature, is_overload, has_c_linkage: !is_overload }
    }

    /// Whether this is the function that CUDA code in C calls by `name`.
    pub fn is(&self, name: &str) -> bool {
        self.cuda == name && !self.is_overload
    }
}

/// All that `config` asks for: whole libraries, each after those it needs, and then its outputs.
pub fn surfaces<'a>(catalog: &'a Catalog, config: &'a Config) -> Result<Vec<Surface<'a>>> {
    let _stage = trace::stage("selecting");
    let mut surfaces = Vec::new();
    if let Some(dir) = config.include_dir() {
        let libraries = catalog.libraries.iter().collect_vec();
        surfaces
            .par_extend(libraries.par_iter().map(|library| Surface::whole(catalog, library, &dir)));
    }
    let wanted = config.library_names()?;
    for output in &config.outputs {
        let name = config.library_of(output)?;
        if let Some(library) = catalog.libraries.get(&name).filter(|_| wanted.contains(&name)) {
            surfaces.push(select(catalog, config, library, output)?);
        }
    }
    if surfaces.is_empty() {
        bail!(InvalidConfig, "the configuration has no output for {}", wanted.join(", "));
    }
    Ok(surfaces)
}

impl<'a> Surface<'a> {
    pub fn whole(catalog: &Catalog, library: &'a Library, dir: &Path) -> Self {
        let cuda = CudaApi::union(catalog, library, OtherFields::InReserve);
        let functions = cuda.functions().filter(|(_, function, _)| library.writes(&function.file));
        Self {
            library,
            output: None,
            files: library.headers.keys().map(|file| dir.join(file.as_str())).collect(),
            functions: functions
                .map(|(name, signature, is_overload)| Export::new(name, signature, is_overload))
                .collect(),
            symbols: Set::default(),
            cuda,
        }
    }

    pub fn is_stub(&self) -> bool {
        self.output.is_some_and(|output| output.backend == Backend::Stub)
    }

    pub fn keeps_hip_statuses(&self) -> bool {
        self.output.is_some_and(|output| output.statuses == Statuses::Hip)
    }

    /// The name under which the host declares the enum `name`, which then has no enumerators.
    pub fn host_enum(&self, name: &str) -> Option<&Name> {
        let status = self.library.status.as_ref().filter(|_| self.keeps_hip_statuses());
        let all = &self.cuda.declarations;
        let mut defined = self.output?.defined_types.iter().chain(status.map(|status| &status.ty));
        defined.find(|defined| all.resolve(Ty::new(defined)).name() == Some(name))
    }

    /// The macros that give a selected function another name.
    pub fn aliases(&self) -> impl Iterator<Item = (&Name, &Name)> {
        let all = &self.cuda.declarations;
        let names: Set<_> = self.functions.iter().map(|export| &export.name).collect();
        let aliases = all.macros.keys().filter_map(|alias| Some((alias, all.alias_target(alias)?)));
        aliases.filter(move |(alias, target)| names.contains(*target) && !names.contains(*alias))
    }

    /// The enumerators and macros that callers can count on.
    pub fn constants(&self) -> Vec<(&Name, Constant<'_>)> {
        let all = &self.cuda.declarations;
        let in_signatures: Set<_> = (self.functions.iter())
            .flat_map(|export| export.signature.type_names())
            .filter_map(|it| all.resolve(Ty::new(it)).name())
            .collect();
        let is_offered = |file: &str, name: &Name| match self.output {
            None => self.library.writes(file),
            Some(output) => {
                (in_signatures.contains(name.as_str()) || self.symbols.contains(name))
                    && self.host_enum(name).is_none()
                    && !output.macros.contains_key(name)
            }
        };
        let enums = all.enums().filter(|(name, _)| is_offered(&all.types[*name].file, name));
        let enumerators =
            enums.flat_map(|it| it.1).map(|(name, value)| (name, Constant::Number(*value)));
        let numbers = all.macros.iter().filter_map(|(name, it)| match it.is {
            MacroValue::Integer(value) if is_offered(&it.file, name) => {
                Some((name, Constant::Number(value)))
            }
            _ => None,
        });
        let aliases = self.aliases().map(|(alias, target)| (alias, Constant::Alias(target)));
        enumerators.chain(numbers).chain(aliases).collect()
    }
}
