//! The options in `-Xptxas` that change what a program computes. The others only tune or report.

use super::request::Request;

/// Long and short name.
const FMAD: [&str; 2] = ["--fmad", "-fmad"];
const LOAD_CACHES: [[&str; 2]; 2] =
    [["--def-load-cache", "-dlcm"], ["--force-load-cache", "-flcm"]];

pub fn forbids_fusing(request: &Request) -> bool {
    last_value(request, FMAD) == Some("false")
}

/// The option, if there is one, by which plain loads see what other blocks have written.
pub fn uncached_loads(request: &Request) -> Option<String> {
    LOAD_CACHES.into_iter().find_map(|names| {
        let mode = last_value(request, names).filter(|mode| ["cg", "cv"].contains(mode))?;
        Some(format!("{}={mode}", names[1]))
    })
}

fn last_value<'a>(request: &'a Request, names: [&str; 2]) -> Option<&'a str> {
    let words = request.ptxas.iter().flat_map(|argument| argument.splitn(2, '='));
    let pairs = words.clone().zip(words.skip(1));
    pairs.filter(|(name, _)| names.contains(name)).last().map(|(_, value)| value)
}
