//! What every part of one library's header is rendered against.

use std::borrow::Borrow;

use itertools::Itertools;

use super::guard::Axis;
use super::text;
use crate::base::diag::Result;
use crate::base::lexer::replace_identifiers;
use crate::model::config::Linkage;
use crate::model::rules::{Header, KeptStatus, Libraries, Library, Status};
use crate::model::{Declarations, Function, Name, Ty, TypeDef, untagged};
use crate::shim::plan::{Converter, Direction, EnumPair, LibraryPlan, Plan};
use crate::shim::surface::{Export, Surface};

const EXPORTED: &str = "HIPSHIM_EXPORT";
const INLINE: &str = "static inline";

/// What the definition of a function may start with.
pub const STORAGE: [&str; 2] = [EXPORTED, INLINE];

pub struct Scope<'a> {
    pub libraries: &'a Libraries,
    pub own: &'a LibraryPlan<'a>,
    pub surface: &'a Surface<'a>,
    pub axis: Axis,
}

impl<'a> Scope<'a> {
    pub fn new(plan: &'a Plan<'a>, own: &'a LibraryPlan<'a>) -> Self {
        let libraries = &plan.catalog.libraries;
        Self { libraries, own, surface: own.surface, axis: axis(libraries, own.library) }
    }

    pub fn cuda(&self) -> &'a Declarations {
        &self.surface.cuda.declarations
    }

    pub fn status(&self) -> Result<&'a Status> {
        self.own.library.required_status()
    }

    /// Whether the rules name the library's status so.
    pub fn is_status_name(&self, name: &str) -> bool {
        self.own.library.status.as_ref().is_some_and(|status| status.ty == name)
    }

    pub fn axis_of(&self, library: &str) -> Axis {
        axis(self.libraries, self.libraries.get(library).unwrap_or(self.own.library))
    }

    pub fn header_rule(&self, file: &str) -> Option<&'a Header> {
        self.libraries.chain(self.own.library).find_map(|library| library.headers.get(file))
    }

    fn linkage(&self) -> Linkage {
        self.surface.output.map(|output| output.linkage).unwrap_or_default()
    }

    /// The callers of a shared library need no ROCm, unless they read its statuses.
    pub fn header_has_hip(&self) -> bool {
        !self.surface.is_stub()
            && (self.linkage() != Linkage::Library || self.surface.keeps_hip_statuses())
    }

    pub fn storage(&self, can_export: bool) -> &'static str {
        if can_export && self.linkage() != Linkage::Inline { EXPORTED } else { INLINE }
    }

    /// A rule's statements, with each CUDA function under the name that it has in this output.
    pub fn hand_written(&self, code: &str) -> String {
        if self.surface.output.is_none() {
            return text::indent(code);
        }
        let exports = || self.own.functions.iter().map(|function| &function.export);
        text::indent(&replace_identifiers(code, |name, _| {
            Some(exports().find(|it| it.is(name))?.name.to_string())
        }))
    }

    pub fn status_converter(&self) -> Option<&'a Converter> {
        self.own.converters.iter().find(|converter| converter.direction == Direction::Status)
    }

    /// Where HIP's statuses are kept, the one that stands for this CUDA status on every release.
    pub fn hip_status(&self, cuda: &str) -> Option<&'a Name> {
        let arms =
            self.status_converter().filter(|_| self.surface.keeps_hip_statuses())?.arms.iter();
        let mut names = arms
            .filter(|arm| arm.cuda == cuda)
            .filter_map(|arm| arm.hip.values().exactly_one().ok()?.as_ref());
        // Where CUDA has no status for "unsupported" and borrows one, HIP's own comes last.
        if self.status().ok()?.unsupported == cuda { names.next_back() } else { names.next() }
    }

    /// False for a CUDA status that HIP lacks, where HIP's statuses are kept.
    pub fn can_occur(&self, enumerator: &str) -> bool {
        let status = self.own.library.status.as_ref();
        let statuses = status.and_then(|status| self.cuda().enumerators(Ty::new(&status.ty)));
        !(self.surface.keeps_hip_statuses()
            && statuses.is_some_and(|all| all.contains_key(enumerator)))
            || self.hip_status(enumerator).is_some()
    }

    fn returns_status(&self, function: &Function) -> bool {
        self.own.library.is_status(self.cuda(), function.returns.ty())
    }

    /// How the failures of `export` are remembered, if they are.
    pub fn kept_status(&self, export: &Export) -> Option<&'a KeptStatus> {
        let kept = self.status().ok()?.kept.as_ref().filter(|_| !self.surface.is_stub())?;
        (self.returns_status(&export.signature) && !kept.except.matches(&export.cuda))
            .then_some(kept)
    }

    /// The statement with which `function` gives up.
    pub fn give_up(&self, function: &Function) -> String {
        let returns = function.returns.ty();
        if self.returns_status(function)
            && let Ok(status) = self.status()
        {
            format!("return {};", status.unsupported)
        } else if returns.name() == Some("void") {
            "return;".to_owned()
        } else if matches!(self.cuda().definition(returns), Some(TypeDef::Record(_))) {
            format!("{{ static {returns} nothing; return nothing; }}")
        } else {
            format!("return ({})0;", returns.declare(""))
        }
    }

    /// Libraries may limit a shared enum differently, so each has converters of its own.
    pub fn converter_name(&self, pair: &EnumPair, direction: impl Borrow<Direction>) -> String {
        let direction = direction.borrow();
        let way = if *direction == Direction::ToHip { "to" } else { "from" };
        let hip = untagged(&pair.hip);
        let hip = hip.strip_suffix("_t").unwrap_or(hip);
        let own = self.own.library;
        let shares_hip = !own.is_runtime() && own.hip.title == self.libraries.runtime().hip.title;
        let library = if shares_hip { &own.name } else { &own.hip.title }.to_lowercase();
        let mut name = if hip.starts_with(&library) {
            format!("hipshim_{way}_{hip}")
        } else {
            format!("hipshim_{library}_{way}_{hip}")
        };
        let mut namesakes = self.own.converters.iter().filter(|other| {
            other.pair.hip == pair.hip && (other.direction == Direction::ToHip) == (way == "to")
        });
        if namesakes
            .next()
            .is_some_and(|first| (&first.pair, &first.direction) != (pair, direction))
        {
            name = format!("{name}_{}", untagged(&pair.cuda));
        }
        name
    }
}

fn axis(libraries: &Libraries, library: &Library) -> Axis {
    Axis { library: library.version_macro(), hip: libraries.runtime().version_macro() }
}
