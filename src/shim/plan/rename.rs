//! What each CUDA name becomes in source that is ported to one ROCm release.

use std::collections::BTreeMap;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use smol_str::format_smolstr;

use super::twins::Twins;
use super::{Binding, Call, FunctionPlan, LibraryPlan, Pass, Plan};
use crate::model::release::Release;
use crate::model::rules::{Concern, PortRule, Role};
use crate::model::{Declarations, Function, MacroValue, Name, Type, untagged};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rename {
    /// `None` if the name stays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub to: Option<Name>,
    #[serde(skip_serializing_if = "is_plain")]
    pub role: Role,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub says: Option<(Concern, String)>,
    /// CUDA's name is a tag and HIP's only a typedef, so `struct` or `enum` before it must go.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub drops_keyword: bool,
    /// CUDA's and HIP's, if both names stand for integers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub numbers: Option<(i64, i64)>,
    /// What else holds for a name whose own diagnostic is only about `half2`'s members.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub besides: Option<Box<Rename>>,
}

fn is_plain(role: &Role) -> bool {
    *role == Role::Name
}

impl Rename {
    fn to(name: Name, role: Role) -> Self {
        Self { to: Some(name), role, ..Self::default() }
    }

    pub fn stays(concern: Concern, message: String) -> Self {
        Self { says: Some((concern, message)), ..Self::default() }
    }
}

/// By name; by `<header>`; and by `function/N` for the form that has N parameters.
pub type Renames = BTreeMap<Name, Rename>;

/// `listed` are those of the headers and of device code.
pub fn renames(plan: &Plan<'_>, release: &Release, rules: &[PortRule], listed: Renames) -> Renames {
    let rules = rules.iter().filter(|rule| rule.applies_to(release.version)).collect_vec();
    let renamer = |own| {
        let twins = Twins::new(&plan.catalog.libraries, own, release);
        Renamer { own, release, rules: &rules, twins }
    };
    let renamers: Vec<_> = plan.libraries.par_iter().map(renamer).collect();
    let mut all = Renames::new();
    for rule in rules.iter().rev().filter(|rule| !rule.callee) {
        all.extend(
            rule.plain_names().map(|name| (name.into(), by_rule(rule, rule.new_name(name)))),
        );
    }
    all.extend(listed);
    // A function's rename depends on those of its types, and a macro's on what it stands for.
    for step in [Renamer::types, Renamer::functions, Renamer::macros] {
        let found: Vec<_> = renamers.par_iter().flat_map_iter(|it| step(it, &all)).collect();
        for (name, rename) in found.into_iter().filter(is_surely_cudas) {
            all.entry(name).or_insert(rename);
        }
    }
    all.retain(|name, rename| rename.to.as_ref() != Some(name) && *rename != Rename::default());
    let cudas = numbers(plan.libraries.iter().map(|own| &own.surface.cuda.declarations));
    let hips = numbers(release.apis.values().map(|api| &api.declarations));
    for (name, rename) in &mut all {
        let hips = rename.to.as_ref().and_then(|to| hips.get(to));
        rename.numbers = cudas.get(name).copied().zip(hips.copied());
    }
    all
}

/// Of enumerators, and of the macros that stand for an integer or an enumerator.
fn numbers<'a>(all: impl Iterator<Item = &'a Declarations>) -> FxHashMap<&'a Name, i64> {
    let mut numbers = FxHashMap::default();
    for declarations in all {
        let enumerators = declarations.enums().flat_map(|(_, enumerators)| enumerators);
        numbers.extend(enumerators.map(|(name, number)| (name, *number)));
        for (name, definition) in &declarations.macros {
            let number = match &definition.is {
                MacroValue::Integer(number) => Some(*number),
                MacroValue::Alias(target) => numbers.get(target).copied(),
                MacroValue::Empty => None,
            };
            numbers.extend(number.map(|number| (name, number)));
        }
    }
    numbers
}

fn by_rule(rule: &PortRule, to: Option<Name>) -> Rename {
    let says = rule.kind.map(|kind| (kind, rule.reason.clone()));
    Rename { to, role: rule.role, says, ..Rename::default() }
}

/// With neither a twin nor CUDA's prefix, a name such as `MAJOR_VERSION` is as likely the project's.
fn is_surely_cudas((name, rename): &(Name, Rename)) -> bool {
    rename.to.is_some() || crate::model::rules::has_cuda_prefix(name.trim_start_matches('<'))
}

struct Renamer<'a> {
    own: &'a LibraryPlan<'a>,
    release: &'a Release,
    rules: &'a [&'a PortRule],
    twins: Twins<'a>,
}

impl Renamer<'_> {
    /// With their enumerators.
    fn types(&self, _: &Renames) -> Vec<(Name, Rename)> {
        let (library, mut found) = (self.own.library, Vec::new());
        let types = self.own.surface.cuda.declarations.types.iter();
        // The type of a field that has no name of its own goes by `struct.field`.
        for (name, _) in types.filter(|(name, it)| library.writes(&it.file) && !name.contains('.'))
        {
            let role = self.twins.role_of(name);
            let twin = self.twins.of_type(name).map(|twin| Rename::to(twin, role));
            let rename = self.symbol(untagged(name), twin);
            let says = rename.says.or_else(|| (role == Role::Enum).then(renumbered));
            let is_tag = name.contains(' ');
            let drops_keyword =
                is_tag && rename.to.as_ref().is_some_and(|it| !self.twins.is_tag(it));
            found.push((untagged(name).into(), Rename { role, says, drops_keyword, ..rename }));
            for (enumerator, twin) in self.twins.of_enumerators(name) {
                let twin = twin.map(|(to, hint)| Rename {
                    says: hint.map(|reason| (Concern::Note, format!("It becomes {to}. {reason}"))),
                    ..Rename::to(to, Role::Name)
                });
                found.push((enumerator.clone(), self.symbol(enumerator, twin)));
            }
        }
        found
    }

    fn functions(&self, known: &Renames) -> Vec<(Name, Rename)> {
        let forms = self.own.functions.iter().filter(|it| !it.is_private);
        let functions = forms.into_group_map_by(|it| &it.export.name).into_iter();
        functions.flat_map(|(name, forms)| self.function(name, &forms, known)).collect()
    }

    fn macros(&self, known: &Renames) -> Vec<(Name, Rename)> {
        let cuda = &self.own.surface.cuda.declarations;
        let rename = |name: &Name| {
            let target = cuda.alias_target(name);
            let namesake = match target {
                Some(target) if cuda.functions.contains_key(target) => None,
                _ => self.twins.of_constant(name).map(|it| Rename::to(it, Role::Name)),
            };
            self.symbol(name, namesake.or_else(|| known.get(target?).cloned()))
        };
        let macros = cuda.macros.iter().filter(|(_, it)| self.own.library.writes(&it.file));
        macros.map(|(name, _)| (name.clone(), rename(name))).collect()
    }

    fn no_twin(&self) -> Rename {
        let (title, release) = (&self.own.library.hip.title, &self.release.name);
        Rename::stays(Concern::NoTwin, format!("No twin in {title} ({release}). Replace it."))
    }

    /// A rule that only has something to say overrides the twin. One that names another yields to it.
    fn symbol(&self, name: &str, twin: Option<Rename>) -> Rename {
        let rules = self.rules.iter().filter(|rule| !rule.callee && rule.names.matches(name));
        let ruled = rules.map(|rule| by_rule(rule, rule.new_name(name))).find(|rename| {
            rename.to.as_ref().is_none_or(|to| twin.is_none() && self.twins.declares(to))
        });
        ruled.or(twin).unwrap_or_else(|| self.no_twin())
    }

    fn function(
        &self,
        name: &Name,
        forms: &[&FunctionPlan],
        known: &Renames,
    ) -> Vec<(Name, Rename)> {
        let mut by_length = BTreeMap::<usize, Rename>::new();
        for form in forms {
            let (new, length) = (self.form(form, known), form.export.signature.params.len());
            let rename = match by_length.remove(&length) {
                Some(old) if old.to.is_some() != new.to.is_some() => {
                    let note =
                        "HIP lacks one of its forms. The compiler will refuse a call of that.";
                    let renamed = if old.to.is_some() { old } else { new };
                    let notes = renamed
                        .says
                        .iter()
                        .map(|it| it.1.as_str())
                        .filter(|it| !it.ends_with(note));
                    Rename { says: Some((Concern::Note, notes.chain([note]).join(" "))), ..renamed }
                }
                old => old.unwrap_or(new),
            };
            by_length.insert(length, rename);
        }
        if let Ok(rename) = by_length.values().all_equal_value() {
            return vec![(name.clone(), rename.clone())];
        }
        let message = "Its forms have different twins, so it is renamed only where it is called.";
        let unknown =
            Rename { role: Role::Forms, ..Rename::stays(Concern::Signature, message.into()) };
        let forms =
            by_length.into_iter().map(|(count, it)| (format_smolstr!("{name}/{count}"), it));
        forms.chain([(name.clone(), unknown)]).collect()
    }

    fn form(&self, function: &FunctionPlan, known: &Renames) -> Rename {
        let name = &function.export.name;
        let stays = |concern, reason: &str| {
            let reason = reason.trim_end_matches('.');
            let advice = format!("Rewrite the call; see `hipshim explain {name}`");
            Rename::stays(concern, format!("{reason}. {advice}."))
        };
        let binding = self.own.binding_on(function, self.release);
        let vouching = self.rules.iter().find(|rule| rule.callee && rule.names.matches(name));
        let call = match (binding, binding.adapter()) {
            (Binding::Unsupported(it), _) if it.is_missing => return self.no_twin(),
            (Binding::Unsupported(it), _) => {
                let cause = &it.reason.cause();
                return stays(
                    it.twin.as_ref().map_or(Concern::NoTwin, |_| Concern::Signature),
                    cause,
                );
            }
            (Binding::Call(call), None) => call,
            (Binding::Call(call), _) if vouching.is_some() && passes_all(function, call) => call,
            _ => return stays(Concern::Adapter, &binding.describe()),
        };
        if let Some(what) = self.mismatch(&function.export.signature, call, known) {
            return stays(
                Concern::Signature,
                &format!("{} has another type for {what}", call.callee),
            );
        }
        let ruled =
            vouching.filter(|_| call.adapter.is_some()).and_then(|it| by_rule(it, None).says);
        let notes = self.own.library.rules.notes_on(name).join(" ");
        let says = ruled.or((!notes.is_empty()).then_some((Concern::Note, notes)));
        Rename { says, ..Rename::to(self.twins.usual_name(&call.callee), Role::Name) }
    }

    /// What the shim converts in this call, and no rename of the caller's types would.
    fn mismatch(&self, cuda: &Function, call: &Call, known: &Renames) -> Option<String> {
        let hip = self.twins.function(&call.callee)?;
        let new_name = |name: &str| known.get(name)?.to.as_ref();
        let becomes = |from: &Type, to: &Type| self.twins.becomes(from.ty(), to.ty(), &new_name);
        let differs = itertools::izip!(&call.args, &cuda.params, &hip.params).find(
            |(arg, from, to)| match arg.pass {
                Pass::Same => false,
                Pass::Narrow(_) | Pass::IntegerOut { .. } => true,
                _ => !becomes(&from.ty, &to.ty),
            },
        );
        let result = (!becomes(&cuda.returns, &hip.returns)).then(|| "its result".into());
        differs.map(|(arg, ..)| format!("`{}`", arg.name)).or(result)
    }
}

fn renumbered() -> (Concern, String) {
    let message = "HIP numbers this enum otherwise, so a number cast to it changes its meaning.";
    (Concern::EnumCast, format!("{message} Convert by name."))
}

/// Whether HIP gets CUDA's parameters, in order.
fn passes_all(function: &FunctionPlan, call: &Call) -> bool {
    let params = function.export.signature.params.iter().map(|param| &param.name);
    call.args.iter().map(|arg| &arg.name).eq(params)
}
