//! All CUDA releases of a library as one API.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::model::release::Release;
use crate::model::rules::Library;
use crate::model::{
    Api, Declarations, Function, Map, Name, Param, Record, Shared, Type, TypeDef, Version,
};
use crate::shim::catalog::Catalog;

#[derive(Debug, Default)]
pub struct CudaApi {
    /// The version of the library in the presented release.
    pub version: Version,
    pub declarations: Declarations,
    /// For a symbol that only a variant declares, the variant's preprocessor condition.
    pub conditions: Map<Name, Name>,
}

/// What a struct does with the fields that only other releases give it.
#[derive(Clone, Copy, PartialEq)]
pub enum OtherFields {
    Omitted,
    /// Those that fit the room that it reserves. Its size and its own fields' offsets never change.
    InReserve,
}

/// The library in each release that has it: the presented one, then the newest first.
pub fn by_precedence<'a>(
    catalog: &'a Catalog,
    library: &'a Library,
) -> impl Iterator<Item = (&'a Release, &'a Shared<Api>)> {
    let releases = catalog.cuda.get(catalog.presented).into_iter().chain(catalog.cuda.iter().rev());
    releases.filter_map(|release| Some((release, release.apis.get(&library.name)?)))
}

impl CudaApi {
    /// Where releases conflict, the presented one wins, then the newest.
    pub fn union(catalog: &Catalog, library: &Library, other_fields: OtherFields) -> Self {
        let apis = by_precedence(catalog, library).map(|(_, api)| api);
        let apis = apis.unique_by(|api| std::ptr::from_ref(*api)).collect_vec();
        let mut union = Self {
            version: apis.first().map(|api| api.version).unwrap_or_default(),
            ..Self::default()
        };
        let mut taken = FxHashSet::default();
        for api in &apis {
            union.add(&api.declarations, None, &mut taken);
            if other_fields == OtherFields::InReserve {
                union.add_fields(&api.declarations);
            }
            for (name, declarations) in &api.variants {
                let condition = library.cuda.variants.get(name).map(|it| it.when.as_str());
                union.add(declarations, condition, &mut taken);
            }
        }
        let built_in = catalog.cuda.iter().filter(|release| release.is_built_in);
        union.settle_parameter_names(built_in.filter_map(|it| it.apis.get(&library.name)));
        union.lay_out_records_from(apis.first().map_or(0, |api| api.declarations.types.len()));
        union
    }

    /// Another release's record may hold one that has a different size in the presented release.
    fn lay_out_records_from(&mut self, first: usize) {
        let all = &mut self.declarations;
        for index in first..all.types.len() {
            if let TypeDef::Record(record) = &all.types[index].is
                && let Some(placed) = all.laid_out(record).filter(|placed| placed != record)
            {
                all.types[index].is = TypeDef::Record(placed);
            }
        }
    }

    fn add_fields(&mut self, other: &Declarations) {
        let all = &mut self.declarations;
        for (name, decl) in &other.types {
            if let TypeDef::Record(theirs) = &decl.is
                && let Some(TypeDef::Record(ours)) = all.type_def(name)
                && let Some(wider) = with_fields_of(all, ours, theirs)
            {
                all.types[name].is = TypeDef::Record(wider);
            }
        }
    }

    /// The functions, then their overloads, each with whether it is one.
    pub fn functions(&self) -> impl Iterator<Item = (&Name, &Shared<Function>, bool)> {
        let all = &self.declarations;
        let overloads = all.overloads.iter().map(|(name, function)| (name, function, true));
        all.functions.iter().map(|(name, function)| (name, function, false)).chain(overloads)
    }

    /// `taken` holds every name declared so far: one release's macro may be another's function.
    fn add<'a>(
        &mut self,
        new: &'a Declarations,
        condition: Option<&str>,
        taken: &mut FxHashSet<&'a Name>,
    ) {
        let all = &mut self.declarations;
        let mut is_new = |name: &Name| {
            let is_new = !taken.contains(name);
            if is_new && let Some(condition) = condition {
                self.conditions.insert(name.clone(), condition.into());
            }
            is_new
        };
        for (name, definition) in new.macros.iter().filter(|(name, _)| is_new(name)) {
            all.macros.insert(name.clone(), definition.clone());
        }
        let mut forms = Vec::new();
        for (name, function) in &new.functions {
            match all.functions.get_mut(name) {
                Some(known) if known == function => {}
                Some(known) if !known.has_same_types(function) => forms.push((name, function)),
                Some(known) if known.defaults.is_empty() && !function.defaults.is_empty() => {
                    known.defaults.clone_from(&function.defaults)
                }
                None if is_new(name) => drop(all.functions.insert(name.clone(), function.clone())),
                _ => {}
            }
        }
        for (name, decl) in &new.types {
            if all.types.get(name) == Some(decl) {
                continue;
            }
            let mut decl = decl.clone();
            if let TypeDef::Enum(enumerators) = &mut decl.is {
                enumerators.retain(|enumerator, _| !taken.contains(enumerator));
            }
            match (all.types.get_mut(name).map(|known| &mut known.is), &mut decl.is) {
                (Some(TypeDef::Enum(known)), TypeDef::Enum(more)) => known.append(more),
                // Its enumerators have moved to another enum, and C has no empty one.
                (None, TypeDef::Enum(left)) if left.is_empty() && is_new(name) => {
                    decl.is = TypeDef::Alias(Type::new("unsigned int"));
                    all.types.extend((!name.contains(' ')).then(|| (name.clone(), decl)));
                }
                (None, _) if is_new(name) => drop(all.types.insert(name.clone(), decl)),
                _ => {}
            }
        }
        for (name, function) in forms {
            add_form(all, name, function);
        }
        for (name, function) in &new.overloads {
            let is_same = |other: &Function| have_same_types(all, function, other);
            let overloads = all.overloads.iter().filter(|it| it.0 == *name).map(|it| &it.1);
            if !overloads.chain(all.functions.get(name)).any(|known| is_same(known)) {
                all.overloads.push((name.clone(), function.clone()));
            }
        }
        taken.extend(new.symbols());
    }

    /// Rules refer to parameters by name, so the names must not depend on the release presented.
    fn settle_parameter_names<'a>(
        &mut self,
        oldest_first: impl DoubleEndedIterator<Item = &'a Shared<Api>>,
    ) {
        let newest_first = oldest_first.rev().collect_vec();
        let all = &self.declarations;
        let models = all.functions.iter().map(|(name, function)| {
            let mut forms =
                newest_first.iter().filter_map(|it| it.declarations.functions.get(name));
            forms.find(|form| {
                *form == function
                    || form.params.len() == function.params.len()
                        && !is_another_form(all, function, &form.params)
            })
        });
        let models = models.collect_vec();
        for (function, model) in self.declarations.functions.values_mut().zip(models) {
            let Some(model) = model.filter(|model| *model != function) else { continue };
            for (param, model) in function.params.iter_mut().zip(&model.params) {
                param.name.clone_from(&model.name);
            }
        }
    }
}

/// C++ callers get the forms that a function has in other releases too, as overloads.
fn add_form(all: &mut Declarations, name: &Name, form: &Function) {
    let first = &all.functions[name];
    let others = || all.overloads.iter().filter(|it| it.0 == *name).map(|it| &it.1);
    let is_new = others().chain([first]).all(|known| is_another_form(all, known, &form.params));
    // A call that leaves out defaults must still suit this form alone.
    let mut lengths = form.params.len() - form.defaults.len()..form.params.len();
    let keeps_defaults = lengths.all(|length| is_another_form(all, first, &form.params[..length]));
    let defaults = if keeps_defaults { form.defaults.clone() } else { Vec::new() };
    if is_new {
        all.overloads.push((name.clone(), Function { defaults, ..form.clone() }.into()));
    } else if let Some(same) =
        all.overloads.iter_mut().find(|it| it.0 == *name && it.1.has_same_types(form))
    {
        same.1.defaults = defaults;
    }
}

fn have_same_types(all: &Declarations, a: &Function, b: &Function) -> bool {
    a.types().map(|ty| all.resolve(ty.ty())).eq(b.types().map(|ty| all.resolve(ty.ty())))
}

/// Whether the two are forms of one function that C++ can tell apart at every call. One that only
/// gained `const` or default arguments is not another form.
fn is_another_form(all: &Declarations, known: &Function, other: &[Param]) -> bool {
    let kind = |param: &Param| {
        (all.scalar(param.ty.ty()).is_some(), all.resolve(param.ty.ty()).pointee().is_some())
    };
    let required = known.params.len() - known.defaults.len();
    !(required..=known.params.len()).contains(&other.len())
        || !std::iter::zip(&known.params, other).all(|(a, b)| kind(a) == kind(b))
}

/// `record` with those fields of `other` that it lacks and has room for, if there are any.
fn with_fields_of(all: &Declarations, record: &Record, other: &Record) -> Option<Record> {
    // An anonymous member may hold, unseen here, the very fields that the other has by name.
    if record.fields.iter().chain(&other.fields).any(|field| field.name.is_empty()) {
        return None;
    }
    let is_new = |name| record.fields.iter().all(|known| known.name != name);
    let new =
        other.fields.iter().filter(|field| !field.is_padding() && is_new(field.name.as_str()));
    new.fold(None, |wider, field| all.with_field(wider.as_ref().unwrap_or(record), field).or(wider))
}
