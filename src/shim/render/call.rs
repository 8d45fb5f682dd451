//! The statements that call a HIP function.

use askama::Template;
use itertools::Itertools;

use super::scope::Scope;
use super::text;
use crate::shim::plan::{Arg, Call, Direction, FieldCopy, How, Pass, Return, Role, Tag};

#[derive(Template)]
#[template(path = "shim/call.h")]
pub struct CallView<'a> {
    pub scope: &'a Scope<'a>,
    pub call: &'a Call,
    pub give_up: &'a str,
}

impl CallView<'_> {
    /// The conditions on which an argument has no twin.
    fn failures(&self) -> Vec<String> {
        let failure = |Arg { value, name, pass, .. }: &Arg| match pass {
            Pass::Enum(pair) => {
                let converter = self.scope.converter_name(pair, Direction::ToHip);
                Some(format!("!{converter}({value}, &hip_{name})"))
            }
            Pass::EnumInOut(pair) => {
                let converter = self.scope.converter_name(pair, Direction::ToHip);
                Some(format!("({value} && !{converter}(*{value}, &hip_{name}))"))
            }
            Pass::Narrow(_) => Some(format!("!HIPSHIM_NARROW({value}, &hip_{name})")),
            _ => None,
        };
        self.call.args.iter().filter_map(failure).collect()
    }

    fn invocation(&self) -> String {
        let converted = |Arg { value, name, pass, .. }: &Arg| match pass {
            Pass::Same => value.to_string(),
            Pass::Cast(ty) => format!("({}){value}", ty.ty().declare("")),
            Pass::Numbered(handle) if handle.role == Role::Creates => format!("&hip_{name}"),
            Pass::Numbered(_) => format!("hip_{name}"),
            Pass::Narrow(_) | Pass::Bits(_) | Pass::Enum(_) | Pass::Payload(_) => {
                format!("hip_{name}")
            }
            Pass::Struct(record) if !record.is_pointer => format!("hip_{name}"),
            Pass::EnumOut(_) | Pass::EnumInOut(_) | Pass::IntegerOut { .. } | Pass::Struct(_) => {
                format!("{value} ? &hip_{name} : NULL")
            }
        };
        let argument = |arg: &Arg| match &arg.through {
            Some(through) => format!("{}({})", through.function, converted(arg)),
            None => converted(arg),
        };
        let call =
            format!("{}({})", self.call.callee, self.call.args.iter().map(argument).join(", "));
        match &self.call.returns {
            Return::Status(pair) if !self.scope.surface.keeps_hip_statuses() => {
                format!("{}({call})", self.scope.converter_name(pair, Direction::Status))
            }
            _ => call,
        }
    }

    fn statement(&self, start: &str) -> String {
        text::wrap(&format!("{start}{};", self.invocation()), 2)
    }

    /// The start of a statement that concerns a member of a union; `holder` leads to the struct's fields.
    fn only_when(&self, field: &FieldCopy, holder: &str) -> String {
        match &field.when {
            Some((Tag::Field(tag), enumerator)) => format!("if ({holder}{tag} == {enumerator}) "),
            Some((Tag::Parameter(tag), enumerator)) => format!("if ({tag} == {enumerator}) "),
            None => String::new(),
        }
    }

    fn writes_back(&self) -> bool {
        self.call.args.iter().any(|arg| arg.pass.is_out())
    }

    fn then(&self) -> Option<&str> {
        self.call.adapter.as_ref()?.then.as_deref()
    }
}
