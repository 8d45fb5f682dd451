//! Verifies one set of headers on one ROCm.

use std::path::Path;

use itertools::Itertools;
use rayon::prelude::*;

use super::contract::{Contract, Subject};
use super::judge::{Complaint, Judge};
use super::layouts::{Measure, measures};
use super::oracle::Oracle;
use super::program::Builder;
use super::protocol::{MAX_PARAMS, Reply, exchange};
use super::report::{Fault, Verification};
use super::toolchain::Toolchain;
use super::trial::{Trial, trials};
use crate::base::diag::{Result, bail};
use crate::base::files::Temporary;
use crate::model::release::Release;
use crate::model::{Api, Function, Name, Point, Set};
use crate::shim::catalog::Catalog;
use crate::shim::surface::{Constant, Surface};

pub struct Session<'a> {
    pub catalog: &'a Catalog,
    pub toolchain: &'a Toolchain,
    pub surface: &'a Surface<'a>,
    pub rocm: &'a Release,
    pub rocm_include: &'a Path,
}

impl Session<'_> {
    pub fn run(&self) -> Result<Verification> {
        let (libraries, library) = (&self.catalog.libraries, self.surface.library);
        let absent = Api::default();
        let hip =
            self.rocm.api(&library.name).filter(|_| !self.surface.is_stub()).unwrap_or(&absent);
        let point = Point { library: hip.version, hip: self.rocm.version };
        let oracle = Oracle {
            libraries,
            library,
            surface: self.surface,
            cuda: &self.surface.cuda.declarations,
            hip,
            hip_releases: self
                .catalog
                .rocm
                .iter()
                .filter_map(|rocm| rocm.api(&library.name))
                .collect(),
            point,
        };
        let mut verification = Verification::new(library, self.rocm);

        let apis = libraries.chain(library).filter_map(|it| self.rocm.apis.get(&it.name));
        let hip_functions = apis
            .flat_map(|api| {
                api.declarations.functions.iter().map(|it| (it.0, &**it.1, &api.declarations))
            })
            .filter(|(_, function, _)| !function.inline)
            .unique_by(|(name, ..)| *name)
            .collect_vec();
        let signatures = self.surface.functions.iter().map(|it| (&it.name, &*it.signature));
        let mut all = signatures.chain(hip_functions.iter().map(|it| (it.0, it.1)));
        if let Some((name, _)) = all.find(|it| it.1.params.len() > MAX_PARAMS) {
            bail!(
                Internal,
                "{name} has more than the {MAX_PARAMS} parameters that can be verified"
            );
        }
        let scratch = Temporary::directory()?;
        let measures = measures(self.catalog, self.surface, &hip.declarations);
        let builder = Builder {
            toolchain: self.toolchain,
            scratch: scratch.path(),
            rocm_include: self.rocm_include,
            surface: self.surface,
            measures: &measures,
            sides: &libraries.chain(library).map(|it| &it.hip).collect_vec(),
            hip_functions: &hip_functions,
        };
        match builder.build()? {
            Ok(program) => {
                let hip_names = hip_functions.iter().map(|it| it.0).collect();
                self.examine(&oracle, &program, &hip_names, &measures, &mut verification)?;
            }
            Err(errors) => {
                verification.faults.push(Fault::new(&library.name, "headers that compile", errors))
            }
        }
        Ok(verification)
    }

    fn examine(
        &self,
        oracle: &Oracle<'_>,
        program: &Path,
        hip_names: &Set<&Name>,
        measures: &[Measure<'_>],
        verification: &mut Verification,
    ) -> Result<()> {
        let exports = &self.surface.functions;
        let contracts: Vec<_> = exports
            .par_iter()
            .map(|it| {
                Subject {
                    oracle,
                    name: &it.cuda,
                    function: &it.signature,
                    is_overload: it.is_overload,
                }
                .contract()
            })
            .collect();
        let trials = std::iter::zip(exports, &contracts)
            .map(|(it, contract)| trials(oracle, &it.signature, contract))
            .collect_vec();
        let requests = trials.iter().enumerate().flat_map(|(index, trials)| {
            trials
                .iter()
                .map(move |trial| trial.request(index, |name| hip_names.get_index_of(name)))
        });
        let (greeting, replies) = exchange(program, &requests.collect_vec())?;
        verification.calls = replies.len();
        self.check_constants(&greeting.constants, verification);
        check_layouts(measures, &greeting.layouts, verification);
        for (export, _) in exports.iter().zip(greeting.has_cuda_signature).filter(|it| !it.1) {
            let expected = format!("`{}`", export.signature.declare(&export.name));
            verification.faults.push(Fault::new(&export.name, expected, "another signature"));
        }

        let (hip_names, mut replies) =
            (hip_names.iter().copied().collect_vec(), replies.into_iter());
        for (export, contract, trials) in itertools::izip!(exports, &contracts, &trials) {
            *match contract {
                Contract::Unsupported => &mut verification.unsupported,
                Contract::Strings(_) | Contract::HandWritten { .. } => {
                    &mut verification.hand_written
                }
                Contract::Forward(_) => &mut verification.forwarded,
            } += 1;
            let replies = replies.by_ref().take(trials.len()).collect_vec();
            for complaint in complaints(oracle, &export.signature, &hip_names, trials, &replies) {
                let is_allowed = complaint.is_loss && !self.has_snapshot(oracle.hip);
                let list =
                    if is_allowed { &mut verification.losses } else { &mut verification.faults };
                let Complaint { argument, expected, seen, .. } = complaint;
                list.push(Fault { argument, ..Fault::new(&export.name, expected, seen) });
            }
        }
        Ok(())
    }

    fn check_constants(&self, seen: &[String], verification: &mut Verification) {
        let constants = self.surface.constants();
        verification.constants = constants.len();
        for ((name, constant), seen) in std::iter::zip(&constants, seen) {
            let expected = match constant {
                Constant::Number(value) => value.to_string(),
                Constant::Alias(target) => target.to_string(),
            };
            if expected != *seen {
                verification.faults.push(Fault::new(name, expected, seen));
            }
        }
    }

    /// On a release with no snapshot, the shim is right to leave out what it cannot be sure of.
    fn has_snapshot(&self, hip: &Api) -> bool {
        let snapshots = self.catalog.rocm.iter().filter(|it| it.version == self.rocm.version);
        snapshots
            .filter_map(|it| it.api(&self.surface.library.name))
            .any(|snapshot| snapshot == hip)
    }
}

/// One fault for each type: a field that is out of place takes the later ones with it.
fn check_layouts(measures: &[Measure<'_>], seen: &[u64], verification: &mut Verification) {
    let wrong = std::iter::zip(measures, seen).filter(|(measure, seen)| measure.value != **seen);
    for (measure, seen) in wrong.unique_by(|(measure, _)| measure.ty) {
        let expected = format!("`{}` to be {}", measure.expression, measure.value);
        verification.faults.push(Fault::new(measure.ty, expected, seen.to_string()));
    }
}

/// The first complaint about each argument. If the plainest call fails, the rest say nothing new.
fn complaints(
    oracle: &Oracle<'_>,
    function: &Function,
    hip_names: &[&Name],
    trials: &[Trial<'_>],
    replies: &[Reply],
) -> Vec<Complaint> {
    let mut rulings = std::iter::zip(trials, replies).map(|(trial, reply)| match reply {
        Reply::Seen(seen) => Judge { oracle, function, hip_names, seen }.rule_on(trial).err(),
        Reply::Crashed(seen) => Some(Complaint {
            argument: None,
            expected: "the call to return".into(),
            seen: seen.clone(),
            is_loss: false,
        }),
        Reply::Skipped => None,
    });
    match rulings.next().flatten() {
        Some(plainest) => vec![plainest],
        None => rulings.flatten().unique_by(|it| (it.argument.clone(), it.is_loss)).collect(),
    }
}
