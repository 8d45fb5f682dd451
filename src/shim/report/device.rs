//! Explains a header, or a name of device code.

use itertools::Itertools;

use super::{Explanation, Form, Step};
use crate::model::release::Release;
use crate::shim::plan::{DevicePlan, Listed};

/// `word` is CUDA's or HIP's. A header may have its brackets, and a name may lack its namespace.
pub fn explain_listed(plan: &DevicePlan<'_>, word: &str, rocm: &[Release]) -> Vec<Explanation> {
    let word = word.trim_matches(['<', '>']);
    if let Some(listed) = plan.name(word).or_else(|| plan.header(word)) {
        return vec![Explanation { name: word.into(), ..explanation(listed, rocm) }];
    }
    let is_meant = |listed: &&Listed<'_>| {
        listed.name.rsplit("::").next() == Some(word)
            || listed.twin().is_some_and(|twin| twin == word)
    };
    plan.iter().filter(is_meant).map(|listed| explanation(listed, rocm)).collect()
}

fn explanation(listed: &Listed<'_>, rocm: &[Release]) -> Explanation {
    let becomes = runs(rocm, |release| Some(listed.outcome_on(release)));
    let twins = runs(rocm, |release| listed.rename_on(release)?.to);
    let diagnostics = runs(rocm, |release| listed.rename_on(release)?.says);
    let names = |run: &[&Release]| run.iter().map(|release| release.name.clone()).collect_vec();
    Explanation {
        name: listed.name.trim_matches(['<', '>']).into(),
        library: listed.library.cuda.title.clone(),
        shim: Some(listed.treatment()),
        hip: (twins.into_iter().filter(|(twin, _)| !twin.is_empty()))
            .map(|(twin, run)| Form { releases: names(&run), declaration: twin.into() })
            .collect(),
        becomes: (becomes.into_iter())
            .map(|((outcome, detail), run)| Step {
                versions: "ROCm".into(),
                releases: names(&run),
                outcome,
                detail,
            })
            .collect(),
        port: (diagnostics.into_iter())
            .map(|((_, message), run)| format!("for {}: {message}", versions(&run)))
            .collect(),
        notes: listed.refused_on().into_iter().collect(),
        ..Explanation::default()
    }
}

/// Each answer, with the neighbouring releases that give it.
fn runs<T: PartialEq>(
    rocm: &[Release],
    answer: impl Fn(&Release) -> Option<T>,
) -> Vec<(T, Vec<&Release>)> {
    let runs = rocm.iter().chunk_by(|release| answer(release));
    runs.into_iter().filter_map(|(answer, run)| Some((answer?, run.collect()))).collect()
}

fn versions(run: &[&Release]) -> String {
    let ends = [run.first(), run.last()].into_iter().flatten();
    ends.map(|release| &release.name).dedup().join(" to ")
}
