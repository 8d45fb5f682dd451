//! What headers cannot say about how CUDA maps to HIP. `docs/rules.md` is the reference.

use serde::Deserialize;

use super::handle::{ArgumentRule, NumberedRule, OpaqueRule};
use super::{Glob, Globs, list};
use crate::model::{Declarations, Function, Map, Name, Point, Ty, Version};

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

/// How to call a function.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct FunctionRule {
    /// Names or patterns of the CUDA symbols that the rule is for.
    #[serde(rename = "match")]
    pub functions: Globs,
    /// Names or patterns that `match` catches and the rule is not for.
    #[serde(default)]
    pub except: Globs,
    /// Applies to the C++ overloads of those names, not to the functions themselves.
    #[serde(default)]
    pub overload: bool,
    /// Applies to each form of the function, overload or not, that has this parameter.
    pub with: Option<Name>,
    /// The first version of the HIP library that the rule holds for.
    pub since: Option<Point>,
    /// The first version that it no longer holds for.
    pub before: Option<Point>,
    /// Applies only where the function would be unsupported otherwise.
    #[serde(default)]
    pub fallback: bool,
    /// Why the rule is right.
    pub reason: String,

    /// Never call HIP, even where a fallback could.
    #[serde(default)]
    pub unsupported: bool,
    /// The HIP function to call in place of the twin.
    pub call: Option<String>,
    /// The arguments to pass, where they are not CUDA's parameters in order; `...` is all of those.
    #[serde(default, deserialize_with = "list::optional_list")]
    pub args: Option<Vec<String>>,
    /// C expressions to pass in place of some parameters.
    #[serde(default)]
    pub replace: Map<Name, String>,
    /// Pointers to one value on the host that HIP writes: an integer of another width, or a payload.
    #[serde(default, deserialize_with = "list::one_or_many")]
    pub out: Vec<Name>,
    /// Each pointer to a struct points to one, not to an array. HIP writes those that are not `const`.
    #[serde(default)]
    pub single_structs: bool,
    /// Pointers that HIP reads, though they are not `const`. It writes them only if they are in `out`.
    #[serde(default, deserialize_with = "list::one_or_many")]
    pub reads: Vec<Name>,
    /// HIP declares some inputs without `const`, yet does not write to them.
    #[serde(default)]
    pub missing_const: bool,
    pub payload: Option<Payload>,
    /// A C condition; where it fails, the call is unsupported.
    pub require: Option<String>,
    /// For `verify`: parameters that must equal others, a number or `NULL`, for `require` to hold.
    #[serde(default)]
    pub equal: Map<Name, Name>,
    /// C statements before the HIP call.
    pub first: Option<String>,
    /// C statements after it, which may read and change `shim_status`.
    pub then: Option<String>,

    /// The whole function, in C.
    pub body: Option<String>,
    pub strings: Option<Strings>,
    /// The CUDA and HIP functions that the C text calls.
    #[serde(default, deserialize_with = "list::one_or_many")]
    pub uses: Vec<String>,
    /// Files beside the rules, with C text that the function needs.
    #[serde(default, deserialize_with = "list::one_or_many")]
    pub support: Vec<Name>,
}

/// A `void *` parameter that holds an enumerator for some values of another parameter.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Payload {
    /// The parameter that says what the payload is.
    pub key: Name,
    /// The `void *` parameter.
    pub data: Name,
    /// The parameter with its size.
    pub size: Name,
    /// CUDA's enum type, by the key's enumerator.
    pub types: Map<Name, Name>,
}

/// A function that describes the enumerator in its first parameter. Given a second, it stores the
/// text there and returns a status.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Strings {
    /// An enumerator that is not listed is described by its name.
    #[serde(default)]
    pub of: Map<Name, String>,
    /// The text for a value that is no enumerator.
    #[serde(default)]
    pub otherwise: String,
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

/// Whether `point` is in the half-open range that a rule's `since` and `before` give.
pub fn within(since: Option<Point>, before: Option<Point>, point: Point) -> bool {
    since.is_none_or(|since| since <= point) && before.is_none_or(|before| point < before)
}

impl FunctionRule {
    /// The value in `equal`, unless that names a parameter.
    pub fn constant(text: &str) -> Option<i64> {
        if text == "NULL" { Some(0) } else { text.parse().ok() }
    }

    pub fn matches(&self, function: &str) -> bool {
        self.functions.matches(function) && !self.except.matches(function)
    }

    pub fn applies_to(&self, name: &str, function: &Function, is_overload: bool) -> bool {
        let is_its_form = self
            .with
            .as_ref()
            .map_or(self.overload == is_overload, |it| function.param(it).is_some());
        is_its_form && self.matches(name)
    }

    pub fn covers(&self, point: Point) -> bool {
        within(self.since, self.before, point)
    }

    /// Whether the rule only vouches for a call that stays a plain forward.
    pub fn only_converts(&self) -> bool {
        self.args.is_none()
            && self.replace.is_empty()
            && [&self.require, &self.first, &self.then, &self.body].iter().all(|c| c.is_none())
    }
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
