//! Decides, by structure, whether and how a value of a CUDA type can reach a HIP type.

use dashmap::DashMap;
use rustc_hash::FxBuildHasher;

use super::synonyms::Synonyms;
use super::{EnumPair, Pass};
use crate::model::rules::{Libraries, Library, Rules};
use crate::model::{Api, Declarations, Name, Record, Scalar, Shape, Ty, Type, TypeDef, untagged};

/// Deeper than any real type; stops at a struct that points to itself.
const MAX_DEPTH: usize = 12;

/// A way to pass a value, and what a rule must vouch for before it is safe.
#[derive(Clone, Debug)]
pub struct Fit {
    pub pass: Pass,
    pub drops_const: bool,
}

impl From<Pass> for Fit {
    fn from(pass: Pass) -> Self {
        Self { pass, drops_const: false }
    }
}

/// Compares the types of CUDA with those of one HIP snapshot.
pub struct TypeMatcher<'a> {
    libraries: &'a Libraries,
    library: &'a Library,
    pub(super) cuda: &'a Declarations,
    pub api: &'a Api,
    pub(super) hip: &'a Declarations,
    cuda_names: &'a Synonyms<'a>,
    hip_names: Synonyms<'a>,
    /// Thousands of parameters share a few hundred pairs of types.
    fits: DashMap<(&'a str, &'a str), Option<Fit>, FxBuildHasher>,
}

impl<'a> TypeMatcher<'a> {
    pub fn new(
        libraries: &'a Libraries,
        library: &'a Library,
        cuda_names: &'a Synonyms<'a>,
        api: &'a Api,
    ) -> Self {
        let hip = &api.declarations;
        let (cuda, hip_names) = (cuda_names.all, Synonyms::new(hip));
        Self { libraries, library, cuda, api, hip, cuda_names, hip_names, fits: DashMap::default() }
    }

    pub fn fit(&self, cuda: Ty<'a>, hip: Ty<'a>) -> Option<Fit> {
        let key = (cuda.as_str(), hip.as_str());
        if let Some(known) = self.fits.get(&key) {
            return known.clone();
        }
        let fit = self.compare(cuda, hip);
        self.fits.insert(key, fit.clone());
        fit
    }

    pub(super) fn rules(&self) -> impl Iterator<Item = &'a Rules> {
        self.libraries.chain(self.library).map(|library| &library.rules)
    }

    fn compare(&self, cuda: Ty<'_>, hip: Ty<'_>) -> Option<Fit> {
        if self.cuda.enumerators(cuda).is_some() {
            return Some(Pass::Enum(self.enum_pair(cuda, hip)?).into());
        }
        if let (Some(from), Some(to)) = (self.cuda.scalar(cuda), self.hip.scalar(hip)) {
            let narrow =
                (from.is_integer() && to.is_integer()).then(|| Pass::Narrow(hip.decayed()));
            return if from.fits_in(to) { Some(Pass::Same) } else { narrow }.map(Fit::from);
        }
        if self.is_handle(cuda) {
            let cast = || self.cast(cuda, self.plain_handle(cuda, hip).unwrap_or(hip)).into();
            return self.have_same_layout(cuda, hip, 0).then(cast);
        }
        match (self.cuda.resolve(cuda).pointee(), self.hip.resolve(hip).pointee()) {
            (Some(from), Some(to)) if self.have_same_layout(from, to, 0) => {
                Some(Fit { pass: self.cast(cuda, hip), drops_const: self.drops_const(from, to) })
            }
            // One converted value cannot stand for an input or an array, whose length is unknown.
            (Some(from), Some(to)) if matches!(cuda.shape(), Shape::Pointer(_)) => self
                .struct_pass(from, to, true)
                .or_else(|| self.out_parameter(from, to))
                .map(Fit::from),
            (None, _) if self.have_same_layout(cuda, hip, 0) => {
                Some(Pass::Bits(hip.decayed()).into())
            }
            (None, None) => self.struct_pass(cuda, hip, false).map(Fit::from),
            _ => None,
        }
    }

    fn out_parameter(&self, cuda: Ty<'_>, hip: Ty<'_>) -> Option<Pass> {
        if self.cuda.is_const(cuda) || self.hip.is_const(hip) {
            None
        } else if self.cuda.enumerators(cuda).is_some() {
            self.enum_pair(cuda, hip).map(Pass::EnumOut)
        } else {
            (self.cuda.scalar(cuda)?.is_integer() && self.hip.scalar(hip)?.is_integer())
                .then(|| Pass::IntegerOut { cuda: cuda.to_type(), hip: hip.to_type() })
        }
    }

    pub(super) fn enum_pair(&self, cuda: Ty<'_>, hip: Ty<'_>) -> Option<EnumPair> {
        self.hip.enumerators(hip)?;
        // The caller may have chosen a variant in which the name means another enum.
        let is_redefined = |name| self.api.variants.values().any(|it| it.types.contains_key(name));
        if is_redefined(hip.name()?) || !self.are_twins(cuda, hip) {
            return None;
        }
        Some(EnumPair { cuda: self.cuda_names.usual(cuda)?.into(), hip: hip.name()?.into() })
    }

    /// The twin of a CUDA enum that no parameter pairs with a HIP type.
    pub fn twin_enum(&self, cuda: &str) -> Option<EnumPair> {
        let mut twins = self.libraries.twin_names(self.library, cuda);
        twins.find_map(|twin| self.enum_pair(Ty::new(cuda), Ty::new(&twin)))
    }

    /// Whether `ty` points to a struct that the headers do not define.
    fn is_handle(&self, ty: Ty<'_>) -> bool {
        let pointee = self.cuda.resolve(ty).pointee();
        pointee.is_some_and(|to| self.cuda.definition(to) == Some(&TypeDef::Opaque))
            || self.library.rules.points_to_opaque(self.cuda, ty)
    }

    /// HIP's name for a handle without `const`, which releases had before they had one with.
    fn plain_handle(&self, cuda: Ty<'_>, hip: Ty<'_>) -> Option<Ty<'a>> {
        let twins =
            self.cuda_names.of(cuda).flat_map(|it| self.libraries.twin_names(self.library, it));
        twins
            .filter_map(|twin| Some(Ty::new(self.hip.types.get_key_value(twin.as_str())?.0)))
            .find(|&twin| is_assignable(self.hip.resolve(twin), self.hip.resolve(hip)))
    }

    /// Whether some name of the CUDA type maps to some name of the HIP type.
    pub(super) fn are_twins(&self, cuda: Ty<'_>, hip: Ty<'_>) -> bool {
        let hip_names: Vec<&str> = if self.hip.definition(hip).is_some() {
            self.hip_names.of(hip).collect()
        } else {
            // Not its synonyms: every handle of HIP may be a `void *`.
            self.hip.aliases(hip).filter_map(Ty::name).collect()
        };
        // A macro may give a type the name that callers know it by.
        let is_hip_name = |name: &str| {
            let target = self.hip.alias_target(name).map(Name::as_str);
            hip_names.iter().any(|hip| untagged(hip) == name || Some(*hip) == target)
        };
        self.cuda_names.of(cuda).map(untagged).any(|name| {
            is_hip_name(name)
                || self.libraries.twin_names(self.library, name).any(|it| is_hip_name(&it))
        })
    }

    fn have_same_bits_by_rule(&self, cuda: Ty<'_>, hip: Ty<'_>) -> bool {
        let has_name = |all: &Declarations, ty, name: &Name| {
            all.aliases(ty).filter_map(Ty::name).any(|alias| untagged(alias) == name)
        };
        let mut rules = self.rules().flat_map(|it| &it.types);
        // HIP may spell out the pointer that the rule's name stands for.
        let is_spelled_out =
            |name| is_assignable(self.hip.resolve(Ty::new(name)), self.hip.resolve(hip));
        rules.any(|rule| {
            has_name(self.cuda, cuda, &rule.cuda)
                && (has_name(self.hip, hip, &rule.hip) || is_spelled_out(&rule.hip))
        })
    }

    /// Whether HIP can read memory of the CUDA type as its own type, with no conversion.
    pub(super) fn have_same_layout(&self, cuda: Ty<'_>, hip: Ty<'_>, depth: usize) -> bool {
        if depth > MAX_DEPTH {
            return false;
        }
        if self.have_same_bits_by_rule(cuda, hip) {
            return self.cuda.size_of(cuda) == self.hip.size_of(hip);
        }
        if self.is_handle(cuda) {
            let pointees = self.cuda.resolve(cuda).pointee().zip(self.hip.resolve(hip).pointee());
            return pointees
                .is_some_and(|(a, b)| self.are_twins(cuda, hip) || self.are_twins(a, b));
        }
        let same = |cuda, hip| self.have_same_layout(cuda, hip, depth + 1);
        match (self.cuda.resolve(cuda).shape(), self.hip.resolve(hip).shape()) {
            (Shape::Pointer(a), Shape::Pointer(b)) => same(a, b),
            (Shape::Array { of: a, length }, Shape::Array { of: b, length: other }) => {
                length == other && same(a, b)
            }
            (
                Shape::Function { returns: a, params },
                Shape::Function { returns: b, params: other },
            ) => {
                Ty::list(params).count() == Ty::list(other).count()
                    && std::iter::zip(Ty::list(params), Ty::list(other))
                        .chain([(a, b)])
                        .all(|(a, b)| same(a, b))
            }
            (Shape::Named(a), Shape::Named(b)) => {
                match (self.cuda.type_def(a), self.hip.type_def(b)) {
                    // Where both vendors define one tag, the shim leaves it to HIP.
                    (Some(TypeDef::Record(_)), Some(TypeDef::Record(_)))
                        if a == b && a.contains(' ') =>
                    {
                        true
                    }
                    (Some(TypeDef::Record(a)), Some(TypeDef::Record(b))) => {
                        self.have_same_fields(a, b, depth + 1)
                    }
                    (None, None) => {
                        a == b || Scalar::named(a).is_some_and(|a| Some(a) == Scalar::named(b))
                    }
                    _ => false,
                }
            }
            _ => false,
        }
    }

    fn have_same_fields(&self, cuda: &Record, hip: &Record, depth: usize) -> bool {
        (cuda.size, cuda.fields.len()) == (hip.size, hip.fields.len())
            && cuda.align >= hip.align
            && std::iter::zip(&cuda.fields, &hip.fields).all(|(a, b)| {
                a.name.eq_ignore_ascii_case(&b.name)
                    && (a.bit_offset, a.bit_width) == (b.bit_offset, b.bit_width)
                    && self.have_same_layout(a.ty.ty(), b.ty.ty(), depth)
            })
    }

    /// Whether HIP may write, through a pointer to `hip`, to something that CUDA only reads.
    fn drops_const(&self, cuda: Ty<'_>, hip: Ty<'_>) -> bool {
        let deeper = || match (self.cuda.resolve(cuda).pointee(), self.hip.resolve(hip).pointee()) {
            (Some(from), Some(to)) => !self.is_handle(cuda) && self.drops_const(from, to),
            _ => false,
        };
        (self.cuda.is_const(cuda) && !self.hip.is_const(hip)) || deeper()
    }

    fn cast(&self, cuda: Ty<'_>, hip: Ty<'_>) -> Pass {
        let is_standard = |name: &&str| self.cuda.type_def(name).is_none();
        let is_implicit = cuda.names().iter().all(is_standard) && is_assignable(cuda, hip);
        if is_implicit { Pass::Same } else { Pass::Cast(hip.decayed()) }
    }

    /// Whether an argument cast to `cast`, a type of another release, suits this one's `param`.
    pub fn accepts(&self, cast: &Type, param: Ty<'_>) -> bool {
        let is_known = |name: &&str| {
            self.hip.types.contains_key(*name) || *name == "void" || Scalar::named(name).is_some()
        };
        cast.ty().names().iter().all(is_known)
            && is_assignable(self.hip.resolve(cast.ty()), self.hip.resolve(param))
    }
}

/// Whether both C and C++ convert the one pointer to the other without a cast.
fn is_assignable(from: Ty<'_>, to: Ty<'_>) -> bool {
    from.pointee()
        .zip(to.pointee())
        .is_some_and(|(from, to)| from == to || from.to_type().constant().ty() == to)
}
