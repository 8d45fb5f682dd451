//! What headers cannot say about how CUDA maps to HIP. `docs/rules.md` is the reference.

use serde::Deserialize;

use super::function::FunctionRule;
use super::handle::{ArgumentRule, NumberedRule, OpaqueRule};
use super::{Glob, Globs};
use crate::model::{Declarations, Map, Name, Point, Ty, Version};

/// In each list, an earlier rule wins.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub struct Rules {
    pub(crate) names: Vec<NameRule>,
    pub(crate) types: Vec<TypeRule>,
    pub(crate) arguments: Vec<ArgumentRule>,
    pub(crate) fields: Vec<FieldRule>,
    pub(crate) unions: Vec<UnionRule>,
    pub(crate) numbered: Vec<NumberedRule>,
    pub(crate) opaque: Vec<OpaqueRule>,
    pub(crate) hints: Vec<HintRule>,
    pub(crate) accepts: Vec<AcceptRule>,
    pub(crate) functions: Vec<FunctionRule>,
    pub(crate) history: Vec<HistoryRule>,
    pub(crate) notes: Vec<NoteRule>,
    /// The text of the user's own support files, once they are read.
    #[serde(skip)]
    pub(crate) own_support: Map<Name, String>,
}

impl Rules {
    pub(crate) fn numbered(&self, ty: Ty<'_>) -> Option<&NumberedRule> {
        self.numbered.iter().find(|rule| ty.name() == Some(&rule.cuda))
    }

    /// Whether `ty` points to a struct that a rule calls opaque.
    pub(crate) fn points_to_opaque(&self, cuda: &Declarations, ty: Ty<'_>) -> bool {
        let name = cuda.resolve(ty).pointee().and_then(Ty::name);
        name.is_some_and(|name| self.opaque.iter().any(|rule| rule.types.matches(name)))
    }

    pub(crate) fn notes_on(&self, symbol: &str) -> impl Iterator<Item = &str> {
        self.notes.iter().filter(|rule| rule.symbols.matches(symbol)).map(|rule| rule.note.as_str())
    }

    pub(crate) fn override_with(&mut self, first: &Self) {
        fn prepend<T: Clone>(rules: &mut Vec<T>, first: &[T]) {
            rules.splice(0..0, first.iter().cloned());
        }
        prepend(&mut self.names, &first.names);
        prepend(&mut self.types, &first.types);
        prepend(&mut self.arguments, &first.arguments);
        prepend(&mut self.fields, &first.fields);
        prepend(&mut self.unions, &first.unions);
        prepend(&mut self.numbered, &first.numbered);
        prepend(&mut self.opaque, &first.opaque);
        prepend(&mut self.hints, &first.hints);
        prepend(&mut self.accepts, &first.accepts);
        prepend(&mut self.functions, &first.functions);
        prepend(&mut self.history, &first.history);
        prepend(&mut self.notes, &first.notes);
        self.own_support.extend(first.own_support.clone());
    }
}

/// A name that the twin of a function, type or enumerator may have.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct NameRule {
    /// A pattern for CUDA's names.
    pub cuda: Glob,
    /// HIP's name, in which `$1` recalls what the pattern caught.
    pub hip: String,
    /// Why the rule is right.
    pub reason: String,
}

/// Two types that hold the same bits, though their declarations do not show it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct TypeRule {
    /// CUDA's type.
    pub cuda: Name,
    /// HIP's type.
    pub hip: Name,
    /// Declare CUDA's name as a typedef of HIP's, so that callers can mix the two.
    #[serde(default)]
    pub alias: bool,
    /// Why the rule is right.
    #[expect(dead_code, reason = "for those who read the rules")]
    pub reason: String,
}

/// A field that HIP calls something else.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct FieldRule {
    /// `struct.field`.
    pub cuda: Name,
    /// The field's name in HIP.
    pub hip: Name,
    /// Why the rule is right.
    #[expect(dead_code, reason = "for those who read the rules")]
    pub reason: String,
}

/// Which member of a union is meant.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct UnionRule {
    /// A union's name, or `struct.field` for one that has none.
    #[serde(rename = "type")]
    pub ty: Name,
    /// A field of the struct that holds the union; a parameter, where the union is one too.
    pub tag: Name,
    /// The tag's enumerator, by member.
    pub members: Map<Name, Name>,
    /// Why the rule is right.
    #[expect(dead_code, reason = "for those who read the rules")]
    pub reason: String,
}

/// Enumerators that only pick an algorithm, and become `default` where they have no twin.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct HintRule {
    /// Names or patterns of the CUDA symbols that the rule is for.
    #[serde(rename = "match")]
    pub enumerators: Globs,
    /// Names or patterns that `match` catches and the rule is not for.
    #[serde(default)]
    pub except: Globs,
    /// The enumerator of the default algorithm.
    pub default: Name,
    /// Why the rule is right.
    pub reason: String,
}

/// The only enumerators of a type that some releases of the library can take.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct AcceptRule {
    /// CUDA's enum.
    #[serde(rename = "type")]
    pub ty: Name,
    /// The enumerators that the library takes.
    pub only: Globs,
    /// The first version of the HIP library that the rule holds for.
    pub since: Option<Point>,
    /// The first version that it no longer holds for.
    pub before: Option<Point>,
    /// Why the rule is right.
    pub reason: String,
}

/// HIP symbols that arrived, changed or left at a version with no snapshot.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct HistoryRule {
    /// Names or patterns of HIP's symbols.
    #[serde(rename = "match")]
    pub symbols: Globs,
    /// Names or patterns that `match` catches and the rule is not for.
    #[serde(default)]
    pub except: Globs,
    /// The version of the HIP library at which they changed.
    pub since: Point,
    /// Where they change again before the next snapshot: a version that has them in this form.
    pub like: Option<Version>,
    /// Why the rule is right.
    pub reason: String,
}

/// A difference in behaviour that a shim cannot correct.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct NoteRule {
    /// Names or patterns of the CUDA symbols that the rule is for.
    #[serde(rename = "match")]
    pub symbols: Globs,
    /// Stands above the function in the header.
    pub note: String,
}

impl HistoryRule {
    pub fn matches(&self, symbol: &str) -> bool {
        self.symbols.matches(symbol) && !self.except.matches(symbol)
    }
}

impl HintRule {
    pub fn matches(&self, enumerator: &str) -> bool {
        self.enumerators.matches(enumerator) && !self.except.matches(enumerator)
    }
}
