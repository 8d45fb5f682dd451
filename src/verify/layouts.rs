//! The sizes and offsets that the headers' structs must have, read from CUDA's snapshots.

use itertools::Itertools;

use crate::model::config::Linkage;
use crate::model::{Declarations, Name, Ty, TypeDef, untagged};
use crate::shim::catalog::Catalog;
use crate::shim::surface::Surface;

/// A C expression about the type `ty`, and the value that it has with CUDA's own headers.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Measure<'a> {
    pub ty: &'a Name,
    pub expression: String,
    pub value: u64,
}

/// Of each struct of the presented release; and where a function is exported that this release
/// lacks, of the structs that it takes in the newest one that has it.
pub fn measures<'a>(
    catalog: &'a Catalog,
    surface: &Surface<'_>,
    hip: &Declarations,
) -> Vec<Measure<'a>> {
    let library = surface.library;
    let releases = catalog.cuda.get(catalog.presented).into_iter().chain(catalog.cuda.iter().rev());
    let snapshots = releases.filter_map(|release| Some(&release.api(&library.name)?.declarations));
    let snapshots = snapshots.collect_vec();
    let Some(&presented) = snapshots.first() else { return Vec::new() };
    let exports = surface.output.is_some_and(|output| output.linkage != Linkage::Inline);
    let is_generated = |file: &str| catalog.libraries.chain(library).any(|part| part.writes(file));
    let measure = |snapshot: &'a Declarations, roots: Vec<&str>| {
        let types = snapshot.in_dependency_order(roots, |name| {
            let mut hosts = surface.output.iter().flat_map(|output| &output.defined_types);
            // Where nothing is exported, a struct that both vendors name alike is HIP's.
            let is_hips = !exports && hip.types.contains_key(name);
            is_generated(&snapshot.types[name].file)
                && !is_hips
                && !hosts.any(|host| host == untagged(name))
        });
        types.into_iter().flat_map(|name| measures_of(snapshot, name)).collect_vec()
    };

    let Some(output) = surface.output else {
        let own = presented.types.iter().filter(|(_, decl)| library.writes(&decl.file));
        return measure(presented, own.map(|(name, _)| name.as_str()).collect());
    };
    let in_signatures = surface.functions.iter().flat_map(|export| export.signature.type_names());
    let roots = in_signatures.chain(surface.symbols.iter().map(Name::as_str));
    let mut all = measure(presented, roots.collect());
    let exported = surface.functions.iter().filter(|export| {
        exports && !export.is_overload && !output.functions.contains_key(&export.name)
    });
    for export in exported {
        let home = snapshots.iter().find_map(|snapshot| {
            let function = snapshot.functions.get(&export.cuda)?;
            Some((*snapshot, function))
        });
        // One whose signature is not CUDA's has been given HIP's.
        if let Some((snapshot, function)) = home
            && !std::ptr::eq(snapshot, presented)
            && function.has_same_types(&export.signature)
        {
            all.extend(measure(snapshot, function.type_names().collect()));
        }
    }
    all.into_iter().unique().collect()
}

fn measures_of<'a>(snapshot: &'a Declarations, ty: &'a Name) -> Vec<Measure<'a>> {
    let Some(record) = snapshot.record(Ty::new(ty)) else { return Vec::new() };
    let measure = |expression, value| Measure { ty, expression, value };
    let mut all = vec![
        measure(format!("sizeof({ty})"), record.size),
        measure(format!("alignof({ty})"), record.align),
    ];
    if let Some(TypeDef::Record(record)) = snapshot.type_def(ty) {
        for member in snapshot.members(record) {
            all.push(measure(format!("offsetof({ty}, {})", member.path), member.offset));
            all.push(measure(format!("sizeof((({ty} *)0)->{})", member.path), member.size));
        }
    }
    all
}
