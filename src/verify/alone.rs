//! What each header must provide when it is the only one included.

use askama::Template;

use crate::model::{MacroValue, Name, Set};
use crate::shim::surface::Surface;

/// Uses one type and one macro of `file`, and of each header of the library that it must include.
#[derive(Template)]
#[template(path = "verify/alone.c")]
pub struct Alone<'a> {
    pub file: &'a Name,
    types: Vec<&'a Name>,
    macros: Vec<&'a Name>,
}

impl<'a> Alone<'a> {
    /// An output is one file, which is always compiled alone.
    pub fn all(surface: &'a Surface<'a>) -> impl Iterator<Item = Self> {
        let files = surface.library.headers.keys().filter(|_| surface.output.is_none());
        files.map(|file| Self::new(surface, file))
    }

    fn new(surface: &'a Surface<'a>, file: &'a Name) -> Self {
        let (library, all) = (surface.library, &surface.cuda.declarations);
        let mut reached = Set::from_iter([file]);
        let mut alone = Self { file, types: Vec::new(), macros: Vec::new() };
        let mut next = 0;
        while let Some(&file) = reached.get_index(next) {
            next += 1;
            reached.extend(library.headers.get(file).iter().flat_map(|it| &it.include));
            let is_here = |home: &Name| home == file && library.writes(file);
            // A tag needs no declaration, so using one would prove nothing.
            let mut typedefs = all.types.iter().filter(|(name, _)| !name.contains(' '));
            alone.types.extend(typedefs.find(|(_, it)| is_here(&it.file)).map(|it| it.0));
            let mut macros = all.macros.iter().filter(|(_, it)| it.is != MacroValue::Empty);
            alone.macros.extend(macros.find(|(_, it)| is_here(&it.file)).map(|it| it.0));
        }
        alone
    }
}
