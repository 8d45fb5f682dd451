//! Decides what maps to what. Pure, and the only place that does.

mod binding;
mod call;
mod converter;
mod function;
mod history;
mod lint;
mod timeline;
mod types;

use itertools::Itertools;
use rayon::prelude::*;

pub use binding::{
    Adapter, Arg, Binding, Call, Direction, EnumPair, Outcome, Pass, Payload, Return,
};
pub use converter::Converter;
pub use function::Bindings;
pub use timeline::{Span, Timeline};
pub use types::untagged;

use crate::catalog::Catalog;
use crate::diag::Result;
use crate::model::{Function, Map, Name, Point, Version};
use crate::rules::{FunctionRule, Library};
use crate::union::CudaApi;
use converter::ConverterPlanner;
use function::FunctionPlanner;
use history::{Evidence, History};

pub struct Plan<'a> {
    /// Each after those it needs.
    pub libraries: Vec<LibraryPlan<'a>>,
}

pub struct LibraryPlan<'a> {
    pub library: &'a Library,
    pub cuda: CudaApi,
    /// The ROCm releases that have the library, oldest first.
    pub releases: Vec<(Name, Point)>,
    /// The oldest version that anything is known of, and the first major version after the newest.
    pub known: Option<(Version, Version)>,
    pub functions: Vec<FunctionPlan>,
    pub converters: Vec<Converter>,
    /// Types that both vendors declare under one name, and where HIP does.
    pub declared_by_hip: Map<Name, Timeline<bool>>,
}

pub struct FunctionPlan {
    pub name: Name,
    pub signature: Function,
    /// A further C++ function under a name that a C function has.
    pub is_overload: bool,
    pub bindings: Bindings,
}

impl<'a> Plan<'a> {
    pub fn library(&self, name: &str) -> Option<&LibraryPlan<'a>> {
        self.libraries.iter().find(|plan| plan.library.name == name)
    }
}

pub fn plan(catalog: &Catalog) -> Result<Plan<'_>> {
    let libraries = catalog.libraries.iter().collect_vec();
    let libraries = libraries.par_iter().map(|library| plan_library(catalog, library)).collect();
    let plan = Plan { libraries };
    for (library, rules) in &catalog.overrides {
        if let Some(library) = plan.library(library) {
            lint::check_rules(catalog, library, rules)?;
        }
    }
    Ok(plan)
}

fn plan_library<'a>(catalog: &'a Catalog, library: &'a Library) -> LibraryPlan<'a> {
    let libraries = &catalog.libraries;
    let cuda = CudaApi::union(catalog, library);
    let declarations = &cuda.declarations;
    let histories =
        libraries.chain(library).map(|it| History::new(it, &catalog.rocm)).collect_vec();
    let history = &histories[0];

    let no_rule = FunctionRule::default();
    let planner = FunctionPlanner::new(libraries, declarations, history, &no_rule);
    let functions = cuda
        .functions()
        .filter(|(name, function, _)| library.writes(&function.file, name))
        .map(|(name, function, is_overload)| FunctionPlan {
            name: name.clone(),
            signature: function.clone(),
            is_overload,
            bindings: planner.plan(name, function, is_overload),
        })
        .collect_vec();

    let planner =
        ConverterPlanner { libraries, library, cuda: declarations, histories: &histories };
    let converters = needed_conversions(&functions).into_iter();
    let converters =
        converters.map(|((pair, way), needed)| planner.plan(pair, way, needed)).collect();

    LibraryPlan {
        library,
        releases: history.snapshots.iter().map(|it| (it.release.name.clone(), it.point)).collect(),
        known: history.known(),
        converters,
        declared_by_hip: declared_by_hip(&cuda, history),
        functions,
        cuda,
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
        history.timeline(|era| match history.evidence(era, |_| Some(name)) {
            Evidence::One(index) => has(index),
            Evidence::Both(last, next) => has(last) || has(next),
            Evidence::None => {
                history.neighbours(era).is_some_and(|it| it.1.declarations.types.contains_key(name))
            }
        })
    };
    let typedefs = cuda.declarations.types.keys().filter(|name| untagged(name) == *name);
    typedefs.map(|name| (name.clone(), declared(name))).filter(|(_, at)| at.is_ever()).collect()
}
