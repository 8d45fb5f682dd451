//! Every name of an enum, or of a handle with and without `const`.

use rustc_hash::FxHashMap;

use crate::model::{Declarations, Shape, Ty};

/// Whether a type is a pointer, and the name of what it is or points to.
type Identity<'a> = (bool, Option<&'a str>);

pub struct Synonyms<'a> {
    pub all: &'a Declarations,
    names: FxHashMap<Identity<'a>, Vec<&'a str>>,
}

fn identity<'a>(all: &'a Declarations, ty: Ty<'a>) -> Identity<'a> {
    let ty = all.resolve(ty);
    match ty.shape() {
        Shape::Pointer(to) => (true, all.resolve(to).name()),
        _ => (false, ty.name()),
    }
}

impl<'a> Synonyms<'a> {
    pub fn new(all: &'a Declarations) -> Self {
        let mut names = FxHashMap::<_, Vec<_>>::default();
        for name in all.types.keys() {
            names.entry(identity(all, Ty::new(name))).or_default().push(name.as_str());
        }
        Self { all, names }
    }

    pub fn of<'s>(&'s self, ty: Ty<'s>) -> impl Iterator<Item = &'s str> {
        let names: &FxHashMap<Identity<'s>, Vec<&'s str>> = &self.names;
        names.get(&identity(self.all, ty)).into_iter().flatten().copied()
    }

    /// One name for an enum however a parameter spells it: its first typedef, else its tag.
    pub fn usual<'s>(&'s self, ty: Ty<'s>) -> Option<&'s str> {
        self.of(ty).min_by_key(|name| name.contains(' '))
    }
}
