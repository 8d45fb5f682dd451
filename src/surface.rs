//! What a set of generated files offers its callers, apart from how that maps to HIP.

use std::path::{Path, PathBuf};

use crate::model::{Function, MacroValue, Name};
use crate::rules::Library;
use crate::union::CudaApi;

pub struct Surface<'a> {
    /// What a caller includes.
    pub files: Vec<PathBuf>,
    pub functions: Vec<Export<'a>>,
    pub constants: Vec<(&'a Name, Constant<'a>)>,
}

pub struct Export<'a> {
    /// What callers call it.
    pub name: &'a Name,
    /// The CUDA function that it is.
    pub cuda: &'a Name,
    pub signature: &'a Function,
    pub is_overload: bool,
}

pub enum Constant<'a> {
    Number(i64),
    Alias(&'a Name),
}

impl<'a> Surface<'a> {
    /// The headers in `dir` that stand in for all of a CUDA library.
    pub fn whole(library: &Library, cuda: &'a CudaApi, dir: &Path) -> Self {
        let all = &cuda.declarations;
        let functions =
            cuda.functions().filter(|(name, function, _)| library.writes(&function.file, name));
        let enums = all.enums().filter(|(name, _)| library.writes(&all.types[*name].file, name));
        let enumerators =
            enums.flat_map(|it| it.1).map(|(name, value)| (name, Constant::Number(*value)));
        let macros = all.macros.iter().filter(|(name, it)| library.writes(&it.file, name));
        let macros = macros.filter_map(|(name, it)| match &it.is {
            MacroValue::Integer(value) => Some((name, Constant::Number(*value))),
            MacroValue::Alias(target) => Some((name, Constant::Alias(target))),
            MacroValue::Empty => None,
        });
        Self {
            files: library.headers.keys().map(|file| dir.join(file.as_str())).collect(),
            functions: functions
                .map(|(name, signature, is_overload)| Export {
                    name,
                    cuda: name,
                    signature,
                    is_overload,
                })
                .collect(),
            constants: enumerators.chain(macros).collect(),
        }
    }
}
