//! Turns a translation unit into plain declarations.

use std::path::{Component, Path};

use clang_sys::*;
use rustc_hash::{FxHashMap, FxHashSet};
use smol_str::format_smolstr;

use super::clang::{ClangType, Cursor, File};
use super::macros::MacroReader;
use crate::base::diag::{Result, bail};
use crate::base::limits::TYPE_DEPTH;
use crate::model::rules::Globs;
use crate::model::{
    Declarations, Enumerators, Field, Function, Macro, MacroValue, Name, Param, Record, Set,
    Shared, Type, TypeDecl, TypeDef,
};

/// What the headers in `own` declare, with every type that they mention.
pub fn collect(top_level: &[Cursor<'_>], include_dir: &Path, own: &Globs) -> Result<Declarations> {
    let mut collector = Collector {
        include_dir,
        own,
        headers: FxHashMap::default(),
        type_names: FxHashMap::default(),
        macros: MacroReader::default(),
        included: Set::default(),
        not_empty: FxHashSet::default(),
        found: Declarations::default(),
        depth: 0,
        is_too_deep: false,
    };
    collector.visit(top_level);
    if collector.is_too_deep {
        bail!(DamagedHeaders, "a type is nested over {} deep", TYPE_DEPTH.most);
    }
    let Collector { included, not_empty, mut found, .. } = collector;
    // A header that was cut to nothing parses well, and would lose its functions in silence.
    if let Some(empty) = included.iter().find(|file| !not_empty.contains(file)) {
        bail!(DamagedHeaders, "{} is empty", empty.path());
    }
    let symbols: FxHashSet<Name> = found.symbols().cloned().collect();
    found.macros.retain(|_, definition| match &definition.is {
        MacroValue::Alias(target) => symbols.contains(target),
        _ => true,
    });
    Ok(found)
}

/// A file under the include directory.
#[derive(Clone)]
struct VendorHeader {
    name: Name,
    is_own: bool,
}

struct Collector<'u> {
    include_dir: &'u Path,
    own: &'u Globs,
    headers: FxHashMap<File<'u>, Option<VendorHeader>>,
    /// By USR, for each type met so far.
    type_names: FxHashMap<String, Name>,
    macros: MacroReader,
    included: Set<File<'u>>,
    not_empty: FxHashSet<File<'u>>,
    found: Declarations,
    depth: u64,
    is_too_deep: bool,
}

impl<'u> Collector<'u> {
    fn header(&mut self, file: Option<File<'u>>) -> Option<VendorHeader> {
        let file = file?;
        let describe = || {
            let name = relative_name(Path::new(&file.path()), self.include_dir)?;
            Some(VendorHeader { is_own: self.own.matches(&name), name })
        };
        self.headers.entry(file).or_insert_with(describe).clone()
    }

    fn own_header(&mut self, file: Option<File<'u>>) -> Option<Name> {
        self.header(file).filter(|header| header.is_own).map(|header| header.name)
    }

    fn visit(&mut self, cursors: &[Cursor<'u>]) {
        for &cursor in cursors {
            match cursor.kind() {
                CXCursor_MacroExpansion => continue,
                CXCursor_LinkageSpec | CXCursor_UnexposedDecl => self.visit(&cursor.children()),
                CXCursor_InclusionDirective
                    if self.own_header(cursor.included_file()).is_some() =>
                {
                    self.included.extend(cursor.included_file());
                }
                _ => {}
            }
            let file = cursor.file();
            if let Some(header) = self.own_header(file) {
                self.not_empty.extend(file);
                self.declaration(cursor, header);
            }
        }
    }

    fn declaration(&mut self, cursor: Cursor<'u>, file: Name) {
        match cursor.kind() {
            CXCursor_MacroDefinition => {
                if let Some(is) = self.macros.read(cursor) {
                    self.found.macros.insert(cursor.name().into(), Macro { file, is });
                }
            }
            CXCursor_FunctionDecl => self.function(cursor, file),
            CXCursor_TypedefDecl => drop(self.named_type(cursor, "")),
            CXCursor_StructDecl | CXCursor_UnionDecl | CXCursor_EnumDecl if cursor.has_tag() => {
                self.named_type(cursor, "");
            }
            _ => {}
        }
    }

    fn function(&mut self, cursor: Cursor<'u>, file: Name) {
        let returns = self.spell(cursor.ty().result(), "");
        let params = cursor.params().enumerate().map(|(position, param)| Param {
            name: match param.name() {
                name if name.is_empty() => format_smolstr!("arg{position}"),
                name => name.into(),
            },
            ty: self.spell(param.ty(), ""),
        });
        let params = params.collect();
        let defaults = cursor.params().filter_map(Cursor::default_value).collect();
        let (inline, deprecated) = (cursor.is_inline(), cursor.is_deprecated());
        let function =
            Shared::from(Function { file, returns, params, defaults, inline, deprecated });
        let name = Name::from(cursor.name());
        match self.found.functions.get(&name) {
            None => drop(self.found.functions.insert(name, function)),
            Some(first) if first.has_same_types(&function) => {}
            Some(_) => self.found.overloads.push((name, function)),
        }
    }

    /// `untagged` names a struct, union or enum in `ty` that has no tag.
    fn spell(&mut self, ty: ClangType<'u>, untagged: &str) -> Type {
        self.is_too_deep |= self.depth == TYPE_DEPTH.most;
        if self.is_too_deep {
            return Type::new("void");
        }
        self.depth += 1;
        let spelled = match ty.kind() {
            CXType_Elaborated => self.spell(ty.named(), untagged),
            CXType_Typedef | CXType_Record | CXType_Enum => {
                Type::new(self.named_type(ty.declaration(), untagged))
            }
            CXType_Pointer => self.spell(ty.pointee(), untagged).pointer(),
            CXType_LValueReference => self.spell(ty.pointee(), untagged).reference(),
            CXType_ConstantArray | CXType_IncompleteArray | CXType_Vector | CXType_ExtVector => {
                self.spell(ty.element(), untagged).array(ty.length())
            }
            CXType_FunctionProto | CXType_FunctionNoProto => {
                let params: Vec<_> = ty.params().map(|param| self.spell(param, "")).collect();
                self.spell(ty.result(), "").function(&params)
            }
            CXType_Bool => Type::new("bool"),
            _ => Type::new(ty.spelling()),
        };
        self.depth -= 1;
        if ty.is_const() { spelled.constant() } else { spelled }
    }

    /// The name of the type that `cursor` declares. Records it on first sight.
    fn named_type(&mut self, cursor: Cursor<'u>, untagged: &str) -> Name {
        let usr = cursor.usr();
        if let Some(name) = self.type_names.get(&usr) {
            return name.clone();
        }
        let name = match cursor.kind() {
            CXCursor_TypedefDecl | CXCursor_TypeAliasDecl => cursor.name().into(),
            _ if !cursor.has_tag() => untagged.into(),
            CXCursor_EnumDecl => format_smolstr!("enum {}", cursor.name()),
            CXCursor_UnionDecl => format_smolstr!("union {}", cursor.name()),
            _ => format_smolstr!("struct {}", cursor.name()),
        };
        self.type_names.insert(usr, name.clone());
        let cursor = cursor.definition().unwrap_or(cursor);
        if let Some(header) = self.header(cursor.file()) {
            let is = self.type_def(cursor, &name);
            // In `typedef enum {...} name`, the enum has taken the name already.
            let decl = TypeDecl { file: header.name, is, deprecated: false };
            self.found.types.entry(name.clone()).or_insert(decl.into()).deprecated |=
                cursor.is_deprecated();
        }
        name
    }

    fn type_def(&mut self, cursor: Cursor<'u>, name: &str) -> TypeDef {
        match cursor.kind() {
            CXCursor_TypedefDecl | CXCursor_TypeAliasDecl => {
                let aliased = cursor.aliased_type();
                // Before libclang 22, a type that is written with its keyword is elaborated.
                let is_direct =
                    matches!(aliased.kind(), CXType_Elaborated | CXType_Record | CXType_Enum);
                let untagged = if is_direct { name.into() } else { format!("{name}.") };
                TypeDef::Alias(self.spell(aliased, &untagged))
            }
            CXCursor_EnumDecl => TypeDef::Enum(enumerators(cursor)),
            _ => self.record(cursor, name).map_or(TypeDef::Opaque, TypeDef::Record),
        }
    }

    fn record(&mut self, cursor: Cursor<'u>, name: &str) -> Option<Record> {
        let ty = cursor.ty();
        let (size, align) = (ty.size()?, ty.align()?);
        let fields = ty.fields().into_iter().enumerate().map(|(position, field)| {
            // Newer libclangs describe an anonymous member in words.
            let field_name = Some(field.name()).filter(|name| !name.contains(' '));
            let field_name = field_name.unwrap_or_default();
            let place = if field_name.is_empty() { &position.to_string() } else { &field_name };
            Some(Field {
                ty: self.spell(field.ty(), &format!("{name}.{place}")),
                name: field_name.into(),
                bit_offset: field.bit_offset()?,
                bit_width: field.bit_width(),
            })
        });
        let fields = fields.collect::<Option<_>>()?;
        Some(Record { union: cursor.kind() == CXCursor_UnionDecl, size, align, fields })
    }
}

pub fn enumerators(declaration: Cursor<'_>) -> Enumerators {
    let children = declaration.children().into_iter();
    children
        .filter(|child| child.kind() == CXCursor_EnumConstantDecl)
        .map(|child| (child.name().into(), child.enumerator_value()))
        .collect()
}

/// `path` as an `#include` would name it, without `.` and `..`.
fn relative_name(path: &Path, include_dir: &Path) -> Option<Name> {
    let mut parts = Vec::new();
    for component in path.strip_prefix(include_dir).ok()?.components() {
        match component {
            Component::Normal(part) => parts.push(part.to_str()?),
            Component::ParentDir => drop(parts.pop()),
            _ => {}
        }
    }
    Some(parts.join("/").into())
}
