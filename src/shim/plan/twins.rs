//! Finds the twins of one library's types and constants in one ROCm release.

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::LibraryPlan;
use super::converter::candidates;
use super::synonyms::Synonyms;
use crate::model::release::Release;
use crate::model::rules::{Libraries, Library, Role};
use crate::model::{Declarations, Enumerators, Function, Name, Shape, Ty, untagged};

/// An enumerator's twin, and where that is only the default algorithm, why.
pub type Paired<'a> = Option<(Name, Option<&'a str>)>;

pub struct Twins<'a> {
    libraries: &'a Libraries,
    library: &'a Library,
    cuda: &'a Declarations,
    synonyms: Synonyms<'a>,
    hip: Option<&'a Declarations>,
    /// All that HIP declares, tags without their keyword.
    declared: FxHashSet<&'a str>,
}

impl<'a> Twins<'a> {
    pub fn new(libraries: &'a Libraries, own: &'a LibraryPlan<'a>, release: &'a Release) -> Self {
        let (library, cuda) = (own.library, &own.surface.cuda.declarations);
        let hip = release.apis.get(&library.name).map(|api| &api.declarations);
        let declared = hip.into_iter().flat_map(Declarations::symbols).map(|it| untagged(it));
        let (synonyms, declared) = (Synonyms::new(cuda), declared.collect());
        Self { libraries, library, cuda, synonyms, hip, declared }
    }

    pub fn declares(&self, hip_name: &str) -> bool {
        self.declared.contains(hip_name)
    }

    /// `hipGetDeviceProperties`, not the versioned name that it is a macro for.
    pub fn usual_name(&self, function: &Name) -> Name {
        let alias = self.hip.and_then(|hip| {
            hip.macros.keys().find(|name| hip.alias_target(name) == Some(function))
        });
        alias.unwrap_or(function).clone()
    }

    pub fn of_constant(&self, name: &str) -> Option<Name> {
        let names = self.libraries.twin_names(self.library, name).chain([name.to_owned()]);
        names.map(Name::from).find(|twin| self.declares(twin))
    }

    pub fn of_type(&self, name: &str) -> Option<Name> {
        let is_defined = self.cuda.definition(Ty::new(name)).is_some();
        let synonyms = self.synonyms.of(Ty::new(name)).filter(|_| is_defined);
        let rules = &self.library.rules;
        let by_rule = rules.types.iter().find(|rule| rule.cuda == name).map(|it| it.hip.clone());
        let mut names = [name].into_iter().chain(synonyms).map(untagged);
        by_rule.or_else(|| names.find_map(|name| self.of_constant(name)))
    }

    pub fn is_tag(&self, hip_name: &str) -> bool {
        self.hip_type(hip_name).is_some_and(|ty| ty.as_str().contains(' '))
    }

    fn hip_type(&self, name: &str) -> Option<Ty<'a>> {
        let hip = self.hip?;
        let name = hip.alias_target(name).map_or(name, Name::as_str);
        let mut spellings =
            ["struct ", "enum ", "union ", ""].iter().map(|tag| [tag, name].concat());
        spellings.find_map(|it| Some(Ty::new(hip.types.get_key_value(&*it)?.0)))
    }

    fn hip_enum(&self, name: &str) -> Option<&'a Enumerators> {
        self.hip?.enumerators(self.hip_type(name)?)
    }

    pub fn function(&self, hip_name: &str) -> Option<&'a Function> {
        Some(self.hip?.functions.get(hip_name)?)
    }

    /// Whether a value of the CUDA type suits the HIP type, once the types in the source have
    /// their `new_name`.
    pub fn becomes<'n>(
        &self,
        cuda: Ty<'_>,
        hip: Ty<'_>,
        new_name: &impl Fn(&str) -> Option<&'n Name>,
    ) -> bool {
        let Some(all) = self.hip else { return false };
        let pointees = cuda.pointee().zip(all.resolve(hip).pointee());
        let loses_const = |(from, to): (Ty<'_>, Ty<'_>)| from.is_const() && !all.is_const(to);
        // Nor does `T **` convert to `const T **`.
        let gains_inner_const = |(from, to): (Ty<'_>, Ty<'_>)| {
            let inner = from.pointee().zip(to.pointee());
            !to.is_const() && inner.is_some_and(|(from, to)| !from.is_const() && to.is_const())
        };
        if pointees.is_some_and(|it| loses_const(it) || gains_inner_const(it)) {
            return false;
        }
        let mut names = self.cuda.aliases(cuda).filter_map(Ty::name).map(untagged);
        if let Some(new) = names.find_map(|it| self.hip_type(new_name(it).map_or(it, Name::as_str)))
        {
            return are_alike(all, new, hip);
        }
        let (cuda, hip) = (self.cuda.resolve(cuda), all.resolve(hip));
        match (cuda.pointee().zip(hip.pointee()), cuda.shape(), hip.shape()) {
            (Some((_, to)), ..) if to.name() == Some("void") => true,
            (Some((from, to)), ..) => self.becomes(from, to, new_name),
            (_, Shape::Function { params: from, .. }, Shape::Function { params: to, .. }) => {
                std::iter::zip(Ty::list(from), Ty::list(to))
                    .all(|it| self.becomes(it.0, it.1, new_name))
            }
            _ => cuda.name() == hip.name(),
        }
    }

    /// Each enumerator that the type `name` defines.
    pub fn of_enumerators(&self, name: &str) -> Vec<(&'a Name, Paired<'a>)> {
        let defined = self.cuda.enums().find(|it| it.0 == name).map(|it| it.1);
        let pair = |all: &'a Enumerators, (name, value): (&'a Name, &i64)| {
            let statuses = self.library.statuses_from_hip().filter(|it| it.1 == name);
            let own = self.of_constant(name).into_iter().chain(statuses.map(|it| it.0.clone()));
            let others = candidates(self.libraries, self.library, all, *value)
                .filter_map(|(name, hint)| Some((self.of_constant(name)?, hint)));
            (name, own.map(|it| (it, None)).chain(others).find(|it| self.declares(&it.0)))
        };
        defined.iter().flat_map(|all| all.iter().map(|it| pair(all, it))).collect_vec()
    }

    /// [`Role::Enum`] for an enum in which some twin has another number. Statuses are left out:
    /// programs cast them from HIP's own calls.
    pub fn role_of(&self, name: &str) -> Role {
        let is_renumbered = || {
            let (ours, theirs) =
                (self.cuda.enumerators(Ty::new(name))?, self.hip_enum(&self.of_type(name)?)?);
            let moved = |(name, value): (&Name, &i64)| {
                self.of_constant(name).and_then(|it| theirs.get(&it)).is_some_and(|it| it != value)
            };
            Some(!self.library.is_status(self.cuda, Ty::new(name)) && ours.iter().any(moved))
        };
        if is_renumbered() == Some(true) { Role::Enum } else { Role::Type }
    }
}

fn are_alike(all: &Declarations, a: Ty<'_>, b: Ty<'_>) -> bool {
    let (a, b) = (all.resolve(a), all.resolve(b));
    match a.pointee().zip(b.pointee()) {
        Some((a, b)) => b.name() == Some("void") || are_alike(all, a, b),
        None => a.name() == b.name(),
    }
}
