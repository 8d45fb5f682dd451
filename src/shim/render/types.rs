//! CUDA's macros, typedefs, enums and structs.

use askama::Template;

use super::label;
use super::scope::Scope;
use crate::model::{Declarations, Field, MacroValue, Name, Record, TypeDef, is_nameless};

#[derive(Template)]
#[template(path = "shim/macro.h")]
pub struct MacroView<'a> {
    pub name: &'a Name,
    pub value: &'a MacroValue,
}

#[derive(Template)]
#[template(path = "shim/type.h")]
pub struct TypeView<'a> {
    scope: &'a Scope<'a>,
    pub name: &'a Name,
    definition: &'a TypeDef,
    /// Another output in the same program may declare it too.
    is_shared: bool,
}

#[derive(Template)]
#[template(path = "shim/fields.h")]
pub struct Fields<'a> {
    all: &'a Declarations,
    record: &'a Record,
}

impl<'a> Fields<'a> {
    pub fn new(all: &'a Declarations, record: &'a Record) -> Self {
        Self { all, record }
    }

    /// The struct or union that is defined where `field` is declared.
    fn nameless(&self, field: &Field) -> Option<&'a Record> {
        match self.all.type_def(field.ty.ty().name().filter(|name| is_nameless(name))?)? {
            TypeDef::Record(record) => Some(record),
            _ => None,
        }
    }
}

impl<'a> TypeView<'a> {
    pub fn new(scope: &'a Scope<'a>, name: &'a Name) -> Self {
        let is_shared = scope.surface.output.is_some();
        Self { scope, name, definition: &scope.cuda().types[name].is, is_shared }
    }

    /// The HIP type that this one is declared to be.
    fn hip_alias(&self) -> Option<&Name> {
        let scope = self.scope;
        if scope.surface.keeps_hip_statuses() && scope.is_status_name(self.name) {
            return scope.status_converter().map(|converter| &converter.pair.hip);
        }
        let mut rules = scope.libraries.chain(scope.own.library).flat_map(|it| &it.rules.types);
        rules
            .find(|rule| rule.alias && rule.cuda == *self.name && scope.header_has_hip())
            .map(|rule| &rule.hip)
    }

    fn condition(&self) -> Option<String> {
        let axis = &self.scope.axis;
        let Some(by_hip) = self.scope.own.declared_by_hip.get(self.name) else {
            return self.scope.surface.cuda.conditions.get(self.name).map(Name::to_string);
        };
        let condition = axis.condition(&by_hip.not())?;
        Some(if self.scope.header_has_hip() {
            condition
        } else {
            format!("!defined({}) || {condition}", axis.library)
        })
    }
}
