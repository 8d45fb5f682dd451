//! A safe view of the few libclang calls that the parser makes.
//!
//! Every call needs two things, which the types here guarantee. The library is loaded:
//! a `Unit` loads it. And the translation unit is alive: cursors, types and files borrow it.
#![allow(unsafe_code)]

use std::ffi::{CStr, CString};
use std::marker::PhantomData;
use std::ptr::null_mut;

use clang_sys::*;

use super::libclang::{self, api};
use crate::base::diag::{Code, Result, bail};

fn text(string: CXString) -> String {
    unsafe {
        let pointer = api!(clang_getCString)(string);
        let bytes = if pointer.is_null() { c"" } else { CStr::from_ptr(pointer) };
        let text = bytes.to_string_lossy().into_owned();
        api!(clang_disposeString)(string);
        text
    }
}

fn c_string(text: &str) -> Result<CString> {
    CString::new(text).map_err(Code::Usage.within(text))
}

/// A parsed translation unit.
pub struct Unit {
    index: CXIndex,
    unit: CXTranslationUnit,
}

impl Unit {
    /// Parses `main`. `overlay` holds paths and the text to read in their place.
    pub fn parse(main: &str, args: &[String], overlay: &[(String, String)]) -> Result<Self> {
        libclang::load()?;
        let args: Vec<_> = args.iter().map(|arg| c_string(arg)).collect::<Result<_>>()?;
        let arg_pointers: Vec<_> = args.iter().map(|arg| arg.as_ptr()).collect();
        let paths: Vec<_> = overlay.iter().map(|file| c_string(&file.0)).collect::<Result<_>>()?;
        let mut unsaved: Vec<_> = std::iter::zip(&paths, overlay)
            .map(|(path, (_, contents))| CXUnsavedFile {
                Filename: path.as_ptr(),
                Contents: contents.as_ptr().cast(),
                Length: contents.len() as _,
            })
            .collect();
        let main = c_string(main)?;
        let mut parsed = Self { index: unsafe { api!(clang_createIndex)(0, 0) }, unit: null_mut() };
        let code = unsafe {
            api!(clang_parseTranslationUnit2)(
                parsed.index,
                main.as_ptr(),
                arg_pointers.as_ptr(),
                arg_pointers.len() as _,
                unsaved.as_mut_ptr(),
                unsaved.len() as _,
                CXTranslationUnit_DetailedPreprocessingRecord
                    | CXTranslationUnit_SkipFunctionBodies,
                &mut parsed.unit,
            )
        };
        if code != CXError_Success {
            bail!(DamagedHeaders, "libclang failed with code {code}");
        }
        Ok(parsed)
    }

    pub fn errors(&self) -> Vec<String> {
        let error = |number| unsafe {
            let diagnostic = api!(clang_getDiagnostic)(self.unit, number);
            let message = (api!(clang_getDiagnosticSeverity)(diagnostic) >= CXDiagnostic_Error)
                .then(|| {
                    text(api!(clang_formatDiagnostic)(
                        diagnostic,
                        CXDiagnostic_DisplaySourceLocation,
                    ))
                });
            api!(clang_disposeDiagnostic)(diagnostic);
            message
        };
        (0..unsafe { api!(clang_getNumDiagnostics)(self.unit) }).filter_map(error).collect()
    }

    pub fn root(&self) -> Cursor<'_> {
        Cursor(unsafe { api!(clang_getTranslationUnitCursor)(self.unit) }, PhantomData)
    }
}

impl Drop for Unit {
    fn drop(&mut self) {
        unsafe {
            api!(clang_disposeTranslationUnit)(self.unit);
            api!(clang_disposeIndex)(self.index);
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct File<'u>(CXFile, PhantomData<&'u Unit>);

impl File<'_> {
    fn new(file: CXFile) -> Option<Self> {
        (!file.is_null()).then_some(Self(file, PhantomData))
    }

    pub fn path(self) -> String {
        text(unsafe { api!(clang_getFileName)(self.0) })
    }
}

#[derive(Clone, Copy)]
pub struct Cursor<'u>(CXCursor, PhantomData<&'u Unit>);

impl<'u> Cursor<'u> {
    pub fn kind(self) -> CXCursorKind {
        self.0.kind
    }

    pub fn name(self) -> String {
        text(unsafe { api!(clang_getCursorSpelling)(self.0) })
    }

    /// The "unified symbol resolution": a string that identifies the declared entity.
    pub fn usr(self) -> String {
        text(unsafe { api!(clang_getCursorUSR)(self.0) })
    }

    pub fn file(self) -> Option<File<'u>> {
        let mut file = null_mut();
        unsafe {
            let location = api!(clang_getCursorLocation)(self.0);
            api!(clang_getExpansionLocation)(
                location,
                &mut file,
                null_mut(),
                null_mut(),
                null_mut(),
            );
        }
        File::new(file)
    }

    pub fn included_file(self) -> Option<File<'u>> {
        File::new(unsafe { api!(clang_getIncludedFile)(self.0) })
    }

    /// Whether this struct, union or enum has a tag. An untagged one is located at its keyword,
    /// which holds in every libclang, while its spelling does not.
    pub fn has_tag(self) -> bool {
        unsafe {
            let start = api!(clang_getRangeStart)(api!(clang_getCursorExtent)(self.0));
            api!(clang_equalLocations)(start, api!(clang_getCursorLocation)(self.0)) == 0
        }
    }

    pub fn children(self) -> Vec<Self> {
        extern "C" fn push(child: CXCursor, _: CXCursor, list: CXClientData) -> CXChildVisitResult {
            unsafe { &mut *list.cast::<Vec<CXCursor>>() }.push(child);
            CXChildVisit_Continue
        }
        let mut list = Vec::<CXCursor>::new();
        unsafe { api!(clang_visitChildren)(self.0, push, (&raw mut list).cast()) };
        list.into_iter().map(|child| Self(child, PhantomData)).collect()
    }

    pub fn definition(self) -> Option<Self> {
        let definition = unsafe { api!(clang_getCursorDefinition)(self.0) };
        (unsafe { api!(clang_Cursor_isNull)(definition) } == 0)
            .then_some(Self(definition, PhantomData))
    }

    /// The default argument of this parameter, if it is an integer, an enumerator or null.
    pub fn default_value(self) -> Option<i64> {
        let is_expression = |cursor: &Self| unsafe { api!(clang_isExpression)(cursor.kind()) != 0 };
        let outermost = self
            .children()
            .into_iter()
            .rfind(is_expression)
            .filter(|_| self.ty().length().is_none());
        // A null pointer evaluates only as the integer inside its conversion.
        std::iter::successors(outermost, |it| it.children().into_iter().rfind(is_expression))
            .find_map(|it| unsafe {
                let result = api!(clang_Cursor_Evaluate)(it.0);
                let is_integer =
                    !result.is_null() && api!(clang_EvalResult_getKind)(result) == CXEval_Int;
                let value = is_integer.then(|| api!(clang_EvalResult_getAsLongLong)(result));
                api!(clang_EvalResult_dispose)(result);
                value
            })
    }

    pub fn is_inline(self) -> bool {
        unsafe { api!(clang_Cursor_isFunctionInlined)(self.0) != 0 }
    }

    pub fn is_deprecated(self) -> bool {
        unsafe { api!(clang_getCursorAvailability)(self.0) == CXAvailability_Deprecated }
    }

    pub fn ty(self) -> ClangType<'u> {
        ClangType(unsafe { api!(clang_getCursorType)(self.0) }, PhantomData)
    }

    pub fn aliased_type(self) -> ClangType<'u> {
        ClangType(unsafe { api!(clang_getTypedefDeclUnderlyingType)(self.0) }, PhantomData)
    }

    pub fn params(self) -> impl Iterator<Item = Self> {
        let count = unsafe { api!(clang_Cursor_getNumArguments)(self.0) }.max(0) as u32;
        (0..count)
            .map(move |n| Self(unsafe { api!(clang_Cursor_getArgument)(self.0, n) }, PhantomData))
    }

    pub fn enumerator_value(self) -> i64 {
        unsafe {
            let integer = api!(clang_getCanonicalType)(api!(clang_getEnumDeclIntegerType)(api!(
                clang_getCursorSemanticParent
            )(
                self.0,
            )));
            if integer.kind == CXType_UInt {
                api!(clang_getEnumConstantDeclUnsignedValue)(self.0) as i64
            } else {
                api!(clang_getEnumConstantDeclValue)(self.0)
            }
        }
    }

    pub fn bit_offset(self) -> Option<u64> {
        unsafe { api!(clang_Cursor_getOffsetOfField)(self.0) }.try_into().ok()
    }

    pub fn bit_width(self) -> Option<u64> {
        unsafe { api!(clang_getFieldDeclBitWidth)(self.0) }.try_into().ok()
    }

    pub fn tokens(self) -> Vec<(CXTokenKind, String)> {
        unsafe {
            let unit = api!(clang_Cursor_getTranslationUnit)(self.0);
            let (mut tokens, mut count) = (null_mut(), 0);
            api!(clang_tokenize)(
                unit,
                api!(clang_getCursorExtent)(self.0),
                &mut tokens,
                &mut count,
            );
            let spelled = (0..count as usize)
                .map(|n| *tokens.add(n))
                .map(|token| {
                    (
                        api!(clang_getTokenKind)(token),
                        text(api!(clang_getTokenSpelling)(unit, token)),
                    )
                })
                .filter(|(kind, _)| *kind != CXToken_Comment)
                .collect();
            api!(clang_disposeTokens)(unit, tokens, count);
            spelled
        }
    }

    pub fn is_function_like_macro(self) -> bool {
        unsafe { api!(clang_Cursor_isMacroFunctionLike)(self.0) != 0 }
    }
}

#[derive(Clone, Copy)]
pub struct ClangType<'u>(CXType, PhantomData<&'u Unit>);

impl<'u> ClangType<'u> {
    pub fn kind(self) -> CXTypeKind {
        self.0.kind
    }

    pub fn spelling(self) -> String {
        text(unsafe { api!(clang_getTypeSpelling)(self.0) })
    }

    pub fn is_const(self) -> bool {
        unsafe { api!(clang_isConstQualifiedType)(self.0) != 0 }
    }

    pub fn declaration(self) -> Cursor<'u> {
        Cursor(unsafe { api!(clang_getTypeDeclaration)(self.0) }, PhantomData)
    }

    pub fn named(self) -> Self {
        Self(unsafe { api!(clang_Type_getNamedType)(self.0) }, PhantomData)
    }

    pub fn pointee(self) -> Self {
        Self(unsafe { api!(clang_getPointeeType)(self.0) }, PhantomData)
    }

    pub fn element(self) -> Self {
        Self(unsafe { api!(clang_getElementType)(self.0) }, PhantomData)
    }

    pub fn result(self) -> Self {
        Self(unsafe { api!(clang_getResultType)(self.0) }, PhantomData)
    }

    pub fn params(self) -> impl Iterator<Item = Self> {
        let count = unsafe { api!(clang_getNumArgTypes)(self.0) }.max(0) as u32;
        (0..count).map(move |n| Self(unsafe { api!(clang_getArgType)(self.0, n) }, PhantomData))
    }

    pub fn length(self) -> Option<u64> {
        unsafe { api!(clang_getNumElements)(self.0) }.try_into().ok()
    }

    pub fn size(self) -> Option<u64> {
        unsafe { api!(clang_Type_getSizeOf)(self.0) }.try_into().ok()
    }

    pub fn align(self) -> Option<u64> {
        unsafe { api!(clang_Type_getAlignOf)(self.0) }.try_into().ok()
    }

    /// Unlike the children of the declaration, these include anonymous members.
    pub fn fields(self) -> Vec<Cursor<'u>> {
        extern "C" fn push(field: CXCursor, list: CXClientData) -> CXVisitorResult {
            unsafe { &mut *list.cast::<Vec<CXCursor>>() }.push(field);
            CXVisit_Continue
        }
        let mut list = Vec::<CXCursor>::new();
        unsafe { api!(clang_Type_visitFields)(self.0, push, (&raw mut list).cast()) };
        list.into_iter().map(|field| Cursor(field, PhantomData)).collect()
    }
}
