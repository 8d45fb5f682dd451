//! Decides what maps to what. Pure, and the only place that does.

mod binding;
mod call;
mod converter;
mod device;
mod function;
mod history;
mod lint;
mod numbered;
mod pass;
mod query;
mod reason;
mod record;
mod rename;
mod synonyms;
mod timeline;
mod twins;
mod types;

use itertools::Itertools;
use rayon::prelude::*;

pub use binding::{Adapter, Arg, Binding, Call, Direction, Outcome, Return, Through};
pub use converter::{Arm, Converter};
pub use device::{DevicePlan, Listed, header_keys};
pub use function::Bindings;
pub use pass::{EnumPair, FieldCopy, How, Numbered, Pass, Payload, Role, Struct, Tag};
pub use rename::{Rename, renames};
pub use timeline::{Span, Timeline};

use crate::base::diag::{Result, trace};
use crate::model::rules::{FunctionRule, Library};
use crate::model::{Api, Map, Name, Point, TypeDef, Version};
use crate::shim::catalog::Catalog;
use crate::shim::surface::{Export, Surface};
use crate::shim::union::CudaApi;
use converter::ConverterPlanner;
use function::FunctionPlanner;
use history::{Evidence, History};
use synonyms::Synonyms;

/// The oldest version that anything is known of, and the first major version after the newest.
pub type Known = Option<(Version, Version)>;

pub struct Plan<'a> {
    pub catalog: &'a Catalog,
    pub known_runtime: Known,
    /// One for each surface.
    pub libraries: Vec<LibraryPlan<'a>>,
}

pub struct LibraryPlan<'a> {
    pub library: &'a Library,
    pub surface: &'a Surface<'a>,
    /// The ROCm releases that have the library, oldest first.
    pub releases: Vec<(Name, Point)>,
    pub snapshots: Vec<&'a Api>,
    pub known: Known,
    pub functions: Vec<FunctionPlan>,
    pub converters: Vec<Converter>,
    /// Types that both vendors declare under one name, and where HIP does.
    pub declared_by_hip: Map<Name, Timeline<bool>>,
}

pub struct FunctionPlan {
    pub export: Export,
    /// Not asked for, but an adapter calls it.
    pub is_private: bool,
    pub bindings: Bindings,
}

impl FunctionPlan {
    pub fn adapters(&self) -> impl Iterator<Item = &Adapter> {
        self.bindings.values().filter_map(|binding| binding.adapter())
    }
}

pub fn plan<'a>(catalog: &'a Catalog, surfaces: &'a [Surface<'a>]) -> Result<Plan<'a>> {
    let _stage = trace::stage("planning");
    for (library, rules, spot) in &catalog.overrides {
        // An output comes last, and may know more functions than the whole library does.
        if let Some(surface) = surfaces.iter().rfind(|surface| surface.library.name == *library) {
            lint::check_rules(catalog, surface, rules, spot)?;
        }
    }
    Ok(Plan {
        catalog,
        known_runtime: History::new(catalog.libraries.runtime(), &catalog.rocm).known(),
        libraries: surfaces.par_iter().map(|surface| plan_library(catalog, surface)).collect(),
    })
}

fn plan_library<'a>(catalog: &'a Catalog, surface: &'a Surface<'a>) -> LibraryPlan<'a> {
    let (libraries, library, cuda) =
        (&catalog.libraries, surface.library, &surface.cuda.declarations);
    let histories =
        libraries.chain(library).map(|it| History::new(it, &catalog.rocm)).collect_vec();
    let history = &histories[0];

    let no_rule = FunctionRule::default();
    let cuda_names = Synonyms::new(cuda);
    let functions =
        FunctionPlanner::new(libraries, &cuda_names, history, &no_rule).plan_all(surface);

    let planner = ConverterPlanner { libraries, library, cuda, histories: &histories };
    let converters = needed_conversions(&functions).into_iter().collect_vec().into_par_iter();
    let converters =
        converters.map(|((pair, way), needed)| planner.plan(pair, way, needed)).collect();

    LibraryPlan {
        library,
        surface,
        releases: history.snapshots.iter().map(|it| (it.release.name.clone(), it.point)).collect(),
        snapshots: catalog.rocm.iter().filter_map(|it| it.api(&library.name)).collect(),
        known: history.known(),
        converters,
        declared_by_hip: declared_by_hip(&surface.cuda, history),
        functions,
    }
}

fn needed_conversions(functions: &[FunctionPlan]) -> Map<(&EnumPair, Direction), Timeline<bool>> {
    let mut needed = Map::<_, Timeline<bool>>::default();
    for bindings in functions.iter().map(|function| &function.bindings) {
        for binding in bindings.values().filter(|binding| binding.is_supported()) {
            let here = bindings.map(|other| other == binding);
            for conversion in binding.conversions() {
                let needed = needed.entry(conversion).or_insert_with(|| here.clone());
                if *needed != here {
                    *needed = needed.or(&here);
                }
            }
        }
    }
    needed
}

/// Where it is uncertain, the type is taken to be HIP's: such names arrive and rarely leave.
fn declared_by_hip(cuda: &CudaApi, history: &History<'_>) -> Map<Name, Timeline<bool>> {
    let declared = |name: &Name| {
        let has = |index: usize| history.snapshots[index].api.declarations.types.contains_key(name);
        history.by_evidence(
            |_| Some(name),
            |era, evidence| match evidence {
                Evidence::One(index) => has(index),
                Evidence::Both(last, next) => has(last) || has(next),
                Evidence::None => history
                    .neighbours(era)
                    .is_some_and(|it| it.1.declarations.types.contains_key(name)),
            },
        )
    };
    // To declare a struct again without defining it does no harm.
    let defined = cuda.declarations.types.iter().filter(|(_, decl)| decl.is != TypeDef::Opaque);
    defined
        .map(|it| it.0)
        .map(|name| (name.clone(), declared(name)))
        .filter(|(_, at)| at.is_ever())
        .collect()
}
