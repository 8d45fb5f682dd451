use std::fmt;
use std::sync::LazyLock;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use super::exact_map::exact_map;
use super::shared::{Pool, Pooled};
use super::{Map, Name, Shared, Ty, Type, Version};

/// Whose headers some are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Vendor {
    Cuda,
    Rocm,
}

impl Vendor {
    /// What the names of this vendor's releases start with.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Cuda => "cuda-",
            Self::Rocm => "rocm-",
        }
    }
}

impl fmt::Display for Vendor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Cuda => "CUDA",
            Self::Rocm => "ROCm",
        })
    }
}

/// What one library's headers declare in one release.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Api {
    pub version: Version,
    pub declarations: Declarations,
    /// By macro setting or language: what it adds to `declarations`, or declares otherwise.
    #[serde(default, skip_serializing_if = "Map::is_empty")]
    pub variants: Map<Name, Declarations>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Declarations {
    #[serde(skip_serializing_if = "Map::is_empty", deserialize_with = "exact_map")]
    pub macros: Map<Name, Macro>,
    /// Each type stands after those it is built from. Includes the types of other libraries
    /// that this one mentions. Tags carry their keyword: `struct cublasContext`.
    #[serde(skip_serializing_if = "Map::is_empty", deserialize_with = "exact_map")]
    pub types: Map<Name, Shared<TypeDecl>>,
    #[serde(skip_serializing_if = "Map::is_empty", deserialize_with = "exact_map")]
    pub functions: Map<Name, Shared<Function>>,
    /// Further C++ functions under a name in `functions`.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub overloads: Vec<(Name, Shared<Function>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Macro {
    pub file: Name,
    pub is: MacroValue,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum MacroValue {
    Empty,
    Alias(Name),
    Integer(i64),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypeDecl {
    pub file: Name,
    pub is: TypeDef,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub deprecated: bool,
}

pub type Enumerators = Map<Name, i64>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TypeDef {
    Alias(Type),
    Enum(#[serde(deserialize_with = "exact_map")] Enumerators),
    Record(Record),
    /// A struct that is declared and never defined.
    Opaque,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub union: bool,
    pub size: u64,
    pub align: u64,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    /// Empty for an anonymous member.
    pub name: Name,
    #[serde(rename = "type")]
    pub ty: Type,
    pub bit_offset: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub bit_width: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Function {
    pub file: Name,
    pub returns: Type,
    pub params: Vec<Param>,
    /// In C++, the default values of the last parameters.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub defaults: Vec<i64>,
    /// Defined in the header, not in the library.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub inline: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub deprecated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "(Name, Type)", into = "(Name, Type)")]
pub struct Param {
    pub name: Name,
    pub ty: Type,
}

impl From<(Name, Type)> for Param {
    fn from((name, ty): (Name, Type)) -> Self {
        Self { name, ty }
    }
}

impl From<Param> for (Name, Type) {
    fn from(param: Param) -> Self {
        (param.name, param.ty)
    }
}

impl Field {
    /// Room that the vendor keeps for later, which means nothing.
    pub fn is_padding(&self) -> bool {
        self.name == "pad"
            || self.name.to_lowercase().contains("reserved") && self.ty.ty().as_str() != "size_t"
    }
}

impl Function {
    pub fn param(&self, name: &str) -> Option<&Param> {
        self.params.iter().find(|param| param.name == name)
    }

    /// The return type, then each parameter's.
    pub fn types(&self) -> impl Iterator<Item = &Type> {
        std::iter::once(&self.returns).chain(self.params.iter().map(|param| &param.ty))
    }

    /// The names in its return type and its parameters' types.
    pub fn type_names(&self) -> impl Iterator<Item = &str> {
        self.types().flat_map(|ty| ty.ty().names())
    }

    pub fn has_same_types(&self, other: &Self) -> bool {
        self.types().eq(other.types())
    }

    /// C's declaration of this function, on one line and without a semicolon.
    pub fn declare(&self, name: &str) -> String {
        let params = self.params.iter().map(|param| param.ty.ty().declare(&param.name)).join(", ");
        let params = if params.is_empty() { "void" } else { &params };
        self.returns.ty().declare(&format!("{name}({params})"))
    }
}

impl Declarations {
    /// The function `name`, and its name as it is stored here.
    pub fn function(&self, name: &str) -> Option<(&Name, &Function)> {
        self.functions.get_key_value(name).map(|(name, function)| (name, &**function))
    }

    pub fn type_def(&self, name: &str) -> Option<&TypeDef> {
        self.types.get(name).map(|decl| &decl.is)
    }

    /// `ty`, then what each typedef on the way stands for.
    pub fn aliases<'a>(&'a self, ty: Ty<'a>) -> impl Iterator<Item = Ty<'a>> {
        std::iter::successors(Some(ty), |ty| match self.type_def(ty.name()?)? {
            TypeDef::Alias(target) => Some(target.ty()),
            _ => None,
        })
        .take(self.types.len() + 1) // An edited snapshot may hold a cycle.
    }

    /// `ty` with its outermost typedefs expanded.
    pub fn resolve<'a>(&'a self, ty: Ty<'a>) -> Ty<'a> {
        self.aliases(ty).last().unwrap_or(ty)
    }

    pub fn is_const(&self, ty: Ty<'_>) -> bool {
        self.aliases(ty).any(Ty::is_const)
    }

    /// The enum, struct or union that `ty` is.
    pub fn definition<'a>(&'a self, ty: Ty<'a>) -> Option<&'a TypeDef> {
        self.type_def(self.resolve(ty).name()?)
    }

    pub fn enumerators<'a>(&'a self, ty: Ty<'a>) -> Option<&'a Enumerators> {
        match self.definition(ty)? {
            TypeDef::Enum(enumerators) => Some(enumerators),
            _ => None,
        }
    }

    pub fn record<'a>(&'a self, ty: Ty<'a>) -> Option<&'a Record> {
        match self.definition(ty)? {
            TypeDef::Record(record) => Some(record),
            _ => None,
        }
    }

    /// The field that `record.name` is in C, which may lie in an anonymous member. The vendors
    /// differ in letter case here and there.
    pub fn member<'a>(&'a self, record: &'a Record, name: &str) -> Option<&'a Field> {
        record.fields.iter().find_map(|field| match self.anonymous(field) {
            Some(inner) => self.member(inner, name),
            None => field.name.eq_ignore_ascii_case(name).then_some(field),
        })
    }

    /// The struct or union that `field` is, if it is an anonymous member.
    fn anonymous<'a>(&'a self, field: &'a Field) -> Option<&'a Record> {
        match field.name.is_empty().then(|| self.definition(field.ty.ty()))? {
            Some(TypeDef::Record(inner)) => Some(inner),
            _ => None,
        }
    }

    /// `field`, or the one field inside it if it is an anonymous member with only one.
    pub fn unwrapped<'a>(&'a self, field: &'a Field) -> &'a Field {
        match self.anonymous(field) {
            Some(inner) if inner.fields.len() == 1 => &inner.fields[0],
            _ => field,
        }
    }

    /// Each enum, with the name that it is defined under.
    pub fn enums(&self) -> impl Iterator<Item = (&Name, &Enumerators)> {
        self.types.iter().filter_map(|(name, decl)| match &decl.is {
            TypeDef::Enum(enumerators) => Some((name, enumerators)),
            _ => None,
        })
    }

    /// The names of all functions, types, enumerators and macros.
    pub fn symbols(&self) -> impl Iterator<Item = &Name> {
        let enumerators = self.enums().flat_map(|(_, enumerators)| enumerators.keys());
        self.functions.keys().chain(self.types.keys()).chain(enumerators).chain(self.macros.keys())
    }

    /// The header that declares the function, type or macro `name`.
    pub fn file_of(&self, name: &str) -> Option<&Name> {
        let function = self.functions.get(name).map(|it| &it.file);
        function
            .or_else(|| Some(&self.types.get(name)?.file))
            .or_else(|| Some(&self.macros.get(name)?.file))
    }

    /// What `name` is a macro for.
    pub fn alias_target(&self, name: &str) -> Option<&Name> {
        match &self.macros.get(name)?.is {
            MacroValue::Alias(target) => Some(target),
            _ => None,
        }
    }
}

impl Pooled for Function {
    fn pool() -> &'static Pool<Self> {
        static POOL: LazyLock<Pool<Function>> = LazyLock::new(Pool::default);
        &POOL
    }
}

impl Pooled for TypeDecl {
    fn pool() -> &'static Pool<Self> {
        static POOL: LazyLock<Pool<TypeDecl>> = LazyLock::new(Pool::default);
        &POOL
    }
}
