//! CUDA signatures read back from HIP twins, for functions that no CUDA snapshot has.

use crate::base::diag::{Result, bail};
use crate::base::lexer::replace_identifiers;
use crate::model::rules::Library;
use crate::model::{Declarations, Function, Param, Type};
use crate::shim::catalog::Catalog;

/// `None` if no ROCm release has a twin of `name`.
pub fn from_twin(
    catalog: &Catalog,
    library: &Library,
    cuda: &Declarations,
    name: &str,
) -> Result<Option<Function>> {
    let twins = |name| catalog.libraries.twin_names(library, name);
    let newest_first =
        catalog.rocm.iter().rev().filter_map(|release| release.apis.get(&library.name));
    let mut found = newest_first.filter_map(|api| {
        let hip = &api.declarations;
        twins(name).find_map(|twin| Some((hip, hip.functions.get(twin.as_str())?)))
    });
    let Some((hip, twin)) = found.next() else {
        return Ok(None);
    };
    let cuda_name = |hip_name: &str| {
        let mut names = cuda.types.keys().filter(|name| !name.contains(' '));
        names.find(|name| *name == hip_name || twins(name).any(|twin| twin == hip_name))
    };
    let to_cuda = |ty: &Type| {
        let mut names = ty.ty().names().into_iter();
        if let Some(foreign) =
            names.find(|it| hip.types.contains_key(*it) && cuda_name(it).is_none())
        {
            bail!(
                InvalidSelection,
                "no CUDA release has `{name}`, and its HIP twin takes a `{foreign}`, \
                 which none has either"
            );
        }
        Ok(Type::new(replace_identifiers(ty.ty().as_str(), |name, _| {
            Some(cuda_name(name)?.to_string())
        })))
    };
    let params =
        twin.params.iter().map(|it| Ok(Param { name: it.name.clone(), ty: to_cuda(&it.ty)? }));
    let (params, returns) = (params.collect::<Result<_>>()?, to_cuda(&twin.returns)?);
    Ok(Some(Function { returns, params, ..Function::clone(twin) }))
}
