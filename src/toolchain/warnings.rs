//! Points out the dropped options that a kernel may depend on.

use super::compile::{Language, Source};
use super::ptxas;
use super::request::Request;
use crate::base::diag::{Diagnostic, warning};

pub fn of(request: &Request) -> Option<Diagnostic> {
    let has_kernels =
        Source::all(request).flatten().any(|source| source.language == Language::Cuda);
    let option = ptxas::uncached_loads(request)?;
    (has_kernels && !request.has("disable-warnings")).then(|| {
        warning!(
            UnsupportedOption,
            "`-Xptxas {option}` is dropped",
            help = "read other blocks' writes with __ldcg or volatile"
        )
    })
}
