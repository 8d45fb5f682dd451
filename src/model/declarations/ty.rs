//! C types as text that reads from right to left: a named type, then what is derived from it.
//! That is C's own spelling, except that `void(int) *` stands for C's `void (*)(int)`.

use std::fmt;

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use smol_str::format_smolstr;

use super::Name;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Type(Name);

/// A borrowed [`Type`]. Taking one apart allocates nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ty<'a>(&'a str);

/// The outermost layer of a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape<'a> {
    Named(&'a str),
    Pointer(Ty<'a>),
    Reference(Ty<'a>),
    /// `length` is empty where the declaration gives none.
    Array {
        of: Ty<'a>,
        length: &'a str,
    },
    Function {
        returns: Ty<'a>,
        params: &'a str,
    },
}

impl Type {
    pub fn new(spelling: impl Into<Name>) -> Self {
        Self(spelling.into())
    }

    pub fn ty(&self) -> Ty<'_> {
        Ty(&self.0)
    }

    pub fn pointer(&self) -> Self {
        let space = if self.0.ends_with('*') { "" } else { " " };
        Self(format_smolstr!("{self}{space}*"))
    }

    pub fn reference(&self) -> Self {
        Self(format_smolstr!("{self} &"))
    }

    pub fn array(&self, length: Option<u64>) -> Self {
        Self(format_smolstr!("{self}[{}]", length.iter().join("")))
    }

    pub fn function(&self, params: &[Self]) -> Self {
        Self(format_smolstr!("{self}({})", params.iter().join(", ")))
    }

    pub fn constant(self) -> Self {
        match self.ty().shape() {
            _ if self.ty().is_const() => self,
            Shape::Named(_) => Self(format_smolstr!("const {self}")),
            Shape::Pointer(_) => Self(format_smolstr!("{self}const")),
            Shape::Array { of, length } => of.to_type().constant().array(length.parse().ok()),
            Shape::Reference(_) | Shape::Function { .. } => self,
        }
    }
}

impl<'a> Ty<'a> {
    pub fn new(spelling: &'a str) -> Self {
        Self(spelling)
    }

    pub fn as_str(self) -> &'a str {
        self.0
    }

    pub fn to_type(self) -> Type {
        Type::new(self.0)
    }

    pub fn is_const(self) -> bool {
        match self.shape() {
            Shape::Named(_) => self.0.starts_with("const "),
            Shape::Pointer(_) => self.0.ends_with("const"),
            Shape::Array { of, .. } => of.is_const(),
            Shape::Reference(_) | Shape::Function { .. } => false,
        }
    }

    pub fn shape(self) -> Shape<'a> {
        let text = self.0;
        if let Some(to) = text.strip_suffix('*').or_else(|| text.strip_suffix("*const")) {
            Shape::Pointer(Ty(to.trim_end()))
        } else if let Some(to) = text.strip_suffix('&') {
            Shape::Reference(Ty(to.trim_end()))
        } else if let Some((of, length)) = split_group(text, b'[', b']') {
            Shape::Array { of: Ty(of), length }
        } else if let Some((returns, params)) = split_group(text, b'(', b')') {
            Shape::Function { returns: Ty(returns), params }
        } else {
            Shape::Named(text.strip_prefix("const ").unwrap_or(text))
        }
    }

    pub fn name(self) -> Option<&'a str> {
        match self.shape() {
            Shape::Named(name) => Some(name),
            _ => None,
        }
    }

    /// What a parameter of this type points to; array parameters are pointers.
    pub fn pointee(self) -> Option<Self> {
        match self.shape() {
            Shape::Pointer(to) | Shape::Array { of: to, .. } => Some(to),
            _ => None,
        }
    }

    /// The type of a local variable or a cast that holds a parameter of this type.
    pub fn decayed(self) -> Type {
        match self.shape() {
            Shape::Named(name) => Type::new(name),
            Shape::Pointer(to) | Shape::Array { of: to, .. } => to.to_type().pointer(),
            _ => self.to_type(),
        }
    }

    /// Every named type that this one mentions.
    pub fn names(self) -> Vec<&'a str> {
        match self.shape() {
            Shape::Named(name) => vec![name],
            Shape::Pointer(inner) | Shape::Reference(inner) | Shape::Array { of: inner, .. } => {
                inner.names()
            }
            Shape::Function { returns, params } => {
                Self::list(params).chain([returns]).flat_map(Self::names).collect()
            }
        }
    }

    /// The types in the `params` of a [`Shape::Function`].
    pub fn list(params: &'a str) -> impl Iterator<Item = Self> {
        let mut depth = 0;
        let at_outer_comma = move |c| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            c == ',' && depth == 0
        };
        params.split(at_outer_comma).map(str::trim).filter(|text| !text.is_empty()).map(Ty)
    }

    /// C's declaration of `name` with this type; with an empty name, the type as in a cast.
    pub fn declare(self, name: &str) -> String {
        let indirect = |to: Self, sigil: &str| {
            let inner = format!("{sigil}{name}");
            match to.shape() {
                Shape::Array { .. } | Shape::Function { .. } => to.declare(&format!("({inner})")),
                _ => to.declare(inner.trim_end()),
            }
        };
        match self.shape() {
            Shape::Named(_) if name.is_empty() => self.0.to_owned(),
            Shape::Named(_) => [self.0, name].join(" "),
            Shape::Pointer(to) => indirect(to, if self.is_const() { "*const " } else { "*" }),
            Shape::Reference(to) => indirect(to, "&"),
            Shape::Array { of, length } => of.declare(&format!("{name}[{length}]")),
            Shape::Function { returns, params: "" } => returns.declare(&format!("{name}(void)")),
            Shape::Function { returns, params } => {
                let params = Self::list(params).map(|param| param.declare("")).join(", ");
                returns.declare(&format!("{name}({params})"))
            }
        }
    }
}

/// `name` without the keyword of a tag.
pub fn untagged(name: &str) -> &str {
    name.rsplit(' ').next().unwrap_or(name)
}

/// Splits `head(inner)` at the bracket that the last character closes.
fn split_group(text: &str, open: u8, close: u8) -> Option<(&str, &str)> {
    let bytes = text.as_bytes();
    if bytes.last() != Some(&close) {
        return None;
    }
    let mut depth = 0;
    let start = bytes.iter().rposition(|&byte| {
        depth += i32::from(byte == close) - i32::from(byte == open);
        depth == 0
    })?;
    Some((&text[..start], &text[start + 1..text.len() - 1]))
}

impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for Ty<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn declarators_are_printed_as_c() {
        let float = Type::new("float");
        let batch = float.clone().constant().pointer().constant().array(None);
        assert_eq!(batch.ty().declare("a"), "const float *const a[]");
        assert_eq!(batch.ty().decayed().ty().declare(""), "const float *const *");

        let callback = Type::new("void").function(&[float.pointer()]).pointer();
        assert_eq!(callback.ty().declare("f"), "void (*f)(float *)");

        let nested = float.function(&[callback, float.clone()]).pointer();
        assert_eq!(nested.ty().declare("g"), "float (*g)(void (*)(float *), float)");
        assert_eq!(float.array(Some(3)).array(Some(2)).ty().declare("m"), "float m[2][3]");
    }
}
