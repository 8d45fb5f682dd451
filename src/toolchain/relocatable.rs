//! Finds relocatable device code among a link's inputs. nvcc links it unasked, and clang only when told.

use std::collections::HashSet;
use std::ffi::CStr;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use memchr::memmem;

use super::request::Item;

/// Starts the name of a section that holds such code. The name ends with `-` and the GPU's.
const CODE_SECTION: &str = "__CLANG_OFFLOAD_BUNDLE__hip-amdgcn-amd-amdhsa-";

/// Starts the name of a symbol that a source with kernels needs, and that a device link defines.
const HANDLE: &str = "__hip_gpubin_handle";

/// Where a device link puts those symbols.
pub const HANDLE_SECTION: &str = ".hip_gpubin_handle";

/// What an object file or an archive holds.
pub struct Contents {
    pub file: PathBuf,
    pub gpus: Vec<String>,
    handles: Vec<String>,
    holds_link: bool,
}

/// For each item, its contents if they await a device link. Code with no kernels or variables always
/// does, as a second link of it is harmless. A file that cannot be read is left to the linker.
pub fn unlinked(items: &[Item], library_dirs: &[String]) -> Vec<Option<Contents>> {
    let all = items.iter().map(|item| read(static_file(item, library_dirs)?)).collect_vec();
    let links = all.iter().flatten().filter(|it| it.holds_link);
    let linked: HashSet<_> = links.flat_map(|it| it.handles.clone()).collect();
    let is_linked = |it: &Contents| {
        !it.handles.is_empty() && it.handles.iter().all(|handle| linked.contains(handle))
    };
    all.into_iter().map(|it| it.filter(|it| !it.gpus.is_empty() && !is_linked(it))).collect()
}

fn read(file: PathBuf) -> Option<Contents> {
    let bytes = std::fs::read(&file).ok()?;
    let names = |start: &'static str| {
        let found = memmem::find_iter(&bytes, start);
        found.filter_map(|at| CStr::from_bytes_until_nul(&bytes[at..]).ok()?.to_str().ok()).unique()
    };
    let gpus = names(CODE_SECTION).filter_map(|name| Some(name[name.find("-gfx")? + 1..].into()));
    Some(Contents {
        gpus: gpus.collect(),
        handles: names(HANDLE).map(String::from).collect(),
        holds_link: names(HANDLE_SECTION).next().is_some(),
        file,
    })
}

/// The object file or archive that `item` stands for.
fn static_file(item: &Item, library_dirs: &[String]) -> Option<PathBuf> {
    let file = match item {
        Item::File(path) | Item::Argument(path) => path.into(),
        Item::Compiled(_) => return None,
        Item::Library(name) => {
            let names = match name.strip_prefix(':') {
                Some(exact) => vec![exact.to_owned()],
                None => vec![format!("lib{name}.so"), format!("lib{name}.a")],
            };
            let places = library_dirs.iter().cartesian_product(&names);
            places.map(|(dir, name)| Path::new(dir).join(name)).find(|path| path.exists())?
        }
    };
    let is_static =
        file.extension().is_some_and(|it| ["o", "obj", "a", "lib"].iter().any(|end| it == *end));
    is_static.then_some(file)
}
