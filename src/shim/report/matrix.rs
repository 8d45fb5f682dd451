//! The support matrix: what each symbol becomes on each release.

use std::path::PathBuf;

use itertools::Itertools;
use serde::Serialize;

use super::leads::{Candidates, Lead};
use super::usage::{Scan, Usage, find_usage};
use crate::base::diag::{Result, Warnings};
use crate::model::config::Config;
use crate::model::release::Release;
use crate::model::{Map, Name};
use crate::shim::catalog::Catalog;
use crate::shim::plan::{DevicePlan, FunctionPlan, LibraryPlan, Outcome, Plan, plan};
use crate::shim::surface::surfaces;

/// What [`report`] found.
#[derive(Debug, Serialize)]
pub struct Report {
    pub releases: Vec<Name>,
    pub libraries: Vec<LibraryReport>,
    /// Present if sources were given. The rows are then only what those use.
    pub sources: Option<SourceVerdict>,
    #[serde(flatten, serialize_with = "Warnings::in_both_forms")]
    pub warnings: Warnings,
}

/// What the sources that were given need.
#[derive(Debug, Serialize)]
pub struct SourceVerdict {
    /// The oldest known release on which all that the sources use is supported.
    pub oldest_release: Option<Name>,
    /// Calls that look like CUDA's but are in none of these shims, so `oldest_release` ignores them.
    pub not_counted: Usage,
}

/// One library's support matrix.
#[derive(Debug, Serialize)]
pub struct LibraryReport {
    pub library: Name,
    /// For each release.
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
    pub leads: Vec<Lead>,
}

/// One release's totals.
#[derive(Debug, Serialize)]
pub struct Column {
    pub hip_library: String,
    pub forwarded: usize,
    pub adapted: usize,
    pub unsupported: usize,
}

/// One function or enumerator; with sources, also a header or a name of device code.
#[derive(Debug, Serialize)]
pub struct Row {
    pub name: Name,
    /// For each release.
    pub cells: Vec<Cell>,
    pub notes: Vec<String>,
    /// Each `file:line` that uses it.
    pub uses: Vec<String>,
}

/// What it becomes on one release.
#[derive(Debug, Serialize)]
pub struct Cell {
    pub outcome: Outcome,
    pub detail: String,
}

/// Reports on the releases in `config.rocm`, which may be names as well as paths, or else on all.
/// With `sources`, reports only on what those files and trees use.
pub fn report(config: &Config, sources: &[PathBuf]) -> Result<Report> {
    let mut config = config.clone();
    if !sources.is_empty() {
        // The sources may use more than the outputs select.
        config.outputs.clear();
    }
    let (catalog, chosen) = Catalog::load_choosing(&config)?;
    let surfaces = surfaces(&catalog, &config)?;
    let plan = plan(&catalog, &surfaces)?;
    let shown = chosen.iter().map(|&index| &catalog.rocm[index]).collect_vec();
    let device = (!sources.is_empty()).then(|| DevicePlan::new(&catalog.libraries)).transpose()?;
    let scan = device.as_ref().map(|device| scan(&plan, device, sources)).transpose()?;
    let usage = scan.as_ref().map(|scan| &scan.usage);
    let device = device.as_ref().zip(scan.as_ref().map(|scan| &scan.device));

    let tables = |releases: &[&Release]| {
        let tables = plan
            .libraries
            .iter()
            .map(|own| Table { catalog: &catalog, own, releases, usage, device }.build());
        tables.filter(|table| !table.rows.is_empty()).collect_vec()
    };
    let oldest = || {
        let all = catalog.rocm.iter().sorted_by_key(|it| it.version).collect_vec();
        let tables = tables(&all);
        let runs_all = |index: usize| tables.iter().all(|it| it.columns[index].unsupported == 0);
        (0..all.len()).position(runs_all).map(|index| all[index].name.clone())
    };
    Ok(Report {
        releases: shown.iter().map(|release| release.name.clone()).collect(),
        libraries: tables(&shown),
        sources: scan.as_ref().map(|scan| SourceVerdict {
            oldest_release: oldest(),
            not_counted: scan.other_calls.clone(),
        }),
        warnings: catalog
            .warnings
            .diagnostics()
            .iter()
            .chain(scan.iter().flat_map(|scan| scan.warnings.diagnostics()))
            .cloned()
            .collect(),
    })
}

fn scan(plan: &Plan<'_>, device: &DevicePlan<'_>, sources: &[PathBuf]) -> Result<Scan> {
    // CUDA declares functions that no shim offers, such as most of the runtime's.
    let symbols = plan.libraries.iter().flat_map(|own| {
        let all = &own.surface.cuda.declarations;
        all.symbols().filter(|name| !all.functions.contains_key(*name))
    });
    let exports = plan.libraries.iter().flat_map(|own| &own.functions).map(|it| &it.export.name);
    find_usage(sources, &symbols.chain(exports).map(Name::as_str).collect(), device)
}

struct Table<'a> {
    catalog: &'a Catalog,
    own: &'a LibraryPlan<'a>,
    releases: &'a [&'a Release],
    usage: Option<&'a Usage>,
    device: Option<(&'a DevicePlan<'a>, &'a Usage)>,
}

impl Table<'_> {
    fn build(&self) -> LibraryReport {
        let functions =
            self.own.functions.iter().filter(|it| it.export.has_c_linkage && !it.is_private);
        let uses = self.uses_by_function();
        let functions = functions
            .filter_map(|function| Some((function, self.function_row(function, &uses)?)))
            .collect_vec();
        let leads = self.leads(functions.iter().map(|it| it.0));
        let rows = functions
            .into_iter()
            .map(|it| it.1)
            .chain(self.enumerator_rows())
            .chain(self.device_rows())
            .collect_vec();
        let columns = self.releases.iter().enumerate().map(|(index, release)| {
            let count =
                |outcome| rows.iter().filter(|row| row.cells[index].outcome == outcome).count();
            let [forwarded, adapted, unsupported] =
                [Outcome::Forward, Outcome::Adapter, Outcome::Unsupported].map(count);
            Column {
                hip_library: self.own.hip_library_on(release),
                forwarded,
                adapted,
                unsupported,
            }
        });
        LibraryReport {
            library: self.own.library.cuda.title.clone(),
            columns: columns.collect(),
            rows,
            leads,
        }
    }

    fn row(&self, name: &Name, cells: Vec<Cell>, uses: Vec<String>) -> Row {
        let notes = self.own.library.rules.notes_on(name).map(String::from).collect();
        Row { name: name.clone(), cells, notes, uses }
    }

    /// For the functions that the newest release lacks.
    fn leads<'f>(&self, functions: impl Iterator<Item = &'f FunctionPlan>) -> Vec<Lead> {
        let Some(newest) = self.releases.iter().max_by_key(|release| release.version) else {
            return Vec::new();
        };
        let candidates = Candidates::new(&self.catalog.libraries, self.own.library, newest);
        let lacking = functions.filter(|it| !self.own.binding_on(it, newest).is_supported());
        lacking.filter_map(|function| candidates.lead(&function.export)).collect()
    }

    /// A use of a macro for a function is a use of that function too.
    fn uses_by_function(&self) -> Map<&Name, Vec<&String>> {
        let (all, mut uses) = (&self.own.surface.cuda.declarations, Map::<_, Vec<_>>::default());
        for (used, places) in self.usage.into_iter().flatten() {
            let names = [used].into_iter().chain(all.alias_target(used)).dedup();
            names.for_each(|name| uses.entry(name).or_default().extend(places));
        }
        uses
    }

    fn function_row(
        &self,
        function: &FunctionPlan,
        uses: &Map<&Name, Vec<&String>>,
    ) -> Option<Row> {
        let name = &function.export.name;
        let uses = uses.get(name).into_iter().flatten().copied().cloned().collect_vec();
        let cell = |release: &&Release| {
            let binding = self.own.binding_on(function, release);
            Cell { outcome: binding.outcome(), detail: binding.describe() }
        };
        (self.usage.is_none() || !uses.is_empty())
            .then(|| self.row(name, self.releases.iter().map(cell).collect(), uses))
    }

    /// The headers and device names in use that some release or some GPU refuses.
    fn device_rows(&self) -> Vec<Row> {
        let Some((plan, usage)) = self.device else { return Vec::new() };
        let rows = usage.iter().filter_map(|(name, uses)| {
            let listed = plan.name(name).or_else(|| plan.header(name.trim_matches(['<', '>'])))?;
            let cells = self.releases.iter().map(|release| {
                let (outcome, detail) = listed.outcome_on(release);
                Cell { outcome, detail }
            });
            (listed.library.name == self.own.library.name).then(|| Row {
                name: name.clone(),
                cells: cells.collect(),
                notes: listed.refused_on().into_iter().collect(),
                uses: uses.clone(),
            })
        });
        rows.collect()
    }

    /// The enumerators in use that some release refuses. One of another library's types may never
    /// be passed to this library, so only its own count.
    fn enumerator_rows(&self) -> Vec<Row> {
        let all = &self.own.surface.cuda.declarations;
        let enums = all
            .enums()
            .filter(|(name, _)| self.own.library.cuda.files.matches(&all.types[*name].file));
        let used =
            enums.flat_map(|it| it.1.keys()).filter_map(|name| self.usage?.get_key_value(name));
        let rows = used.map(|(name, uses)| {
            let cell = |release: &&Release| match self.own.enumerator_on(name, release) {
                Some(Err(detail)) => Cell { outcome: Outcome::Unsupported, detail },
                twin => Cell {
                    outcome: Outcome::Forward,
                    detail: twin.and_then(Result::ok).map(Name::to_string).unwrap_or_default(),
                },
            };
            self.row(name, self.releases.iter().map(cell).collect(), uses.clone())
        });
        rows.filter(|row| row.cells.iter().any(|cell| cell.outcome == Outcome::Unsupported))
            .collect()
    }
}
