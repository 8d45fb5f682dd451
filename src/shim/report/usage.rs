//! Where a source tree uses which names.

use std::cell::LazyCell;
use std::ops::Range;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use smol_str::format_smolstr;

use crate::base::diag::{Result, Warnings, bail, warning};
use crate::base::lexer::c::{Kind, Lexeme, Lexer};
use crate::base::lexer::{NOT_TEXT, Places, SAVE_AS_UTF8, Syntax, Token, read_if_text, tokens};
use crate::base::listing::Listing;
use crate::base::marks::BANNER;
use crate::model::rules::{Role, cuda_prefixes};
use crate::model::{Map, Name};
use crate::shim::plan::DevicePlan;

/// By name, each `file:line`.
pub type Usage = Map<Name, Vec<String>>;

#[derive(Default)]
pub struct Scan {
    pub usage: Usage,
    /// The listed headers and device names that may stop a build.
    pub device: Usage,
    /// Calls that look like CUDA's, but are none of the names looked for.
    pub other_calls: Usage,
    pub warnings: Warnings,
}

/// Walks `roots` as git would, honouring `.gitignore`, and finds the `names` in code.
pub fn find_usage(
    roots: &[PathBuf],
    names: &FxHashSet<&str>,
    device: &DevicePlan<'_>,
) -> Result<Scan> {
    let mut files = Vec::new();
    let mut scan = Scan::default();
    for root in roots {
        if root.is_file() {
            files.push(root.clone());
            continue;
        }
        let listing = Listing::of(root, false, None)?;
        let names = listing.files.iter().merge(&listing.links);
        let sources = names.filter(|name| Syntax::of(name).is_some()).map(|name| root.join(name));
        files.extend(sources.filter(|path| path.is_file()));
        scan.warnings.extend(listing.warnings);
    }
    if files.is_empty() {
        bail!(
            NoSources,
            "there is no C, C++, CUDA, Rust or Python source in {}",
            roots.iter().map(|it| it.display()).join(", ")
        );
    }
    let finder = Finder::new(names, device, &files);
    let found = files
        .par_iter()
        .map(|file| Ok(read_if_text(file)?.map(|source| finder.uses_in(file, &source))));
    for (file, uses) in std::iter::zip(&files, found.collect::<Result<Vec<_>>>()?) {
        if uses.is_none() {
            scan.warnings.push(warning!(
                UnreadableSource,
                "{} was left out: {NOT_TEXT}",
                file.display(),
                help = "{SAVE_AS_UTF8}"
            ));
        }
        for (found, name, place) in uses.into_iter().flatten() {
            let all = match found {
                Found::Host => &mut scan.usage,
                Found::Device => &mut scan.device,
                Found::Other => &mut scan.other_calls,
            };
            all.entry(name).or_default().push(place);
        }
    }
    Ok(scan)
}

#[derive(Clone, Copy, PartialEq)]
enum Found {
    Host,
    Device,
    Other,
}

struct Finder<'a> {
    names: &'a FxHashSet<&'a str>,
    device: &'a DevicePlan<'a>,
    /// The device names to look for, without their namespaces. Most identifiers are none of them.
    device_words: FxHashSet<&'a str>,
    stems: Vec<&'a str>,
    files: &'a [PathBuf],
}

impl<'a> Finder<'a> {
    fn new(names: &'a FxHashSet<&str>, device: &'a DevicePlan<'_>, files: &'a [PathBuf]) -> Self {
        let wanted = device
            .iter()
            .filter(|listed| listed.may_stop_a_build() || listed.role() == Role::Assembly);
        let device_words = wanted.filter_map(|listed| listed.name.rsplit("::").next()).collect();
        let stems = cuda_prefixes().collect();
        Self { names, device, device_words, stems, files }
    }

    fn uses_in(&self, file: &Path, source: &[u8]) -> Vec<(Found, Name, String)> {
        // A shim mentions every name, and uses none.
        if String::from_utf8_lossy(&source[..source.len().min(64)]).contains(BANNER) {
            return Vec::new();
        }
        let mut places = Places::new(source);
        let mut located = |(found, name), offset| {
            (found, name, format!("{}:{}", file.display(), places.line(source, offset)))
        };
        match Syntax::of(file).unwrap_or(Syntax::C) {
            Syntax::C => {
                let has_kernels = LazyCell::new(|| {
                    let has_word = |word| memchr::memmem::find(source, word).is_some();
                    has_word(b"__device__") || has_word(b"__global__")
                });
                let uses = Lexer::new(source).filter_map(|Lexeme { kind, span }| {
                    let found = match kind {
                        Kind::HeaderName => self.header(&source[span.clone()]),
                        Kind::Identifier => (self
                            .device_name(source, span.clone(), || *has_kernels))
                        .or_else(|| self.host_name(source, span.clone())),
                        _ => None,
                    };
                    Some(located(found?, span.start))
                });
                uses.dedup().collect()
            }
            syntax => {
                let uses = tokens(source, syntax).filter_map(|token| {
                    let Token::Identifier(span) = token else { return None };
                    Some(located(self.host_name(source, span.clone())?, span.start))
                });
                uses.dedup().collect()
            }
        }
    }

    fn host_name(&self, source: &[u8], span: Range<usize>) -> Option<(Found, Name)> {
        let name = str::from_utf8(&source[span.clone()]).ok()?;
        if self.names.contains(name) {
            return Some((Found::Host, name.into()));
        }
        let stem = &name[..name.find(char::is_uppercase)?];
        let is_call = || source[span.end..].trim_ascii_start().starts_with(b"(");
        (self.stems.contains(&stem) && is_call()).then(|| (Found::Other, name.into()))
    }

    fn device_name(
        &self,
        source: &[u8],
        span: Range<usize>,
        has_kernels: impl Fn() -> bool,
    ) -> Option<(Found, Name)> {
        let word = str::from_utf8(&source[span.clone()]).ok()?;
        self.device_words.get(word)?;
        let qualified = || {
            let before =
                source[..span.start].trim_ascii_end().strip_suffix(b"::")?.trim_ascii_end();
            let namespace =
                before.rsplit(|byte| !byte.is_ascii_alphanumeric() && *byte != b'_').next()?;
            self.device.name(&format!("{}::{word}", str::from_utf8(namespace).ok()?))
        };
        let listed = self.device.name(word).or_else(qualified)?;
        let found = match listed.role() {
            // Tokens do not tell PTX from AMD's or the host's assembly.
            Role::Assembly => has_kernels().then_some(Found::Other)?,
            Role::Intrinsic => has_kernels().then_some(Found::Device)?,
            _ => Found::Device,
        };
        Some((found, listed.name.clone()))
    }

    /// `written` has its brackets or quotes.
    fn header(&self, written: &[u8]) -> Option<(Found, Name)> {
        let file = str::from_utf8(written.get(1..written.len() - 1)?).ok()?;
        self.device.header(file).filter(|listed| listed.may_stop_a_build())?;
        let is_projects = self.files.iter().any(|own| own.ends_with(file));
        (!is_projects).then(|| (Found::Device, format_smolstr!("<{file}>")))
    }
}
