//! CUDA's typedefs, enums and structs.

use askama::Template;

use super::scope::Scope;
use crate::model::{Declarations, Name, Set, Ty, TypeDef};

#[derive(Template)]
#[template(path = "shim/type.h")]
pub struct TypeView<'a> {
    pub scope: &'a Scope<'a>,
    pub name: &'a Name,
    pub definition: &'a TypeDef,
}

impl TypeView<'_> {
    fn is_tag(&self) -> bool {
        self.name.contains(' ')
    }

    /// The HIP type that this one is declared to be.
    fn hip_alias(&self) -> Option<&Name> {
        let mut rules = self.scope.own.library.rules.types.iter();
        rules.find(|rule| rule.alias && rule.cuda == *self.name).map(|rule| &rule.hip)
    }

    fn condition(&self) -> Option<String> {
        match self.scope.own.declared_by_hip.get(self.name) {
            Some(by_hip) => self.scope.axis.condition(&by_hip.not()),
            None => self.scope.own.cuda.conditions.get(self.name).map(Name::to_string),
        }
    }
}

/// `roots` and all that they are built from, each after its parts.
pub fn in_dependency_order<'a>(
    all: &'a Declarations,
    roots: impl Iterator<Item = &'a str>,
) -> Vec<&'a Name> {
    fn visit<'a>(
        all: &'a Declarations,
        name: &str,
        seen: &mut Set<&'a Name>,
        order: &mut Vec<&'a Name>,
    ) {
        let Some((name, decl)) = all.types.get_key_value(name).filter(|it| seen.insert(it.0))
        else {
            return;
        };
        let parts: Vec<Ty<'_>> = match &decl.is {
            TypeDef::Alias(target) => vec![target.ty()],
            TypeDef::Record(record) => record.fields.iter().map(|field| field.ty.ty()).collect(),
            TypeDef::Enum(_) | TypeDef::Opaque => Vec::new(),
        };
        for part in parts.into_iter().flat_map(Ty::names) {
            visit(all, part, seen, order);
        }
        order.push(name);
    }
    let (mut seen, mut order) = (Set::default(), Vec::new());
    roots.for_each(|root| visit(all, root, &mut seen, &mut order));
    order
}
