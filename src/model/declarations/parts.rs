//! The types that a type is built from.

use super::{Declarations, Name, Set, Ty, TypeDef};

/// The parser names a struct or union that is defined in a field after its place: `struct outer.field`.
pub fn is_nameless(name: &str) -> bool {
    name.contains('.')
}

impl Declarations {
    /// `roots` and all the named types that they are built from or point to, each after its parts.
    /// Stops at what is not `wanted`.
    pub fn in_dependency_order<'a>(
        &'a self,
        roots: impl IntoIterator<Item = impl AsRef<str>>,
        mut wanted: impl FnMut(&'a Name) -> bool,
    ) -> Vec<&'a Name> {
        let mut seen = Set::default();
        let mut enter = |name| seen.insert(name) && wanted(name);
        let mut order = Vec::new();
        for root in roots {
            self.visit(root.as_ref(), &mut enter, &mut order);
        }
        order
    }

    fn visit<'a>(
        &'a self,
        name: &str,
        enter: &mut dyn FnMut(&'a Name) -> bool,
        order: &mut Vec<&'a Name>,
    ) {
        let Some((name, decl)) = self.types.get_key_value(name).filter(|(name, _)| enter(name))
        else {
            return;
        };
        let parts: Vec<Ty<'_>> = match &decl.is {
            TypeDef::Alias(target) => vec![target.ty()],
            TypeDef::Record(record) => record.fields.iter().map(|field| field.ty.ty()).collect(),
            TypeDef::Enum(_) | TypeDef::Opaque => Vec::new(),
        };
        for part in parts.into_iter().flat_map(Ty::names) {
            self.visit(part, enter, order);
        }
        order.extend(Some(name).filter(|name| !is_nameless(name)));
    }
}
