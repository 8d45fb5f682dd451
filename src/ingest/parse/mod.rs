//! Reads a vendor's headers with libclang. No clang type leaves this module.

// libclang's constants keep their C names, and they are matched on.
#![allow(non_upper_case_globals)]

mod clang;
mod collect;
mod libclang;
mod macros;

use std::path::Path;

use askama::Template;
use itertools::Itertools;
use rayon::prelude::*;

use crate::base::diag::{Code, Error, Result, bail};
use crate::model::rules::{Libraries, Library, Side};
use crate::model::{Api, Declarations, Name, Vendor, Version};

/// Holds files that exist only in memory.
const VIRTUAL_DIR: &str = "/hipshim-builtin";

const STANDARD_HEADERS: &str = "assert.h float.h inttypes.h limits.h math.h stdarg.h stdbool.h \
    stddef.h stdint.h stdio.h stdlib.h string.h cassert climits cmath cstddef cstdint cstdio \
    cstdlib cstring";

#[derive(Template)]
#[template(path = "parse/unit.c")]
struct MainFile<'a> {
    sides: &'a [&'a Side],
    include: &'a str,
    after: &'a str,
    version: &'a [String],
}

/// The library's main header, if `include_dir` has it.
pub fn main_header<'a>(side: &'a Side, include_dir: &Path) -> Option<&'a Name> {
    side.include.iter().find(|header| include_dir.join(header.as_str()).is_file())
}

/// Reads `library` from `include_dir`; `None` if its main header is not there.
pub fn parse_library(
    libraries: &Libraries,
    library: &Library,
    vendor: Vendor,
    include_dir: &Path,
) -> Result<Option<Api>> {
    let side = library.side(vendor);
    let Some(include) = main_header(side, include_dir) else {
        return Ok(None);
    };
    let sides = libraries.chain(library).map(|library| library.side(vendor)).collect_vec();
    let main = MainFile { sides: &sides, include, after: &side.after, version: &side.version };
    let parser = Parser { side, include_dir, overlay: overlay(&main, include_dir)? };
    let read = || {
        let variants = side.variants.iter().collect_vec();
        let read_variants =
            || -> Vec<_> { variants.par_iter().map(|(_, it)| parser.read(&it.args)).collect() };
        let (base, parsed) = rayon::join(|| parser.read(&[]), read_variants);
        let (version, declarations) = base?;
        if declarations.functions.is_empty() {
            bail!(DamagedHeaders, "{include} declares no function");
        }
        let variants = std::iter::zip(variants, parsed)
            .map(|((name, _), parsed)| Ok((name.clone(), difference(parsed?.1, &declarations))));
        let variants = variants.filter_ok(|(_, extra)| *extra != Declarations::default());
        Ok(Some(Api { version, variants: variants.collect::<Result<_>>()?, declarations }))
    };
    read().map_err(|error| match error {
        Error::Input(_) | Error::Diagnosed(_) => {
            let context = format!("cannot read {} in {}", side.title, include_dir.display());
            Code::DamagedHeaders.within(context)(error)
                .with_help("the headers are damaged or incomplete; reinstall them")
        }
        other => other,
    })
}

/// The main file first, then the files that hide or replace real ones.
fn overlay(main: &MainFile<'_>, include_dir: &Path) -> Result<Vec<(String, String)>> {
    let file = |name: &str, text: &str| (format!("{VIRTUAL_DIR}/{name}"), text.to_owned());
    let mut files = vec![
        file("main.c", &main.render()?),
        file("std.h", include_str!("../../../templates/parse/std.h")),
    ];
    files.extend(STANDARD_HEADERS.split(' ').map(|name| file(name, "#include <std.h>\n")));
    let stubs = main.sides.iter().flat_map(|side| &side.stubs);
    files.extend(stubs.map(|(name, text)| {
        (format!("{}/{name}", include_dir.display()), format!("#pragma once\n{text}"))
    }));
    Ok(files)
}

struct Parser<'a> {
    side: &'a Side,
    include_dir: &'a Path,
    overlay: Vec<(String, String)>,
}

impl Parser<'_> {
    fn read(&self, variant_args: &[String]) -> Result<(Version, Declarations)> {
        let mut args = vec![
            "--target=x86_64-unknown-linux-gnu".to_owned(),
            "-nostdinc".to_owned(),
            "-w".to_owned(),
            // With its own default, libclang 22 runs out of stack first.
            "-fbracket-depth=256".to_owned(),
            format!("-I{VIRTUAL_DIR}"),
            format!("-I{}", self.include_dir.display()),
        ];
        if self.side.cxx_only.is_some() {
            args.extend(["-xc++", "-std=c++14"].map(String::from));
        }
        args.extend_from_slice(variant_args);
        let unit = clang::Unit::parse(&self.overlay[0].0, &args, &self.overlay)?;
        let (errors, top_level) = (unit.errors(), unit.root().children());
        // An empty header is the better explanation of the errors that follow from it.
        let declarations = collect::collect(&top_level, self.include_dir, &self.side.files)?;
        if !errors.is_empty() {
            bail!(DamagedHeaders, "{}", errors.iter().take(3).join("\n"));
        }
        Ok((version(&top_level)?, declarations))
    }
}

/// Reads the enum that ends the main file.
fn version(top_level: &[clang::Cursor<'_>]) -> Result<Version> {
    let last_enum =
        top_level.iter().copied().rfind(|child| child.kind() == clang_sys::CXCursor_EnumDecl);
    let parts = last_enum.map(collect::enumerators).unwrap_or_default();
    parts.values().join(".").parse().map_err(Error::Input)
}

/// What `variant` adds to `base`, or declares otherwise.
fn difference(mut variant: Declarations, base: &Declarations) -> Declarations {
    variant.macros.retain(|name, it| base.macros.get(name) != Some(it));
    variant.types.retain(|name, it| base.type_def(name) != Some(&it.is));
    variant.functions.retain(|name, it| {
        !base
            .functions
            .get(name)
            .is_some_and(|first| first.has_same_types(it) && first.defaults == it.defaults)
    });
    variant
}
